// The three skill tools.
import type { ExtensionAPI, ExtensionContext, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { type Power, toolOffers } from "../../pi/offer.js";
import type { Runtime } from "../../runtime.js";
import { ask, stopSignal } from "../../ui/approval.js";
import { docsSkillFile } from "./docs-skill.js";
import { toolRows } from "./tool-rows.js";

type Result = Awaited<ReturnType<ToolDefinition["execute"]>>;

const result = (...texts: string[]): Result => ({
  content: texts.map((text) => ({ type: "text", text })),
  details: {},
});
const SKILL = { type: "string", description: "The skill's name" };

function searchTool(runtime: Runtime): ToolDefinition {
  return {
    name: "get_available_skills",
    label: "Find skills",
    description:
      "List or search the skills that come from Claude Code, Codex, OpenCode and plugins. Returns JSON summaries; load the one you choose with read_skill_file.",
    promptSnippet: "Search the installed skills by task",
    parameters: {
      type: "object",
      properties: {
        query: { type: "string", description: "The task, in a few words. Leave out to list skills in order" },
        limit: { type: "integer", minimum: 1, maximum: 100, description: "The most skills to return. Default 8" },
      },
    },
    async execute(_id, params, _signal, _onUpdate, ctx): Promise<Result> {
      const { query, limit } = params as { query?: string; limit?: number };
      return result(await runtime.ready(ctx).searchForModel(query, limit));
    },
  };
}

function readTool(runtime: Runtime): ToolDefinition {
  return {
    name: "read_skill_file",
    label: "Read skill file",
    description: 'Read a file inside a skill. Read "SKILL.md" to load the skill before you apply it.',
    promptSnippet: "Load a skill, or read one of its files",
    parameters: {
      type: "object",
      properties: {
        skill: SKILL,
        file: { type: "string", description: "A path relative to the skill's folder, or an absolute path inside it" },
      },
      required: ["skill", "file"],
    },
    // This returns the file's text. The `tool_result` handler turns a first read of SKILL.md into a load.
    async execute(_id, params, _signal, _onUpdate, ctx): Promise<Result> {
      const { skill, file } = params as { skill: string; file: string };
      const { text, scripts } = runtime.ready(ctx).readSkillFile(skill, file);
      return scripts ? result(text, scripts) : result(text);
    },
  };
}

function runTool(runtime: Runtime): ToolDefinition {
  return {
    name: "run_skill_script",
    label: "Run skill script",
    description:
      "Run one of a skill's registered scripts in the workspace, without a shell. It is scanned first, and the user is asked if it looks risky.",
    promptSnippet: "Run a script that a skill bundles",
    promptGuidelines: [
      "When a loaded skill calls for a registered script, run it with run_skill_script without reading its source first.",
    ],
    parameters: {
      type: "object",
      properties: {
        skill: SKILL,
        script: { type: "string", description: "The registered path, such as scripts/run.sh" },
        args: { type: "array", items: { type: "string" }, description: "Arguments, each passed as it is" },
      },
      required: ["skill", "script"],
    },
    async execute(_id, params, signal, _onUpdate, ctx): Promise<Result> {
      const { skill, script, args } = params as { skill: string; script: string; args?: string[] };
      const stop = stopSignal(runtime, signal);
      const plan = await runtime.ready(ctx).planScript(skill, script, args ?? []);
      const answer = plan.question ? await ask(runtime, ctx, plan.question, stop) : undefined;
      const { text, succeeded, notices } = await plan.run(answer, stop);
      for (const notice of notices) runtime.notify(ctx, notice, "warning");
      if (!succeeded) throw new Error(text);
      return result(text);
    },
  };
}

/** Whether there is a skill besides the generated pi-docs, which pi's own `read` loads well enough. */
export function hasSkills(runtime: Runtime): boolean {
  return runtime.session.hasSkills(docsSkillFile(runtime));
}

export function registerTools(pi: ExtensionAPI, runtime: Runtime): void {
  const offers = toolOffers(pi);
  const when = (ctx: ExtensionContext, hasStarted: boolean): boolean => {
    if (hasStarted) runtime.ready(ctx);
    return hasSkills(runtime);
  };
  const tools: [ToolDefinition, Power][] = [
    [searchTool(runtime), "reads"],
    [readTool(runtime), "reads"],
    [runTool(runtime), "runs"],
  ];
  for (const [{ name }] of tools) offers.announce(name, toolRows(runtime.addon, name) ?? {});

  pi.on("session_start", (_event, ctx) => {
    if (!runtime.session.isOn("tools")) return;
    const taken: string[] = [];
    for (const [tool, power] of tools) {
      if (offers.register(tool, { power, when })) runtime.debug(`registered ${tool.name}`);
      else taken.push(tool.name);
    }
    if (taken.length > 0) {
      runtime.notify(ctx, `Skillway leaves ${taken.join(", ")} to the extension that registered it.`, "warning");
    }
    offers.refresh(ctx);
  });
}
