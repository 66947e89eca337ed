// Lists foreign skills and commands to RPC clients, which know only what pi itself has loaded.
//
// They are not registered as extension commands, because pi refuses to queue those. Each gets a stand-in
// prompt template instead, and the `input` event loads the real file before pi would expand that.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Completion, Session } from "../../index.js";
import type { Runtime } from "../runtime.js";

const FOLDER_PREFIX = "skillway-commands-";
/** With more skills than this, only `FEW_SKILLS` are listed, because pi reads a file for each at start-up. */
const MAX_LISTED_SKILLS = 100;
/**
 * With more skills than this, their stand-ins have no frontmatter, which pi takes half a millisecond to parse.
 * pi then shows the first 60 characters of the file as the description.
 */
const FEW_SKILLS = 20;
/** How many stand-ins are written before pi gets its thread back. Waiting for each write takes several times as long. */
const FILES_AT_A_TIME = 100;

/** Tells the session the commands of extensions and the prompt templates, which may change at any time. */
export function reportCommands(pi: ExtensionAPI, session: Session): Session {
  const own = pi
    .getCommands()
    .filter(({ sourceInfo }) => !basename(dirname(sourceInfo.path)).startsWith(FOLDER_PREFIX));
  session.setNativeCommands(own.map(({ name }) => name));
  return session;
}

/** The commands, and the first `limit` skills, that the user can type and pi does not know. */
export function completions(pi: ExtensionAPI, session: Session, limit?: number): [Completion[], Completion[]] {
  const commands = reportCommands(pi, session).completions("command");
  return [commands, pi.getSettings().enableSkillCommands === false ? [] : session.completions("skill", limit)];
}

/** The text of a stand-in. If the real file cannot be loaded, it gives the model the prompt as it was typed. */
function standIn({ name, description, argumentHint }: Completion, brief: boolean): string {
  const keys = (): string => JSON.stringify({ description, "argument-hint": argumentHint });
  const head = brief && !description.startsWith("---") ? description : `---\n${keys()}\n---`;
  return `${head}\n/${name} $ARGUMENTS\n`;
}

export function registerStandIns(pi: ExtensionAPI, runtime: Runtime): void {
  let folder: string | undefined;

  pi.on("resources_discover", async (_event, ctx) => {
    if (ctx.mode !== "rpc") return;
    const [commands, skills] = completions(pi, runtime.session, MAX_LISTED_SKILLS + 1);
    const listed = skills.length > MAX_LISTED_SKILLS ? skills.slice(0, FEW_SKILLS) : skills;
    if (commands.length + skills.length === 0) return;
    try {
      folder = mkdtempSync(join(tmpdir(), FOLDER_PREFIX));
      for (const [at, entry] of [...commands, ...listed].entries()) {
        const brief = at >= commands.length && skills.length > FEW_SKILLS;
        if (/^[^/]{1,200}$/.test(entry.name)) writeFileSync(join(folder, `${entry.name}.md`), standIn(entry, brief));
        if ((at + 1) % FILES_AT_A_TIME === 0) await setImmediate();
      }
    } catch (error) {
      runtime.debug(`some commands will not be listed: ${error}`);
    }
    return { promptPaths: folder ? [folder] : [] };
  });

  pi.on("session_shutdown", () => {
    if (folder) rmSync(folder, { recursive: true, force: true });
  });
}
