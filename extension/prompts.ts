// Typed skills and commands: from the `input` event to rows in the conversation.
import type { ExtensionAPI, ExtensionContext, InputEvent, InputEventResult } from "@earendil-works/pi-coding-agent";
import type { Block, Plan, Rendered } from "../index.js";
import { runPlan, stopSignal } from "./approval.js";
import { firstMessage } from "./launch.js";
import type { ApplyOverride } from "./overrides.js";
import { deliver, observeConversation } from "./record.js";
import { rows } from "./rows.js";
import type { Runtime } from "./runtime.js";
import { reportCommands } from "./stand-ins.js";

const ROW_TYPE = "skill";
/** Escape as terminals send it, with and without the Kitty keyboard protocol. */
const ESCAPE_KEYS = ["\u001b", "\u001b[27u"];

/** A prompt that has passed `input` and has not entered the conversation yet. */
interface Waiting {
  text: string;
  queue: InputEvent["streamingBehavior"];
  rendered?: Rendered;
}

/** What pi put before its first prompt: piped input and each `@file`. It is not the user's words, so it names no skill. */
function materialIn(text: string, ctx: ExtensionContext): string {
  if (ctx.mode === "rpc" || text.startsWith("/skill:")) return "";
  const message = ctx.mode === "tui" ? undefined : firstMessage(process.argv.slice(2)); // The terminal has no pipe.
  if (message && text.endsWith(message)) return text.slice(0, -message.length);
  return /^<file name=".*<\/file>\n/s.exec(text)?.[0] ?? "";
}

/** pi has no abort signal while it is idle, so Escape is watched for here. */
async function runInterruptibly(runtime: Runtime, ctx: ExtensionContext, plan: Plan): Promise<Rendered | undefined> {
  const interrupt = new AbortController();
  const signal = stopSignal(runtime, ctx.signal, interrupt.signal);
  const watch = (key: string): undefined => void (ESCAPE_KEYS.includes(key) && interrupt.abort());
  const unwatch = ctx.mode === "tui" ? ctx.ui.onTerminalInput(watch) : undefined;
  const rendered = await runPlan(runtime, ctx, plan, signal).finally(unwatch);
  return signal.aborted ? undefined : rendered;
}

export function registerPrompts(pi: ExtensionAPI, runtime: Runtime, applyOverride: ApplyOverride): void {
  // Rows are not queued as messages of their own: pi would hand them to the model one per turn,
  // without the question. They wait here until their prompt is next.
  let waiting: Waiting[] = [];
  let userPrompts = 0;

  async function blocksOf(ctx: ExtensionContext, prompt: Waiting | undefined): Promise<Block[]> {
    const rendered = prompt?.rendered;
    if (!rendered) return [];
    prompt.rendered = undefined;
    const { blocks, overrides } = deliver(runtime, ctx, rendered);
    for (const override of overrides) await applyOverride(ctx, override);
    return blocks;
  }

  async function sendRows(ctx: ExtensionContext, prompts: Waiting[]): Promise<void> {
    if (!prompts.some(({ rendered }) => rendered)) return;
    observeConversation(runtime, ctx);
    for (const prompt of prompts) {
      for (const { name, text } of await blocksOf(ctx, prompt)) {
        pi.sendMessage(
          { customType: ROW_TYPE, content: text, display: true, details: { name } },
          { triggerTurn: false },
        );
      }
    }
  }

  /** The prompts that pi takes from its queues after this turn. */
  function nextInLine(callsTools: boolean): Waiting[] {
    const { steeringMode, followUpMode } = pi.getSettings();
    const steering = waiting.filter(({ queue }) => queue === "steer");
    const followUps = callsTools ? [] : waiting.filter(({ queue }) => queue === "followUp");
    const [line, mode] = steering.length > 0 ? [steering, steeringMode] : [followUps, followUpMode];
    return mode === "all" ? line : line.slice(0, 1);
  }

  pi.on("input", async (event, ctx): Promise<InputEventResult> => {
    const session = runtime.ready(ctx);
    await runtime.settleTrust(ctx);
    runtime.describeConversation(ctx);
    const sender = event.source === "extension" ? "program" : "user";
    const material = sender === "user" && userPrompts++ === 0 ? materialIn(event.text, ctx) : "";
    const typed = event.text.slice(material.length);
    if (typed.startsWith("/")) reportCommands(pi, session);
    const { prompt: text, notices = [], plan } = session.planPrompt(typed, sender) ?? {};
    for (const notice of notices) runtime.notify(ctx, notice, "warning");
    const rendered = plan && (await runInterruptibly(runtime, ctx, plan));
    if (plan && !rendered) {
      runtime.notify(ctx, "Cancelled. The prompt was not sent.");
      if (!runtime.shutdown.aborted && ctx.mode === "tui") ctx.ui.setEditorText(event.text);
      return { action: "handled" };
    }
    const prompt = rendered?.prompt ?? text ?? typed;
    // A skill's block is known only at the start of a message, so the material follows it.
    const sent = material && rendered ? `${prompt}\n\n${material}` : material + prompt;
    if (rendered) runtime.debug(`rendered a prompt of ${sent.length} characters`);
    if (!ctx.isIdle() && !ctx.hasPendingMessages()) waiting = waiting.filter(({ queue }) => !queue);
    waiting.push({ text: sent, queue: event.streamingBehavior, rendered });
    return sent === event.text ? { action: "continue" } : { action: "transform", text: sent, images: event.images };
  });

  pi.on("before_agent_start", async (event, ctx) => {
    if (event.messageType !== "user") return;
    // A later `input` handler may have changed the text.
    const prompt =
      waiting.findLast(({ text }) => text === event.prompt) ??
      waiting.findLast(({ queue }) => !queue) ??
      waiting.at(-1);
    // `input` does not say which prompts were queued while pi was idle.
    waiting = waiting.filter((other) => other !== prompt && (other.queue || ctx.hasPendingMessages()));
    await sendRows(ctx, prompt ? [prompt] : []);
  });

  pi.on("turn_end", async (event, ctx) => {
    if (waiting.length === 0) return;
    if (!ctx.hasPendingMessages()) waiting = [];
    if (event.outcome === "completed") await sendRows(ctx, nextInLine(event.toolResults.length > 0));
  });

  pi.on("message_end", async ({ message }, ctx) => {
    if (message.role !== "user" || waiting.length === 0 || typeof message.content === "string") return;
    const first = message.content[0];
    const text = first?.type === "text" ? first.text : "";
    // A prompt without skills may have been expanded by pi, so it is known by its place alone.
    const prompt = waiting.find((other) => text.startsWith(other.text)) ?? nextInLine(false).find((p) => !p.rendered);
    waiting = waiting.filter((other) => other !== prompt);
    // It was queued too late for rows, so its skills travel inside it.
    const late = (await blocksOf(ctx, prompt)).map(({ text }) => ({ type: "text" as const, text }));
    if (late.length > 0) return { message: { ...message, content: [...late, ...message.content] } };
  });

  pi.registerMessageRenderer<{ name?: string }>(ROW_TYPE, ({ content, details }, { expanded }, theme) => {
    if (!details?.name || typeof content !== "string") return undefined;
    const { visibleText } = runtime.addon;
    return rows(
      [" [skill] ", (text) => theme.fg("customMessageLabel", theme.bold(text))],
      [
        visibleText(expanded ? `${details.name}\n${content}` : details.name),
        (text) => theme.fg("customMessageText", text),
      ],
    );
  });
}
