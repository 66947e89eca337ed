// pi's documentation block as a generated skill, so that it costs tokens only when it is needed.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Runtime } from "../../runtime.js";

/** Returns the section to take out of requests, or nothing until pi has loaded the skill that replaces it. */
export type DocsSection = () => string | undefined;

const NAME = "pi-docs";
/** Matches pi's docs block by its first two lines. If pi rewords them, the block is left in the prompt. */
const SECTION = /<docs>\n(Pi documentation \(read only when[^\n]*\n- Main documentation: .*?)\n<\/docs>/s;
const DESCRIPTION =
  "Where pi's own documentation and examples are. Use when the user asks about pi itself, or its SDK, extensions, themes, skills, settings or TUI.";

export function debugDocs(message: string): void {
  const on = /^(1|true|yes|on)$/i.test(process.env.PI_BETTER_SKILLS_DEBUG ?? "");
  if (on) process.stderr.write(`[skillway] ${NAME}: ${message}\n`);
}

/** Returns where the generated skill is kept. */
export function docsSkillFile(runtime: Runtime): string {
  return join(runtime.agentDir, "cache", "pi-better-skills", NAME, "SKILL.md");
}

function writeIfChanged(file: string, text: string): void {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, text); // Another pi may be reading it.
  renameSync(`${file}.${process.pid}`, file);
}

export function registerDocsSkill(pi: ExtensionAPI, runtime: Runtime): DocsSection {
  let offered: { file: string; section: string } | undefined;
  let loaded = false;
  const command = () => pi.getCommands().find(({ name }) => name === `skill:${NAME}`);

  pi.on("resources_discover", (_event, ctx) => {
    if (!runtime.session.isOn("piDocs")) return;
    const [section, block] = SECTION.exec(ctx.getSystemPrompt()) ?? [];
    if (!section) return debugDocs("pi's prompt has no block that is recognised");
    if (command() || runtime.session.skill(NAME)) return debugDocs("another skill has this name");
    const file = docsSkillFile(runtime);
    try {
      writeIfChanged(file, `---\nname: ${NAME}\ndescription: ${DESCRIPTION}\n---\n\n${block}\n`);
    } catch (error) {
      return debugDocs(`cannot write the skill: ${error}`);
    }
    offered = { file, section };
    debugDocs(`offered ${file}`);
    return { skillPaths: [file] };
  });

  return () => {
    loaded ||= offered !== undefined && command()?.sourceInfo.path === offered.file;
    return loaded ? offered?.section : undefined;
  };
}
