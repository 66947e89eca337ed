// Makes foreign skills and commands complete like pi's own.
//
// They are not registered as extension commands: pi refuses to queue those, and in print mode it
// exits before the run that one starts. Commands are listed through stand-in prompt templates
// instead, and the `input` event loads the real file before pi would expand a template.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem, AutocompleteProvider } from "@earendil-works/pi-tui";
import type { Completion, Session } from "../index.js";
import type { Runtime } from "./runtime.js";

const FOLDER_PREFIX = "skillway-commands-";
/** RPC clients list skills through pi, which reads a file for each at start-up. */
const MAX_RPC_SKILLS = 100;

/** Tells the session the commands of extensions and the prompt templates, which may change at any time. */
export function reportCommands(pi: ExtensionAPI, session: Session): Session {
  const own = pi
    .getCommands()
    .filter(({ sourceInfo }) => !basename(dirname(sourceInfo.path)).startsWith(FOLDER_PREFIX));
  session.setNativeCommands(own.map(({ name }) => name));
  return session;
}

/** If the real file cannot be loaded, this gives the model the prompt as it was typed. */
function standIn({ name, description, argumentHint }: Completion): string {
  const keys = JSON.stringify({ description, "argument-hint": argumentHint });
  return `---\n${keys}\n---\n/${name} $ARGUMENTS\n`;
}

function withSkills(inner: AutocompleteProvider, skills: () => Completion[]): AutocompleteProvider {
  return {
    triggerCharacters: inner.triggerCharacters,
    applyCompletion: (...args) => inner.applyCompletion(...args),
    shouldTriggerFileCompletion: (...args) => inner.shouldTriggerFileCompletion?.(...args) ?? true,
    async getSuggestions(lines, line, column, options) {
      const found = await inner.getSuggestions(lines, line, column, options);
      const prefix = lines[line]?.slice(0, column) ?? "";
      if (line > 0 || !/^\/[^\s/]*$/.test(prefix)) return found;
      const typed = prefix
        .slice(1)
        .toLowerCase()
        .replace(/^skill:/, "");
      const theirs = found?.prefix === prefix ? found.items : [];
      const ours = skills()
        .filter(({ name }) => name.toLowerCase().includes(typed))
        .map(({ name, description, argumentHint }): AutocompleteItem => {
          return {
            value: name,
            label: name,
            description: argumentHint ? `${argumentHint} — ${description}` : description,
          };
        });
      if (ours.length === 0) return found;
      // Enter takes the first item, so a name that is typed in full must not lose to a looser match.
      const rank = ({ value }: AutocompleteItem): number =>
        `/${value}` === prefix ? 0 : `/${value}`.startsWith(prefix) ? 1 : 2;
      return { prefix, items: [...theirs, ...ours].sort((a, b) => rank(a) - rank(b)) };
    },
  };
}

export function registerCompletion(pi: ExtensionAPI, runtime: Runtime): void {
  let folder: string | undefined;
  const skills = (limit?: number): Completion[] => {
    if (pi.getSettings().enableSkillCommands === false) return [];
    return reportCommands(pi, runtime.session).completions("skill", limit);
  };

  pi.on("session_start", (_event, ctx) => {
    if (ctx.mode !== "tui") return;
    const complete = (): Completion[] => {
      runtime.ready(ctx);
      return skills();
    };
    ctx.ui.addAutocompleteProvider((inner) => withSkills(inner, complete));
  });

  pi.on("resources_discover", (_event, ctx) => {
    if (!ctx.hasUI) return;
    const commands = reportCommands(pi, runtime.session).completions("command");
    const listed = [...commands, ...(ctx.mode === "rpc" ? skills(MAX_RPC_SKILLS) : [])];
    if (listed.length === 0) return;
    try {
      folder = mkdtempSync(join(tmpdir(), FOLDER_PREFIX));
      for (const entry of listed) {
        if (/^[^/]{1,200}$/.test(entry.name)) writeFileSync(join(folder, `${entry.name}.md`), standIn(entry));
      }
    } catch (error) {
      runtime.debug(`some commands will not complete: ${error}`);
    }
    return { promptPaths: folder ? [folder] : [] };
  });

  pi.on("session_shutdown", () => {
    if (folder) rmSync(folder, { recursive: true, force: true });
  });
}
