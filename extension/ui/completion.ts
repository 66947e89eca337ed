// Makes foreign skills and commands complete in pi's terminal, like its own.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem, AutocompleteProvider } from "@earendil-works/pi-tui";
import type { Completion } from "../../index.js";
import { reportCommands } from "../pi/stand-ins.js";
import type { Runtime } from "../runtime.js";

const SKILL = "skill:";

const bare = (name: string): string => (name.startsWith(SKILL) ? name.slice(SKILL.length) : name);

function hasInOrder(name: string, letters: string): boolean {
  let at = 0;
  return [...letters].every((letter) => {
    at = name.indexOf(letter, at) + 1;
    return at > 0;
  });
}

/** Scores how well a name fits what was typed. An exact match is 0, and lower scores are listed first. */
function distance(name: string, typed: string): number {
  const isOfKind = name.startsWith(SKILL) || !typed.startsWith(SKILL);
  const fits = [
    name === typed,
    name.startsWith(typed),
    isOfKind && bare(name).startsWith(bare(typed)),
    isOfKind && hasInOrder(bare(name), bare(typed)),
  ];
  return fits.includes(true) ? fits.indexOf(true) : Number.MAX_SAFE_INTEGER;
}

function item({ name, description, argumentHint }: Completion): AutocompleteItem {
  return { value: name, label: name, description: argumentHint ? `${argumentHint} — ${description}` : description };
}

function extend(inner: AutocompleteProvider, all: () => Completion[][]): AutocompleteProvider {
  return {
    triggerCharacters: inner.triggerCharacters,
    applyCompletion: (...args) => inner.applyCompletion(...args),
    shouldTriggerFileCompletion: (...args) => inner.shouldTriggerFileCompletion?.(...args) ?? true,
    async getSuggestions(lines, line, column, options) {
      const found = await inner.getSuggestions(lines, line, column, options);
      const prefix = lines[line]?.slice(0, column) ?? "";
      if (line > 0 || !/^\/[^\s/]*$/.test(prefix)) return found;
      const rank = ({ value }: AutocompleteItem): number =>
        distance(value.toLowerCase(), prefix.slice(1).toLowerCase());
      // A plugin's skill has a short and a qualified name. Only the one that fits better is listed.
      const ours = all()
        .flatMap((names) => names.map(item).sort((a, b) => rank(a) - rank(b))[0] ?? [])
        .filter((candidate) => rank(candidate) < Number.MAX_SAFE_INTEGER);
      if (ours.length === 0) return found;
      const ranked = [...(found?.prefix === prefix ? found.items : []), ...ours].map((it) => ({ it, at: rank(it) }));
      return { prefix, items: ranked.sort((a, b) => a.at - b.at).map(({ it }) => it) };
    },
  };
}

export function registerCompletion(pi: ExtensionAPI, runtime: Runtime): void {
  pi.on("session_start", (_event, ctx) => {
    if (ctx.mode !== "tui") return;
    function groups(): Completion[][] {
      const session = reportCommands(pi, runtime.ready(ctx));
      const skills = pi.getSettings().enableSkillCommands === false ? [] : session.completionGroups("skill");
      return [...session.completionGroups("command"), ...skills];
    }
    ctx.ui.addAutocompleteProvider((inner) => extend(inner, groups));
  });
}
