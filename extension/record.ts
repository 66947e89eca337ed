// Keeps the Session's record of loaded skills in step with pi's conversation.
import type { ExtensionAPI, ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Delivery, HistoryItem, Rendered } from "../index.js";
import type { Runtime } from "./runtime.js";

interface Message {
  role: string;
  content?: string | readonly { type: string; text?: string }[];
}

/** A block is known by its first lines, so its body need not cross into the addon. */
const BLOCK_HEAD_CHARACTERS = 16_384;

const isBlock = (text: string): boolean => text.startsWith("<skill");
const headOf = (block: string): string => block.slice(0, BLOCK_HEAD_CHARACTERS);

function textsOf({ role, content }: Message): string[] {
  if (role === "assistant" || role === "system" || !content) return [];
  return typeof content === "string" ? [content] : content.map((part) => part.text ?? "");
}

const blockHeads = (message: Message): string[] => textsOf(message).filter(isBlock).map(headOf);

/** Records a load as part of the context. */
export function deliver(runtime: Runtime, ctx: ExtensionContext, rendered: Rendered): Delivery {
  const prompt = rendered.prompt ?? "";
  const delivery = runtime.session.deliver(rendered);
  for (const text of [prompt, ...delivery.blocks.map(({ text }) => text)].filter(isBlock))
    runtime.unconfirmed.add(text);
  for (const notice of delivery.notices) runtime.notify(ctx, notice, "warning");
  return delivery;
}

/** A later extension may have put words before a block, or joined several. It counts while all of it is there. */
function observe(runtime: Runtime, ctx: ExtensionContext, messages: readonly Message[]): void {
  const texts = messages.flatMap(textsOf);
  const blocks = texts.filter(isBlock);
  for (const block of runtime.unconfirmed) {
    if (!texts.includes(block) && texts.some((text) => text.includes(block))) blocks.push(block);
    else runtime.unconfirmed.delete(block);
  }
  runtime.ready(ctx).observe(blocks.map(headOf));
}

function historyOf(entries: SessionEntry[]): HistoryItem[] {
  const reads = new Map<string, string>();
  return entries.flatMap((entry): HistoryItem[] => {
    if (entry.type === "custom_message") return blockHeads({ ...entry, role: "custom" }).map((text) => ({ text }));
    if (entry.type !== "message") return [];
    const { message } = entry;
    for (const part of message.role === "assistant" ? message.content : []) {
      if (part.type === "toolCall" && part.name === "read") reads.set(part.id, String(part.arguments.path));
    }
    const read = message.role === "toolResult" && !message.isError ? reads.get(message.toolCallId) : undefined;
    return [...blockHeads(message).map((text) => ({ text })), ...(read?.endsWith(".md") ? [{ read }] : [])];
  });
}

/** For moments between requests, when compaction or a move in the tree may have changed the context. */
export function observeConversation(runtime: Runtime, ctx: ExtensionContext): void {
  observe(runtime, ctx, ctx.sessionManager.buildSessionProjection().messages);
}

export function registerRecord(pi: ExtensionAPI, runtime: Runtime): void {
  const restore = (_event: unknown, ctx: ExtensionContext): void =>
    runtime.session.restore(historyOf(ctx.sessionManager.getBranch()));
  pi.on("session_start", restore);
  pi.on("session_tree", restore);
  // What is about to be sent is the truth, whatever pi or another extension has dropped.
  pi.on("context_with_system", ({ messages }, ctx) => observe(runtime, ctx, messages));
}
