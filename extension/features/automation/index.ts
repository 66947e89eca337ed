// Asks the user before any hook, MCP server, `ask` rule or settings variable starts to act.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { AutomationQuestion } from "../../../index.js";
import type { Runtime } from "../../runtime.js";

type Reply = Parameters<AutomationQuestion["answer"]>[0][number];

const FOR_ALL = new Map<string, Reply | "choose">([
  ["Allow all", "allow"],
  ["Choose", "choose"],
  ["Decide later", "later"],
  ["Never", "never"],
]);
const FOR_ONE = new Map<string, Reply>([
  ["Allow", "allow"],
  ["Decide later", "later"],
  ["Never", "never"],
]);

/** One reply for each owner. Dismissing a dialog leaves the rest for later. */
async function askInDialogs(runtime: Runtime, ctx: ExtensionContext, question: AutomationQuestion): Promise<Reply[]> {
  const choose = async <T>(text: string, choices: Map<string, T>): Promise<T | undefined> =>
    choices.get((await runtime.choose(ctx, text, [...choices.keys()], runtime.shutdown)) ?? "");

  const forAll = (await choose(question.text, FOR_ALL)) ?? "later";
  if (forAll !== "choose") return question.each.map(() => forAll);
  const replies: Reply[] = [];
  for (const text of question.each) {
    const reply = await choose(text, FOR_ONE);
    if (!reply) break;
    replies.push(reply);
  }
  return replies;
}

/** Asks about the owners that need an answer or, with no UI, says how to allow them. */
export async function settleAutomation(runtime: Runtime, ctx: ExtensionContext): Promise<void> {
  await runtime.settleTrust(ctx);
  const question = runtime.session.takeAutomationQuestion();
  if (!question) return;
  if (!ctx.hasUI) return runtime.notify(ctx, question.advice, "warning");

  const replies = await askInDialogs(runtime, ctx, question);
  const failure = question.answer(replies);
  if (failure) runtime.notify(ctx, failure, "warning");
  else if (replies.includes("allow") && !runtime.shutdown.aborted) await runtime.workspaceChanged(ctx);
}

export function registerAutomation(pi: ExtensionAPI, runtime: Runtime): void {
  // A prompt that arrives while the dialog is open waits for the answer, so that it misses no hook.
  let last: Promise<void> = Promise.resolve();
  function settle(ctx: ExtensionContext): Promise<void> {
    const next = last.then(() => settleAutomation(runtime, ctx));
    last = next.catch(() => {});
    return next;
  }

  // In RPC mode pi reads no answer until start-up is over, so there the first prompt asks.
  pi.on("session_start", (_event, ctx) => (ctx.mode === "rpc" ? undefined : settle(ctx)));
  // Each prompt looks again, because a plugin may have been added or a project's script changed.
  pi.on("input", (_event, ctx) => {
    runtime.ready(ctx);
    return settle(ctx);
  });
}
