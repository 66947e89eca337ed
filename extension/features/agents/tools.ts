// What the model is told about Agent, Skill and AskUserQuestion. Their parameters are Claude Code's.
// The code that runs them is imported at their first call, so that pi starts without it.
import type { ExtensionContext, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Runtime } from "../../runtime.js";
import { stopSignal } from "../../ui/approval.js";
import type { Question } from "./questions.js";
import type { AgentParams, SkillParams, Subagents } from "./subagents.js";

const text = (description: string): object => ({ type: "string", description });
const object = (properties: object, required?: string[]): object => ({
  type: "object",
  properties,
  ...(required && { required }),
  additionalProperties: false,
});

const OPTION = object(
  {
    label: text("The choice, in a few words"),
    description: text("What choosing it means"),
    preview: text("A short sample to show with the choice, such as code"),
  },
  ["label", "description"],
);
const QUESTION = object(
  {
    question: text("The whole question"),
    header: text("A word or two that name its topic"),
    options: { type: "array", minItems: 2, maxItems: 4, items: OPTION },
    multiSelect: { type: "boolean", default: false, description: "Whether several options may be chosen" },
  },
  ["question", "header", "options", "multiSelect"],
);
/** Claude Code's schema. The last three are accepted and ignored: only the user gives answers. */
const QUESTION_PARAMETERS = object(
  {
    questions: { type: "array", minItems: 1, maxItems: 4, items: QUESTION },
    answers: { type: "object", additionalProperties: { type: "string" }, description: "Leave out" },
    annotations: {
      type: "object",
      additionalProperties: object({ preview: { type: "string" }, notes: { type: "string" } }),
      description: "Leave out",
    },
    metadata: object({ source: { type: "string" } }),
  },
  ["questions"],
);

const AGENT_PARAMETERS = {
  type: "object",
  properties: {
    description: text("The task in three to five words, shown to the user"),
    prompt: text("The whole task. The subagent sees nothing else of this conversation"),
    subagent_type: text("The agent to run. The default is general-purpose"),
    model: text("A model's id or short name, such as sonnet or haiku. Leave out to use the agent's own"),
    effort: { type: "string", enum: ["low", "medium", "high", "xhigh", "max"] },
    run_in_background: { type: "boolean", description: "Ignored: the call always waits for the reply" },
  },
  required: ["description", "prompt"],
};
const SKILL_PARAMETERS = object(
  {
    skill: text("The name of a skill or slash command, such as pdf or plugin:review"),
    args: text("Its arguments, as the user would type them after the name"),
  },
  ["skill"],
);

export function agentTool(runtime: Runtime, subagents: () => Promise<Subagents>): ToolDefinition {
  return {
    name: "Agent",
    label: "Agent",
    description: `Give a task to a subagent, which works in a fresh context and returns its last reply. The user does not see that reply unless you pass it on. To run several subagents at once, make their calls in one message. Some texts call this the Task tool.

Agents:
${runtime.session.agentCatalog()}`,
    promptSnippet: "Give a task to a subagent",
    parameters: AGENT_PARAMETERS,
    // Guards and hooks see the agent's full name, however the model spelled it.
    prepareArguments(args) {
      try {
        const { agent } = runtime.session.assign((args as AgentParams).subagent_type).details;
        return { ...(args as object), subagent_type: agent };
      } catch {
        return args as object; // Validation, or the call itself, says what is wrong.
      }
    },
    async execute(id, params, signal, onUpdate, ctx) {
      const call = { id, ctx, onUpdate, signal: stopSignal(runtime, signal) };
      return (await subagents()).runAgent(call, params as AgentParams);
    },
  };
}

export function skillTool(runtime: Runtime, subagents: () => Promise<Subagents>): ToolDefinition {
  return {
    name: "Skill",
    label: "Skill",
    description:
      "Load a skill or a slash command by name, and then follow its text. A skill that runs in a subagent returns that subagent's reply instead.",
    promptSnippet: "Load a skill or a slash command",
    parameters: SKILL_PARAMETERS,
    async execute(id, params, signal, onUpdate, ctx) {
      const call = { id, ctx, onUpdate, signal: stopSignal(runtime, signal) };
      return (await subagents()).runSkill(call, params as SkillParams);
    },
  };
}

export function questionTool(runtime: Runtime): ToolDefinition {
  return {
    name: "AskUserQuestion",
    label: "Ask the user",
    description:
      "Ask the user up to four multiple-choice questions and wait for the answers. The user can always type an answer of their own, so do not add an option for that.",
    promptSnippet: "Ask the user multiple-choice questions",
    parameters: QUESTION_PARAMETERS,
    exposure: "model-only",
    executionMode: "sequential",
    // Models often leave out `multiSelect`, which the schema both requires and gives a default.
    prepareArguments(args) {
      const { questions } = (args ?? {}) as { questions?: unknown };
      if (!Array.isArray(questions)) return args as object;
      return { ...(args as object), questions: questions.map((question) => ({ multiSelect: false, ...question })) };
    },
    async execute(_id, params, signal, _onUpdate, ctx: ExtensionContext) {
      const { askQuestions } = await import("./questions.js");
      return askQuestions(runtime, ctx, (params as { questions: Question[] }).questions, stopSignal(runtime, signal));
    },
  };
}
