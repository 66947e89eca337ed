// Puts a plan's questions to the user, and runs it.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Confirmation, Plan, Rendered } from "../../index.js";
import type { Runtime } from "../runtime.js";

type Answer = NonNullable<Parameters<Plan["run"]>[0]>[number];

/** Escape as terminals send it, with and without the Kitty keyboard protocol. */
const ESCAPE_KEYS = ["\u001b", "\u001b[27u"];
const CHOICES = new Map<string, Answer>([
  ["Yes, once", "once"],
  ["Always", "always"],
  ["No", "no"],
]);

/** A dialog that is dismissed is a no. */
export async function ask(
  runtime: Runtime,
  ctx: ExtensionContext,
  question: string,
  signal: AbortSignal,
): Promise<Answer> {
  if (!ctx.hasUI) return "unavailable";
  return CHOICES.get((await runtime.choose(ctx, question, [...CHOICES.keys()], signal)) ?? "") ?? "no";
}

/** Aborts when the user stops the agent, when the session ends, or with any of `others`. */
export function stopSignal(runtime: Runtime, ...others: (AbortSignal | undefined)[]): AbortSignal {
  return AbortSignal.any([runtime.shutdown, ...others.filter((signal) => signal !== undefined)]);
}

/** Runs `work` with a signal that Escape aborts too. pi has no abort signal of its own while it is idle. */
export async function untilEscape<T>(
  runtime: Runtime,
  ctx: ExtensionContext,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const interrupt = new AbortController();
  const watch = (key: string): undefined => void (ESCAPE_KEYS.includes(key) && interrupt.abort());
  const unwatch = ctx.mode === "tui" ? ctx.ui.onTerminalInput(watch) : undefined;
  return work(stopSignal(runtime, ctx.signal, interrupt.signal)).finally(unwatch);
}

/** Asks whether a tool may run. Returns the refusal for the model, or nothing if the user said yes. */
export async function confirm(
  runtime: Runtime,
  ctx: ExtensionContext,
  { question, ifDeclined, ifUnavailable }: Confirmation,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (!ctx.hasUI) return ifUnavailable;
  return (await runtime.choose(ctx, question, ["Yes", "No"], signal)) === "Yes" ? undefined : ifDeclined;
}

export async function runPlan(
  runtime: Runtime,
  ctx: ExtensionContext,
  plan: Plan,
  signal: AbortSignal,
): Promise<Rendered> {
  const answers: Answer[] = [];
  for (const question of plan.questions) answers.push(await ask(runtime, ctx, question, signal));
  const names = plan.running(answers);
  if (names.length > 0 && !signal.aborted && ctx.hasUI) {
    runtime.notify(ctx, `Expanding dynamic commands in ${names.join(", ")}…`);
  }
  const rendered = await plan.run(answers, signal);
  for (const notice of rendered.notices) runtime.notify(ctx, notice, "warning");
  return rendered;
}
