// The pi extension: it wires pi's events to a Session, which holds every rule about skills.

import { createRequire } from "node:module";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { registerCalls } from "./events/calls.js";
import { registerPrompts } from "./events/prompts.js";
import { registerRecord } from "./events/record.js";
import { registerResults } from "./events/results.js";
import { registerSystemPrompt } from "./events/system-prompt.js";
import { registerAgents } from "./features/agents/index.js";
import { registerAskClaude, registerAskClaudeRows } from "./features/ask-claude/index.js";
import { registerAutomation } from "./features/automation/index.js";
import { registerSkillsCommand } from "./features/browser/skills-command.js";
import { registerHooks } from "./features/hooks/index.js";
import { registerInstructions } from "./features/instructions/index.js";
import { registerMcp } from "./features/mcp/index.js";
import { registerPlugins } from "./features/plugins/index.js";
import { registerDocsSkill } from "./features/skills/docs-skill.js";
import { registerOverrides } from "./features/skills/overrides.js";
import { registerTools } from "./features/skills/tools.js";
import type { Addon } from "./host.js";
import { isPiCommand, opener } from "./pi/opening.js";
import type { LoaderOptions } from "./pi/sdk.js";
import { registerStandIns } from "./pi/stand-ins.js";
import { Runtime, tell } from "./runtime.js";
import { messageOf } from "./text.js";
import { registerCompletion } from "./ui/completion.js";

function register(pi: ExtensionAPI, loader?: () => LoaderOptions): void {
  const addon = createRequire(import.meta.url)("../../index.js") as Addon;
  const runtime = new Runtime(pi, addon, opener(pi, addon, loader));
  const applyOverride = registerOverrides(pi, runtime);
  // pi calls the handlers of an event in the order in which they are registered.
  registerAutomation(pi, runtime);
  registerMcp(pi, runtime);
  registerRecord(pi, runtime);
  registerHooks(pi, runtime);
  registerPrompts(pi, runtime, applyOverride);
  registerResults(pi, runtime, registerCalls(pi, runtime), applyOverride);
  registerTools(pi, runtime);
  registerAgents(pi, runtime, applyOverride);
  registerInstructions(pi, runtime);
  registerSystemPrompt(pi, runtime, registerDocsSkill(pi, runtime));
  registerCompletion(pi, runtime);
  registerStandIns(pi, runtime);
  registerSkillsCommand(pi, runtime);
  registerPlugins(pi, runtime);
  registerAskClaudeRows(pi, runtime.addon);
  pi.on("session_start", () => {
    if (runtime.session.isOn("askClaude")) registerAskClaude(pi, runtime);
  });
}

export default async function skillway(pi: ExtensionAPI): Promise<void> {
  try {
    if (isPiCommand()) return register(pi);
    const stack = new Error().stack ?? "";
    register(pi, await (await import("./pi/sdk.js")).watchLoader(pi, stack));
  } catch (error) {
    // pi exits when an extension throws while it loads.
    pi.on("session_start", (_event, ctx) => tell(ctx, `Skillway is off. ${messageOf(error)}`, "warning"));
  }
}
