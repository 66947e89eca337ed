// Typed skills and commands: from the `input` event to rows in the conversation.
import type { ExtensionAPI, ExtensionContext, InputEventResult } from "@earendil-works/pi-coding-agent";
import type { Block, Plan, Rendered } from "../../index.js";
import type { ApplyOverride } from "../features/skills/overrides.js";
import { firstMessage } from "../pi/launch.js";
import { PromptQueue } from "../pi/queue.js";
import { reportCommands } from "../pi/stand-ins.js";
import type { Runtime } from "../runtime.js";
import { runPlan, stopSignal } from "../ui/approval.js";
import { rows } from "../ui/rows.js";
import { apply, observeConversation } from "./record.js";

const ROW_TYPE = "skill";
/** Escape as terminals send it, with and without the Kitty keyboard protocol. */
const ESCAPE_KEYS = ["\u001b", "\u001b[27u"];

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
  const queue = new PromptQueue<Rendered>();
  let userPrompts = 0;

  async function blocksOf(ctx: ExtensionContext, loads: Rendered[]): Promise<Block[]> {
    const blocks: Block[] = [];
    for (const rendered of loads) {
      const { messages, overrides } = apply(runtime, ctx, runtime.session, rendered);
      for (const override of overrides) await applyOverride(ctx, override);
      blocks.push(...messages);
    }
    return blocks;
  }

  async function sendRows(ctx: ExtensionContext, loads: Rendered[]): Promise<void> {
    if (loads.length === 0) return;
    observeConversation(runtime, ctx);
    for (const { name, text } of await blocksOf(ctx, loads)) {
      pi.sendMessage({ customType: ROW_TYPE, content: text, display: true, details: { name } }, { triggerTurn: false });
    }
  }

  pi.on("input", async (event, ctx): Promise<InputEventResult> => {
    const session = runtime.ready(ctx);
    await runtime.settleTrust(ctx);
    runtime.describeConversation(ctx);
    const sender = event.source === "extension" ? "program" : "user";
    const material = sender === "user" && userPrompts++ === 0 ? materialIn(event.text, ctx) : "";
    const typed = event.text.slice(material.length);
    if (typed.startsWith("/")) reportCommands(pi, session);
    const { prompt: text, notices = [], plan } = session.plan({ type: "prompt", text: typed, sender }) ?? {};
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
    if (!ctx.isIdle() && !ctx.hasPendingMessages()) queue.dropQueued();
    queue.add(sent, event.streamingBehavior, rendered);
    return sent === event.text ? { action: "continue" } : { action: "transform", text: sent, images: event.images };
  });

  pi.on("before_agent_start", async (event, ctx) => {
    if (event.messageType === "user") await sendRows(ctx, queue.start(event.prompt, ctx.hasPendingMessages()));
  });

  pi.on("turn_end", async (event, ctx) => {
    if (queue.isEmpty) return;
    if (!ctx.hasPendingMessages()) queue.clear();
    if (event.outcome !== "completed") return;
    await sendRows(ctx, queue.turnEnded(event.toolResults.length > 0, pi.getSettings()));
  });

  pi.on("message_end", async ({ message }, ctx) => {
    if (message.role !== "user" || queue.isEmpty || typeof message.content === "string") return;
    const first = message.content[0];
    // A prompt that was queued too late for rows carries its skills inside it.
    const loads = queue.arrived(first?.type === "text" ? first.text : "", pi.getSettings());
    const late = (await blocksOf(ctx, loads)).map(({ text }) => ({ type: "text" as const, text }));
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
