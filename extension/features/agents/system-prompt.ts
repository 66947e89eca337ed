// A subagent's system prompt: its agent's prompt, and the sections of the main conversation's that it shares.

import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Session, SubagentStart } from "../../../index.js";
import { section } from "../../text.js";

/** The sections of the main conversation's system prompt, each with its tags. */
function mainSections(ctx: ExtensionContext): Record<string, string | null | undefined> {
  const { messages } = ctx.sessionManager.buildSessionProjection();
  return Object.assign({}, ...messages.map((message) => (message.role === "system" ? message.sections : {})));
}

/** `tools` are the names of the subagent's tools. An agent that may not use skills is not told of any. */
export function systemPromptFor(
  ctx: ExtensionContext,
  session: Session,
  start: SubagentStart,
  tools: string[],
): string {
  const main = mainSections(ctx);
  const usesSkills = session.toolAccess("Skill") !== "denied" && tools.length > 0;
  const catalog = usesSkills && main["available-skills"] && session.catalog(tools.includes("read_skill_file"));
  const parts = [
    start.systemPrompt,
    start.getsInstructions && main.project_context,
    usesSkills && main.skills,
    section("available-skills", catalog || undefined),
    (usesSkills || start.plan) && section("skill-guidance", session.guidance()),
    section("cwd", ctx.cwd),
  ];
  return parts.filter(Boolean).join("\n\n");
}
