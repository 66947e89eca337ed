// The tool's rows in pi's terminal.
import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { Addon } from "../../host.js";
import { BLANK, clipped, oneRow, prose, stack } from "../../ui/layout.js";
import { beginning, type Paint, painter, title } from "../../ui/paint.js";
import { type Details, footer } from "./result.js";
import type { PARAMETERS, Params } from "./schema.js";

const COLLAPSED_PROMPT_ROWS = 2;
const COLLAPSED_STEPS = 6;
const COLLAPSED_ANSWER_ROWS = 10;

type Renderers = Pick<ToolDefinition<typeof PARAMETERS, Details>, "renderCall" | "renderResult">;

export function renderers(addon: Addon): Renderers {
  return {
    renderCall(args, theme, { expanded }) {
      const paint = painter(addon, theme);
      // The arguments are still arriving, and have not been validated.
      const { prompt, model, mode, thinking, sessionId, cwd } = (args ?? {}) as Partial<Params>;
      const options = [model, mode, thinking, sessionId && "continued", cwd].filter((v) => v && typeof v === "string");
      const heading = oneRow(title(theme, "AskClaude "), paint("accent", beginning(options.join(" · "))));
      if (typeof prompt !== "string") return heading;
      if (expanded) return stack([heading, prose(paint("muted", prompt.trim()))]);
      const start = prose(paint("muted", beginning(prompt.trim())));
      return stack([heading, clipped(start, COLLAPSED_PROMPT_ROWS, oneRow(paint("dim", "…")))]);
    },

    renderResult({ content, details }, { expanded, isPartial }, theme, context) {
      const paint = painter(addon, theme);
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

function stepRows(paint: Paint, { steps = [], stepCount = 0 }: Details, expanded: boolean): Component[] {
  const shown = expanded ? steps : steps.slice(-COLLAPSED_STEPS);
  const lines = shown.map((line) => {
    const span = paint(/^(tool error|retrying|skipped)/.test(line) ? "warning" : "muted", line);
    return expanded ? prose(span) : oneRow(span);
  });
  if (stepCount > shown.length) lines.unshift(oneRow(paint("dim", `… ${stepCount - shown.length} earlier`)));
  return lines.length > 0 ? [BLANK, ...lines] : [];
}
