// Keeps the Session's record of loaded skills in step with pi's conversation.
import type { ExtensionAPI, ExtensionContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { EventResponse, HistoryItem, Rendered, Session } from "../../index.js";
import type { Runtime } from "../runtime.js";

interface Message {
  role: string;
  content?: string | readonly { type: string; text?: string }[];
}

function textsOf({ role, content }: Message): string[] {
  if (role === "assistant" || role === "system" || !content) return [];
  return typeof content === "string" ? [content] : content.map((part) => part.text ?? "");
}

/** The part of these texts that the record needs. The rest does not have to cross into the addon. */
export function relevant(session: Session, texts: string[]): string[] {
  const { prefixes, characters } = session.textFilter;
  return texts.filter((text) => prefixes.some((it) => text.startsWith(it))).map((text) => text.slice(0, characters));
}

/** Gives a plan that has run back to its conversation, at the moment that its text enters the context. */
export function apply(runtime: Runtime, ctx: ExtensionContext, session: Session, rendered: Rendered): EventResponse {
  const prompt = rendered.prompt ?? "";
  const response = session.apply(rendered);
  for (const text of [prompt, ...response.messages.map(({ text }) => text)]) {
    if (relevant(session, [text]).length === 0) continue;
    if (session === runtime.session) runtime.unconfirmed.add(text);
    runtime.textLoaded(ctx, session, text);
  }
  for (const notice of response.notices) runtime.notify(ctx, notice, "warning");
  return response;
}

/**
 * Tells the session which skills these messages hold. A later extension may have put words before a block, or
 * joined several blocks, so a block that we delivered counts for as long as all of its text is there.
 */
function observe(runtime: Runtime, ctx: ExtensionContext, messages: readonly Message[]): void {
  const texts = messages.flatMap(textsOf);
  const blocks = [...texts];
  for (const block of runtime.unconfirmed) {
    if (!texts.includes(block) && texts.some((text) => text.includes(block))) blocks.push(block);
    else runtime.unconfirmed.delete(block);
  }
  runtime.ready(ctx).observe(relevant(runtime.session, blocks));
}

function historyOf(session: Session, entries: SessionEntry[]): HistoryItem[] {
  const texts = (message: Message): HistoryItem[] => relevant(session, textsOf(message)).map((text) => ({ text }));
  const reads = new Map<string, string>();
  return entries.flatMap((entry): HistoryItem[] => {
    if (entry.type === "custom_message") return texts({ ...entry, role: "custom" });
    if (entry.type !== "message") return [];
    const { message } = entry;
    for (const part of message.role === "assistant" ? message.content : []) {
      if (part.type === "toolCall" && part.name === "read") reads.set(part.id, String(part.arguments.path));
    }
    const read = message.role === "toolResult" && !message.isError ? reads.get(message.toolCallId) : undefined;
    return [...texts(message), ...(read ? [{ read }] : [])];
  });
}

/** Brings the record up to date between requests, when compaction or a move in the tree may have changed the context. */
export function observeConversation(runtime: Runtime, ctx: ExtensionContext): void {
  observe(runtime, ctx, ctx.sessionManager.buildSessionProjection().messages);
}

export function registerRecord(pi: ExtensionAPI, runtime: Runtime): void {
  const restore = (_event: unknown, ctx: ExtensionContext): void =>
    runtime.session.restore(historyOf(runtime.session, ctx.sessionManager.getBranch()));
  pi.on("session_start", restore);
  pi.on("session_tree", restore);
  // The record is rebuilt from each request, because pi or another extension may have dropped messages.
  pi.on("context_with_system", ({ messages }, ctx) => observe(runtime, ctx, messages));
}
