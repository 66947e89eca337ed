// How the four tools look in pi's terminal. Whatever a model or a tool wrote passes through `visibleText`.

import type { Theme, ToolRenderers } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { Addon } from "../../host.js";
import { textOf } from "../../text.js";
import { BLANK, clipped, oneRow, prose, stack } from "../../ui/layout.js";
import { beginning, painter, title } from "../../ui/paint.js";
import type { Span } from "../../ui/rows.js";
import { type Details, isDetails, type Step } from "./progress.js";

const COLLAPSED_STEPS = 3;
const COLLAPSED_ROWS = 4;

export interface Todo {
  content: string;
  status: "pending" | "in_progress" | "completed";
  activeForm: string;
}

type Color = Parameters<Theme["fg"]>[0];
type RenderResult = NonNullable<ToolRenderers["renderResult"]>;
type Context = Parameters<RenderResult>[3];

const TODO_LOOKS: Record<Todo["status"], [mark: string, Color]> = {
  pending: ["[ ]", "text"],
  in_progress: ["[>]", "accent"],
  completed: ["[x]", "dim"],
};
const STEP_MARKS = { running: ">", done: "+", failed: "x" };
const STATES: Record<Details["state"], [words: string, Color]> = {
  waiting: ["Waiting for its turn", "dim"],
  running: ["Running", "accent"],
  done: ["Done", "success"],
  partial: ["Unfinished", "warning"],
  failed: ["Failed", "error"],
  stopped: ["Stopped", "warning"],
};

/** Makes rows in one theme. Its methods take any value, because arguments are drawn before they are validated. */
class Painter {
  readonly #addon: Addon;
  readonly #theme: Theme;

  constructor(addon: Addon, theme: Theme) {
    this.#addon = addon;
    this.#theme = theme;
  }

  span(color: Color, text: unknown): Span {
    return painter(this.#addon, this.#theme)(color, typeof text === "string" ? text : "");
  }

  heading(tool: string, subject?: unknown, rest?: unknown): Component {
    const word = (text: unknown): string => (typeof text === "string" ? ` ${beginning(text)}` : "");
    return oneRow(title(this.#theme, tool), this.span("accent", word(subject)), this.span("muted", word(rest)));
  }

  /** All of `text` when the row is expanded, and otherwise its beginning. */
  body(color: Color, text: string, context: Context): Component {
    if (context.expanded) return prose(this.span(color, text));
    const more = oneRow(this.span("dim", `… ${context.keyText("app.tools.expand")} to expand`));
    return clipped(prose(this.span(color, beginning(text))), COLLAPSED_ROWS, more);
  }
}

export function todoLine({ content, status, activeForm }: Todo): string {
  return `${TODO_LOOKS[status][0]} ${status === "in_progress" ? activeForm : content}`;
}

/** The to-do list above the editor, with one row for each item. */
export function todoRows(addon: Addon, theme: Theme, heading: string, todos: Todo[]): Component {
  const paint = new Painter(addon, theme);
  const items = todos.map((todo) => oneRow(paint.span(TODO_LOOKS[todo.status][1], ` ${todoLine(todo)}`)));
  return stack([oneRow(paint.span("muted", ` ${heading}`)), ...items]);
}

function statusRow(paint: Painter, { state, model, calls, tokens, cost }: Details): Component {
  const facts = [
    calls > 0 && `${calls} ${calls === 1 ? "call" : "calls"}`,
    tokens > 0 && `${new Intl.NumberFormat("en", { notation: "compact" }).format(tokens)} tokens`,
    cost > 0 && `$${cost.toFixed(3)}`,
    model,
  ];
  const [words, color] = STATES[state];
  return oneRow(paint.span(color, words), paint.span("dim", ` · ${facts.filter(Boolean).join(" · ")}`));
}

function stepRows(paint: Painter, { kind, text, state = "done", output }: Step, expanded: boolean): Component[] {
  const color = kind === "note" || state === "failed" ? "warning" : "muted";
  const line = paint.span(color, `${kind === "call" ? STEP_MARKS[state] : "·"} ${text}`);
  const showsOutput = output && (expanded || state === "running");
  return [expanded ? prose(line) : oneRow(line), ...(showsOutput ? [oneRow(paint.span("dim", `    ${output}`))] : [])];
}

function recordRows(paint: Painter, { steps, dropped }: Details, expanded: boolean): Component[] {
  const shown = expanded ? steps : steps.slice(-COLLAPSED_STEPS);
  const earlier = dropped + steps.length - shown.length;
  const rows = shown.flatMap((step) => stepRows(paint, step, expanded));
  return earlier > 0 ? [oneRow(paint.span("dim", `… ${earlier} earlier`)), ...rows] : rows;
}

/** Returns the renderers of each of the four tools, by its name. */
export function renderers(addon: Addon): Map<string, ToolRenderers> {
  const call =
    (draw: (paint: Painter, args: Record<string, unknown>, expanded: boolean) => Component) =>
    (args: unknown, theme: Theme, { expanded }: Context): Component =>
      draw(new Painter(addon, theme), (args ?? {}) as Record<string, unknown>, expanded);

  /** Draws a subagent's record, a to-do list, or else the result's text. */
  const renderResult: RenderResult = ({ content, details }, { expanded, isPartial }, theme, context) => {
    const paint = new Painter(addon, theme);
    const text = textOf(content).trim();
    const { list, loaded, answers } = (details ?? {}) as { list?: Todo[]; loaded?: string[]; answers?: object };
    if (isDetails(details)) {
      const record = isPartial || expanded ? recordRows(paint, details, expanded) : [];
      const answer = isPartial ? [] : [BLANK, paint.body("toolOutput", text, context)];
      return stack([statusRow(paint, details), ...record, ...answer]);
    }
    if (context.isError) return paint.body("error", text, context);
    if (list) return stack(list.map((todo) => prose(paint.span(TODO_LOOKS[todo.status][1], todoLine(todo)))));
    if (loaded && !expanded) return oneRow(paint.span("muted", `Loaded ${loaded.join(", ")}`));
    return answers ? prose(paint.span("toolOutput", text)) : paint.body("toolOutput", text, context);
  };

  const agentCall = call((paint, { subagent_type, description, prompt }, expanded) => {
    const heading = paint.heading("Agent", subagent_type ?? "general-purpose", description);
    return expanded ? stack([heading, prose(paint.span("muted", prompt)), BLANK]) : heading;
  });
  return new Map<string, ToolRenderers>([
    ["Agent", { renderCall: agentCall, renderResult }],
    ["Skill", { renderCall: call((paint, { skill, args }) => paint.heading("Skill", skill, args)), renderResult }],
    ["AskUserQuestion", { renderCall: call((paint) => paint.heading("AskUserQuestion")), renderResult }],
    ["TodoWrite", { renderCall: call((paint) => paint.heading("TodoWrite")), renderResult }],
  ]);
}
