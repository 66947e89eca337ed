// The `/skills` browser: what its keys do.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { AutomationQuestion, GroupedPart } from "../../../index.js";
import type { Runtime } from "../../runtime.js";
import { painter } from "../../ui/paint.js";
import { readKey } from "./keys.js";
import { List, type Row } from "./list.js";
import { draw } from "./screen.js";

const PAGE_ROWS = 10;
const ALLOW = "Allow";

/** How the screen was left: to type a command, to ask about automation, or for good. */
type Exit = { type: string } | { ask: AutomationQuestion } | undefined;

/** Something that Control and a letter do on one row. `run` resolves to why nothing was saved. */
interface Action {
  letter: string;
  label: string;
  run(): Promise<string | null> | Exit;
}

/** What the user types to invoke this part, if it can be typed. */
function invocation({ kind, fullName, works }: GroupedPart): string | undefined {
  if (works && kind === "skill") return `/skill:${fullName} `;
  return works && kind === "command" ? `/${fullName} ` : undefined;
}

function actionsOn({ session }: Runtime, { group, part }: Row): Action[] {
  const actions: Action[] = [];
  // A part of a plugin that is off, or a part with no switch of its own, stands for its plugin.
  const own = part?.fullName && !group.unused ? { kind: part.kind, name: part.fullName } : undefined;
  const target = own ?? (group.isPlugin ? { kind: "plugin", name: group.name } : undefined);
  if (target) {
    const isOff = own ? part?.state === "switched off" : group.unused !== undefined;
    const label = `switch ${part && !own ? "plugin " : ""}${isOff ? "on" : "off"}`;
    actions.push({ letter: "x", label, run: () => session.saveEnabled(target.kind, target.name, isOff) });
  }
  if (own?.kind === "skill" && part?.works) {
    const label = part.pinned ? "unpin" : "pin";
    actions.push({ letter: "p", label, run: () => session.savePinned(own.name, !part.pinned) });
  }
  const source = (part ? [part] : group.parts).find((it) => it.ownerSource && !it.works)?.ownerSource;
  const question = source && !group.unused ? session.automationQuestionFor(source) : null;
  if (question) actions.push({ letter: "a", label: "allow", run: () => ({ ask: question }) });
  return actions;
}

/** Remembers the last result, because pi draws the screen again on every key and every frame. */
function remembering<In, Out>(compute: (input: In) => Out): (input: In) => Out {
  let last: { input: In; output: Out } | undefined;
  return (input) => {
    if (!last || last.input !== input) last = { input, output: compute(input) };
    return last.output;
  };
}

function show(runtime: Runtime, ctx: ExtensionContext, list: List): Promise<Exit> {
  return ctx.ui.custom<Exit>((tui, theme, keybindings, done) => {
    const actions = remembering((row: Row | undefined) => (row ? actionsOn(runtime, row) : []));
    const textOf = remembering((part: GroupedPart) => runtime.session.previewOf(part.file));
    let message: string | undefined;
    let isSaving = false;

    async function save(saving: Promise<string | null>): Promise<void> {
      isSaving = true;
      try {
        message = (await saving) ?? undefined;
        await runtime.refresh(ctx);
        list.replace(await runtime.session.partGroups());
      } catch (error) {
        message = String(error);
      }
      isSaving = false;
      tui.requestRender();
    }

    function confirm(): void {
      const { group, part } = list.selected ?? {};
      const typed = part && invocation(part);
      if (typed) done({ type: typed });
      else if (group && !part) list.setOpen(!list.isOpen(group));
    }

    function type(data: string): void {
      const { text, control } = readKey(data);
      if (text) list.setFilter(list.filter + text);
      const outcome = isSaving
        ? undefined
        : actions(list.selected)
            .find(({ letter }) => letter === control)
            ?.run();
      if (outcome instanceof Promise) void save(outcome);
      else if (outcome) done(outcome);
    }

    const bound: [Parameters<typeof keybindings.matches>[1], () => unknown][] = [
      ["tui.select.up", () => list.move(-1)],
      ["tui.select.down", () => list.move(1)],
      ["tui.select.pageUp", () => list.move(-PAGE_ROWS)],
      ["tui.select.pageDown", () => list.move(PAGE_ROWS)],
      ["tui.editor.cursorLeft", () => list.setOpen(false)],
      ["tui.editor.cursorRight", () => list.setOpen(true)],
      ["tui.select.confirm", confirm],
      ["tui.select.cancel", () => (list.filter ? list.setFilter("") : done(undefined))],
      ["tui.editor.deleteCharBackward", () => list.setFilter([...list.filter].slice(0, -1).join(""))],
      ["tui.editor.deleteToLineStart", () => list.setFilter("")],
    ];

    function hints(): string[] {
      const { group, part } = list.selected ?? {};
      const opens = group && !part && !list.filter && `enter ${list.isOpen(group) ? "close" : "open"}`;
      return [
        opens || (part && invocation(part) && "enter use"),
        ...actions(list.selected).map(({ letter, label }) => `ctrl+${letter} ${label}`),
        list.filter ? "esc clear" : "esc leave",
      ].filter((hint) => typeof hint === "string");
    }

    return {
      render(width: number): string[] {
        const paint = painter(runtime.addon, theme);
        return draw({ list, paint, height: tui.terminal.rows, keys: hints(), message, textOf }, width);
      },
      handleInput(data: string): void {
        message = undefined;
        const handler = bound.find(([key]) => keybindings.matches(data, key))?.[1] ?? type;
        handler(data);
        tui.requestRender();
      },
      invalidate() {},
    };
  });
}

export async function browse(runtime: Runtime, ctx: ExtensionContext): Promise<void> {
  const list = new List(await runtime.session.partGroups());
  if (list.groups.length === 0) return runtime.notify(ctx, "There are no skills or plugins. `/plugin` installs some.");
  for (let exit = await show(runtime, ctx, list); exit; exit = await show(runtime, ctx, list)) {
    if ("type" in exit) return ctx.ui.setEditorText(runtime.addon.visibleText(exit.type));
    if ((await runtime.choose(ctx, exit.ask.text, [ALLOW, "Not now"], runtime.shutdown)) === ALLOW) {
      const failure = exit.ask.answer(["allow"]);
      if (failure) runtime.notify(ctx, failure, "warning");
      else await runtime.workspaceChanged(ctx);
    }
    if (runtime.shutdown.aborted) return;
    list.replace(await runtime.session.partGroups());
  }
}
