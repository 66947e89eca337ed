// What the model is told about the tool.
import type { ClaudeRequest } from "../../../index.js";

export interface Params {
  prompt: string;
  model?: string;
  mode?: ClaudeRequest["mode"];
  thinking?: ClaudeRequest["effort"];
  sessionId?: string;
  cwd?: string;
  systemPrompt?: string;
  appendSystemPrompt?: string;
  timeoutMinutes?: number;
}

export const DESCRIPTION =
  "Delegate a self-contained task to the Claude Code CLI, which works with its own tools and returns its answer. " +
  'Use it when the user says "ask claude" or "claude code", or wants Claude\'s opinion or review. ' +
  "Claude cannot see this conversation. To follow up on an answer, pass the sessionId from its footer.";

const text = (description: string) => ({ type: "string", description });

export const PARAMETERS = {
  type: "object",
  required: ["prompt"],
  properties: {
    prompt: text("The task, with all the context that Claude needs."),
    model: text("sonnet, opus, haiku, fable or a full model id. Omit for the configured default."),
    mode: {
      ...text("full: edit files and run commands. read: only read and search. none: no tools. Omit for the default."),
      enum: ["full", "read", "none"],
    },
    thinking: { ...text("Reasoning effort."), enum: ["default", "low", "medium", "high", "xhigh", "max"] },
    sessionId: text("Continues the conversation of an earlier result. Omit to start a new one."),
    cwd: text("The folder that Claude works in. Defaults to the workspace."),
    systemPrompt: text("Replaces Claude's system prompt."),
    appendSystemPrompt: text("Is added to Claude's system prompt."),
    timeoutMinutes: { type: "number", description: "Time limit, which may be fractional. Default 10." },
  },
};
