// The tool's rows in pi's terminal. Whatever Claude or the model wrote passes through `visible`.
import type { Theme, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { Host } from "../host.js";
import { rows, type Span } from "../rows.js";
import { type Details, footer } from "./result.js";
import type { PARAMETERS, Params } from "./schema.js";

const COLLAPSED_PROMPT_ROWS = 2;
const COLLAPSED_STEPS = 6;
const COLLAPSED_ANSWER_ROWS = 10;
/** More than the collapsed rows of any terminal hold. Cutting first keeps a huge prompt cheap to draw. */
const COLLAPSED_CHARS = 8000;

type Renderers = Pick<ToolDefinition<typeof PARAMETERS, Details>, "renderCall" | "renderResult">;
type Color = Parameters<Theme["fg"]>[0];

export function renderers({ addon }: Host): Renderers {
  const span = (theme: Theme, color: Color, text: string): Span => [
    addon.visibleText(text),
    (run) => theme.fg(color, run),
  ];

  /** `text`, or its first `limit` rows and `more`. */
  function block(theme: Theme, color: Color, text: string, limit: number, more: Span): Component {
    const kept = limit === Infinity ? text : text.slice(0, COLLAPSED_CHARS);
    const all = rows(span(theme, color, kept.replaceAll("\r\n", "\n")));
    return drawn((width) => {
      const lines = all.render(width);
      return lines.length > limit ? [...lines.slice(0, limit), ...rows(more).render(width)] : lines;
    });
  }

  function stepRows(theme: Theme, { steps = [], stepCount = 0 }: Details, expanded: boolean): Component[] {
    const shown = expanded ? steps : steps.slice(-COLLAPSED_STEPS);
    const earlier = stepCount - shown.length;
    const lines = shown.map((line) => {
      const color = /^(tool error|retrying|skipped)/.test(line) ? "warning" : "muted";
      const whole = rows(span(theme, color, line));
      return expanded ? whole : firstRow(whole);
    });
    return earlier > 0 ? [rows(span(theme, "dim", `… ${earlier} earlier`)), ...lines] : lines;
  }

  return {
    renderCall(args, theme, { expanded }) {
      // The arguments are still arriving, and have not been validated.
      const { prompt, model, mode, thinking, sessionId, cwd } = (args ?? {}) as Partial<Params>;
      const options = [model, mode, thinking, sessionId && "continued", cwd].filter((v) => v && typeof v === "string");
      const title: Span = ["AskClaude ", (run) => theme.fg("toolTitle", theme.bold(run))];
      const heading = firstRow(rows(title, span(theme, "accent", options.join(" · ").slice(0, COLLAPSED_CHARS))));
      if (typeof prompt !== "string") return heading;
      const limit = expanded ? Infinity : COLLAPSED_PROMPT_ROWS;
      return stack([heading, block(theme, "muted", prompt.trim(), limit, span(theme, "dim", "…"))]);
    },

    renderResult({ content, details }, { expanded, isPartial }, theme, context) {
      const steps = isPartial || expanded ? stepRows(theme, details ?? {}, expanded) : [];
      if (isPartial) return stack([BLANK, ...steps]);

      const text = content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
      const last = footer(details ?? {});
      const body = last && text.endsWith(last) ? text.slice(0, -last.length) : text;
      const more = span(theme, "dim", `… ${context.keyText("app.tools.expand")} to expand`);
      const limit = expanded ? Infinity : COLLAPSED_ANSWER_ROWS;
      return stack([
        ...(steps.length > 0 ? [BLANK, ...steps] : []),
        BLANK,
        block(theme, context.isError ? "error" : "toolOutput", body.trimEnd(), limit, more),
        ...(last ? [BLANK, rows(span(theme, "dim", last.slice(1, -1)))] : []),
      ]);
    },
  };
}

const BLANK = drawn(() => [""]);

/** pi calls the renderer again when the theme changes, so there is nothing to invalidate. */
function drawn(render: Component["render"]): Component {
  return { render, invalidate() {} };
}

function stack(parts: Component[]): Component {
  return drawn((width) => parts.flatMap((part) => part.render(width)));
}

function firstRow(whole: Component): Component {
  return drawn((width) => {
    const [first = "", second] = whole.render(Math.max(width - 1, 1));
    return [second === undefined || width < 2 ? first : `${first}…`];
  });
}
