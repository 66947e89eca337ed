// Typed skills and commands: from the `input` event to rows in the conversation.
import type { ExtensionAPI, ExtensionContext, InputEventResult } from "@earendil-works/pi-coding-agent";
import type { Block, EventResponse, Rendered } from "../../index.js";
import { hooksOf } from "../features/hooks/index.js";
import type { ApplyOverride } from "../features/skills/overrides.js";
import { firstMessage } from "../pi/launch.js";
import { isPiCommand } from "../pi/opening.js";
import { PromptQueue } from "../pi/queue.js";
import { reportCommands } from "../pi/stand-ins.js";
import type { Runtime } from "../runtime.js";
import { runPlan, untilEscape } from "../ui/approval.js";
import { rows } from "../ui/rows.js";
import { apply, observeConversation } from "./record.js";

const ROW_TYPE = "skill";

/** What pi put before its first prompt: piped input and each `@file`. It is not the user's words, so it names no skill. */
function materialIn(text: string, ctx: ExtensionContext): string {
  if (ctx.mode === "rpc" || text.startsWith("/skill:")) return "";
  // The terminal has no pipe, and the arguments of a program that embeds pi are not pi's.
  const message = ctx.mode === "tui" || !isPiCommand() ? undefined : firstMessage(process.argv.slice(2));
  if (message && text.endsWith(message)) return text.slice(0, -message.length);
  return /^<file name=".*<\/file>\n/s.exec(text)?.[0] ?? "";
}

/** Runs a prompt's hooks and then its skills' commands. A prompt that is refused or cancelled has no response. */
async function carryOut(
  runtime: Runtime,
  ctx: ExtensionContext,
  planned: EventResponse,
  whole: string,
  signal: AbortSignal,
): Promise<{ response?: EventResponse; rendered?: Rendered }> {
  const hooks = planned.hooks && (await hooksOf(runtime));
  const response = (await hooks?.run(ctx, runtime.session, planned, { signal, fields: { prompt: whole } })) ?? planned;
  for (const notice of response.notices) runtime.notify(ctx, notice, "warning");
  if (response.refusal && !signal.aborted) {
    runtime.notify(ctx, response.refusal, "error");
    return {};
  }
  const rendered = response.plan && (await runPlan(runtime, ctx, response.plan, signal));
  if (signal.aborted) {
    runtime.notify(ctx, "Cancelled. The prompt was not sent.");
    return {};
  }
  hooks?.addContext(ctx, response.context);
  return { response, rendered };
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
    const planned = session.plan({ type: "prompt", text: typed, sender });
    const { response, rendered } = planned
      ? await untilEscape(runtime, ctx, (signal) => carryOut(runtime, ctx, planned, event.text, signal))
      : {};
    if (planned && !response) {
      if (!runtime.shutdown.aborted && ctx.mode === "tui" && sender === "user") ctx.ui.setEditorText(event.text);
      return { action: "handled" };
    }
    const prompt = rendered?.prompt ?? response?.prompt ?? typed;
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
