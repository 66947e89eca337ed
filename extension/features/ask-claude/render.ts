// The tool's rows in pi's terminal. Whatever Claude or the model wrote passes through `visibleText`.
import type { Theme, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { Addon } from "../../host.js";
import type { Span } from "../../ui/rows.js";
import { BLANK, clipped, oneRow, prose, stack } from "./layout.js";
import { type Details, footer } from "./result.js";
import type { PARAMETERS, Params } from "./schema.js";

const COLLAPSED_PROMPT_ROWS = 2;
const COLLAPSED_STEPS = 6;
const COLLAPSED_ANSWER_ROWS = 10;
/** More than the collapsed rows of any terminal hold. Cutting first keeps a huge prompt cheap to draw. */
const COLLAPSED_CHARS = 8000;

type Renderers = Pick<ToolDefinition<typeof PARAMETERS, Details>, "renderCall" | "renderResult">;
type Paint = (color: Parameters<Theme["fg"]>[0], text: string) => Span;

export function renderers(addon: Addon): Renderers {
  const painter =
    (theme: Theme): Paint =>
    (color, text) => [addon.visibleText(text.replaceAll("\r\n", "\n")), (run) => theme.fg(color, run)];

  return {
    renderCall(args, theme, { expanded }) {
      const paint = painter(theme);
      // The arguments are still arriving, and have not been validated.
      const { prompt, model, mode, thinking, sessionId, cwd } = (args ?? {}) as Partial<Params>;
      const options = [model, mode, thinking, sessionId && "continued", cwd].filter((v) => v && typeof v === "string");
      const title: Span = ["AskClaude ", (run) => theme.fg("toolTitle", theme.bold(run))];
      const heading = oneRow(title, paint("accent", beginning(options.join(" · "))));
      if (typeof prompt !== "string") return heading;
      if (expanded) return stack([heading, prose(paint("muted", prompt.trim()))]);
      const start = prose(paint("muted", beginning(prompt.trim())));
      return stack([heading, clipped(start, COLLAPSED_PROMPT_ROWS, oneRow(paint("dim", "…")))]);
    },

    renderResult({ content, details }, { expanded, isPartial }, theme, context) {
      const paint = painter(theme);
      const steps = isPartial || expanded ? stepRows(paint, details ?? {}, expanded) : [];
      if (isPartial) return stack(steps);

      const text = content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
      const last = footer(details ?? {});
      const said = (last && text.endsWith(last) ? text.slice(0, -last.length) : text).trimEnd();
      const body = prose(paint(context.isError ? "error" : "toolOutput", expanded ? said : beginning(said)));
      const more = oneRow(paint("dim", `… ${context.keyText("app.tools.expand")} to expand`));
      return stack([
        ...steps,
        BLANK,
        expanded ? body : clipped(body, COLLAPSED_ANSWER_ROWS, more),
        ...(last ? [BLANK, prose(paint("dim", last.slice(1, -1)))] : []),
      ]);
    },
  };
}

function beginning(text: string): string {
  return text.slice(0, COLLAPSED_CHARS);
}

function stepRows(paint: Paint, { steps = [], stepCount = 0 }: Details, expanded: boolean): Component[] {
  const shown = expanded ? steps : steps.slice(-COLLAPSED_STEPS);
  const lines = shown.map((line) => {
    const span = paint(/^(tool error|retrying|skipped)/.test(line) ? "warning" : "muted", line);
    return expanded ? prose(span) : oneRow(span);
  });
  if (stepCount > shown.length) lines.unshift(oneRow(paint("dim", `… ${stepCount - shown.length} earlier`)));
  return lines.length > 0 ? [BLANK, ...lines] : [];
}
