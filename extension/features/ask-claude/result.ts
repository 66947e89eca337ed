// The tool's result: text for the model, details for the terminal and for other extensions.
import type { AgentToolResult } from "@earendil-works/pi-coding-agent";
import type { ClaudeRun } from "../../../index.js";

export interface Details extends Partial<Omit<ClaudeRun, "text">> {
  mode?: string;
  resumed?: boolean;
  /** The latest progress lines, and how many there were in all. */
  steps?: string[];
  stepCount?: number;
  /** The `code` of a failure. */
  errorCode?: string;
}

export type Result = AgentToolResult<Details>;

/** Returns one line with the id to resume with, the tokens, the cost and who pays. Empty if Claude never started. */
export function footer({ sessionId, model, mode, usage, costUsd, apiKeySource, resumed }: Details): string {
  if (!sessionId && !usage) return "";
  const cached = usage ? usage.cacheReadTokens + usage.cacheWriteTokens : 0;
  const parts = [
    sessionId && `sessionId: ${sessionId}`,
    model,
    `${mode} mode`,
    apiKeySource && `billed to an API key (${apiKeySource})`,
    usage && `tokens: ${usage.inputTokens} in, ${usage.outputTokens} out${cached ? `, ${cached} cached` : ""}`,
    costUsd !== undefined && `cost: $${costUsd.toFixed(4)}${resumed ? " for the whole conversation" : ""}`,
  ];
  return `[${parts.filter(Boolean).join(" | ")}]`;
}

export function answer(text: string, details: Details): Result {
  const warnings = details.warnings?.map((warning) => `Note: ${warning}`).join("\n");
  const paragraphs = [text || "(Claude gave no text.)", warnings, footer(details)];
  return { content: [{ type: "text", text: paragraphs.filter(Boolean).join("\n\n") }], details };
}

/** Returns the result of a failed call. It is not thrown, because pi drops the details of a thrown error. */
export function failure(message: string, partialText: string, details: Details): Result {
  const text = partialText ? `${message}\n\nClaude's text so far:\n${partialText}` : message;
  return { ...answer(text, details), isError: true };
}
