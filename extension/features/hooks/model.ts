// Puts the question of a `prompt` hook to a model.

import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { ModelQuestion, ModelReply, Session } from "../../../index.js";
import { textOf } from "../../text.js";
import { chooseModel } from "../skills/overrides.js";

type Content = string | readonly { type: string; text?: string; name?: string; arguments?: unknown }[];

export interface Message {
  role: string;
  content?: Content;
  summary?: string;
}

/** How much of the end of the conversation a question about a stop is shown. */
const MAX_CONVERSATION_CHARACTERS = 200_000;

/** The conversation as plain text, because providers refuse tool calls in a request that has no tools. */
function asText(messages: readonly Message[]): string {
  const turns = messages
    .filter(({ role }) => role !== "system")
    .map(({ role, content = "", summary }) => {
      const calls = typeof content === "string" ? [] : content.filter(({ type }) => type === "toolCall");
      const lines = [summary ?? textOf(content), ...calls.map((it) => `${it.name} ${JSON.stringify(it.arguments)}`)];
      return `[${role}]\n${lines.join("\n").trim()}`;
    });
  return `The conversation so far:\n\n${turns.join("\n\n").slice(-MAX_CONVERSATION_CHARACTERS).toWellFormed()}`;
}

export async function askModel(
  ctx: ExtensionContext,
  session: Session,
  question: ModelQuestion,
  stop: AbortSignal,
  conversation?: readonly Message[],
): Promise<ModelReply> {
  const timeout = AbortSignal.timeout(question.timeoutMs);
  const failure = (cause: unknown): ModelReply => ({
    error: timeout.aborted ? `it timed out after ${question.timeoutMs / 1000} s` : String(cause),
  });
  try {
    const model = chooseModel(session, ctx, { model: question.model }).model ?? ctx.model;
    if (!model) return failure("no model is selected");
    const past = (): string => asText(conversation ?? ctx.sessionManager.buildSessionProjection().messages);
    const texts = question.needsConversation ? [past(), question.text] : [question.text];
    const messages = texts.map((content) => ({ role: "user" as const, content, timestamp: Date.now() }));
    const context = { systemPrompt: question.instructions, messages };
    const reply = await ctx.modelRegistry.complete(model, context, { signal: AbortSignal.any([stop, timeout]) });
    if (reply.stopReason === "error" || reply.stopReason === "aborted") return failure(reply.errorMessage);
    return { text: textOf(reply.content) };
  } catch (error) {
    return failure(error);
  }
}
