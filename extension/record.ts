// Keeps the Session's record of loaded skills in step with pi's conversation.
import type { ExtensionAPI, ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { HistoryItem } from "../index.js";
import type { Runtime } from "./runtime.js";

interface Message {
  role: string;
  content?: string | readonly { type: string; text?: string }[];
}

/** A block is known by its first lines, so its body need not cross into the addon. */
const BLOCK_HEAD_CHARACTERS = 16_384;

function blockHeads({ role, content }: Message): string[] {
  if (role === "assistant" || role === "system" || !content) return [];
  const texts = typeof content === "string" ? [content] : content.map((part) => part.text ?? "");
  return texts.filter((text) => text.startsWith("<skill")).map((text) => text.slice(0, BLOCK_HEAD_CHARACTERS));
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
  runtime.ready(ctx).observe(ctx.sessionManager.buildSessionProjection().messages.flatMap(blockHeads));
}

export function registerRecord(pi: ExtensionAPI, runtime: Runtime): void {
  const restore = (_event: unknown, ctx: ExtensionContext): void =>
    runtime.session.restore(historyOf(ctx.sessionManager.getBranch()));
  pi.on("session_start", restore);
  pi.on("session_tree", restore);
  // What is about to be sent is the truth, whatever pi or another extension has dropped.
  pi.on("context_with_system", ({ messages }, ctx) => runtime.ready(ctx).observe(messages.flatMap(blockHeads)));
}
