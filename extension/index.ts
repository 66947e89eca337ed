// The pi extension: it wires pi's events to a Session, which holds every rule about skills.
import { createRequire } from "node:module";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { registerAskClaude, registerAskClaudeRows } from "./ask-claude/index.js";
import { registerCalls } from "./calls.js";
import { registerCompletion } from "./completion.js";
import { registerDocsSkill } from "./docs-skill.js";
import type { Addon } from "./host.js";
import { registerOverrides } from "./overrides.js";
import { registerPrompts } from "./prompts.js";
import { registerRecord } from "./record.js";
import { Runtime, tell } from "./runtime.js";
import { registerSkillsCommand } from "./skills-command.js";
import { registerStandIns } from "./stand-ins.js";
import { registerSystemPrompt } from "./system-prompt.js";
import { registerTools } from "./tools.js";

function register(pi: ExtensionAPI): void {
  const runtime = new Runtime(pi, createRequire(import.meta.url)("../../index.js") as Addon);
  const applyOverride = registerOverrides(pi, runtime);
  registerRecord(pi, runtime);
  registerPrompts(pi, runtime, applyOverride);
  registerCalls(pi, runtime, applyOverride);
  registerTools(pi, runtime);
  registerSystemPrompt(pi, runtime, registerDocsSkill(pi, runtime));
  registerCompletion(pi, runtime);
  registerStandIns(pi, runtime);
  registerSkillsCommand(pi, runtime);
  registerAskClaudeRows(pi, runtime.addon);
  pi.on("session_start", () => {
    if (runtime.session.isOn("askClaude")) registerAskClaude(pi, runtime);
  });
}

export default function skillway(pi: ExtensionAPI): void {
  try {
    register(pi);
  } catch (error) {
    // pi exits when an extension throws while it loads.
    const cause = error instanceof Error ? error.message : String(error);
    pi.on("session_start", (_event, ctx) => tell(ctx, `Skillway is off. ${cause}`, "warning"));
  }
}
