// One call of the tool: settings and trust in, a run of Claude Code out.
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { ExtensionContext, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { ClaudeFailure, ClaudeRequest, Delegation } from "../../../index.js";
import type { Host } from "../../host.js";
import { planDelegation } from "./project.js";
import { renderers } from "./render.js";
import { answer, type Details, failure, type Result } from "./result.js";
import { DESCRIPTION, PARAMETERS, type Params } from "./schema.js";
import { Steps } from "./steps.js";

export const TOOL_NAME = "AskClaude";

export function askClaudeTool(host: Host): ToolDefinition<typeof PARAMETERS, Details> {
  return {
    name: TOOL_NAME,
    label: "Ask Claude",
    description: DESCRIPTION,
    parameters: PARAMETERS,
    execute(_id, params, signal, onUpdate, ctx) {
      const stop = signal ? AbortSignal.any([signal, host.shutdown]) : host.shutdown;
      return ask(host, ctx, params as Params, new Steps(onUpdate), stop);
    },
    ...renderers(host.addon),
  };
}

async function ask(
  host: Host,
  ctx: ExtensionContext,
  params: Params,
  steps: Steps,
  stop: AbortSignal,
): Promise<Result> {
  const cwd = resolve(ctx.cwd, params.cwd?.replace(/^~(?=\/|$)/, homedir) ?? "");
  const plan = await planDelegation(host, ctx, cwd, params.mode);
  const { mode, refusal, warnings } = plan;
  if (refusal) return failure(refusal, "", { mode, warnings, errorCode: "SKILLWAY_CLAUDE_FULL_MODE_OFF" });
  const request = requestFor(params, plan, cwd);
  const { model } = request;

  const { run, error } = await host.addon
    .delegateToClaude(request, ({ line }) => steps.add(line), stop)
    .then(
      (run) => ({ run, error: undefined }),
      (error: ClaudeFailure) => ({ run: error.run, error }),
    );
  const { text = "", ...facts } = run ?? {};
  const details: Details = { model, ...facts, mode, resumed: Boolean(request.sessionId), ...steps.end() };
  details.warnings = [...warnings, ...(run?.warnings ?? [])];
  return error ? failure(explain(error), text, { ...details, errorCode: error.code }) : answer(text, details);
}

function requestFor(params: Params, plan: Delegation, cwd: string): ClaudeRequest {
  return {
    prompt: params.prompt,
    mode: plan.mode,
    loadProjectSettings: plan.loadProjectSettings,
    cwd,
    model: params.model?.trim() || plan.defaultModel,
    effort: params.thinking ?? plan.defaultEffort,
    sessionId: params.sessionId?.trim(),
    systemPrompt: params.systemPrompt,
    appendSystemPrompt: params.appendSystemPrompt,
    timeoutMs: params.timeoutMinutes === undefined ? undefined : params.timeoutMinutes * 60_000,
    env: process.env,
  };
}

/** Returns a failure's message, with the remedies that name this tool's parameters and variables. */
function explain({ code, message, run }: ClaudeFailure): string {
  if (code === "SKILLWAY_CLAUDE_NOT_INSTALLED") return `${message} If it is installed elsewhere, set CLAUDE_BIN.`;
  if (code !== "SKILLWAY_CLAUDE_TIMED_OUT") return message;
  return `${message} Raise timeoutMinutes${run?.sessionId ? ", and pass the sessionId to continue" : ""}.`;
}
