// The rows of the three skill tools in pi's terminal: a few lines each, and everything on request.
import type { ToolRenderers } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import type { Addon } from "../../host.js";
import { oneRow, prose, stack } from "../../ui/layout.js";
import { beginning, type Paint, painter, title } from "../../ui/paint.js";
import { rows } from "../../ui/rows.js";

const COLLAPSED_MATCHES = 5;
const COLLAPSED_OUTPUT_LINES = 5;
const SHORT_FAILURE_CHARS = 400;

type Arguments = Record<string, unknown>;
/** Draws a successful result. `expandHint` says which key shows more. */
type Summary = (text: string, paint: Paint, expandHint: string) => Component[];

interface Row {
  label: string;
  subject: (args: Arguments) => unknown[];
  collapsed: Summary;
  expanded?: Summary;
}

interface Found {
  skills: { name: string; description: string }[];
  warnings: string[];
  pagination: { totalMatched: number };
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Returns nothing if the text is not our JSON, as when another extension has changed the result. */
function parseFound(text: string): Found | undefined {
  try {
    const { skills, warnings, pagination } = JSON.parse(text) as Found;
    return {
      skills: skills.map(({ name, description }) => ({ name: `${name}`, description: `${description}` })),
      warnings: warnings.map(String),
      pagination: { totalMatched: pagination.totalMatched },
    };
  } catch {
    return undefined;
  }
}

const lastLines: Summary = (text, paint, expandHint) => {
  const lines = text.trimEnd().split(/\r?\n/);
  const earlier = lines.length - COLLAPSED_OUTPUT_LINES;
  return [
    ...(earlier > 0 ? [oneRow(paint("dim", `… ${counted(earlier, "earlier line")} · ${expandHint}`))] : []),
    ...lines.slice(-COLLAPSED_OUTPUT_LINES).map((line) => oneRow(paint("toolOutput", beginning(line)))),
  ];
};

const wholeText: Summary = (text, paint) => [prose(paint("toolOutput", text.trimEnd()))];

/** A short failure is a message to read in full. A long one is a script's output, which ends with its status. */
const endOfFailure: Summary = (text, paint, expandHint) =>
  (text.length <= SHORT_FAILURE_CHARS ? wholeText : lastLines)(text, paint, expandHint);

const bestMatches: Summary = (text, paint, expandHint) => {
  const found = parseFound(text);
  if (!found) return lastLines(text, paint, expandHint);
  const shown = found.skills.slice(0, COLLAPSED_MATCHES);
  if (shown.length === 0) return [oneRow(paint("dim", "No skill matches"))];
  const warnings = found.warnings.length > 0 ? [counted(found.warnings.length, "warning")] : [];
  const footer = [`${shown.length} of ${found.pagination.totalMatched}`, ...warnings, expandHint].join(" · ");
  return [
    ...shown.map(({ name, description }) => oneRow(paint("toolOutput", `${name}  `), paint("dim", description))),
    oneRow(paint("dim", footer)),
  ];
};

const allMatches: Summary = (text, paint, expandHint) => {
  const found = parseFound(text);
  if (!found) return wholeText(text, paint, expandHint);
  return [
    ...found.skills.flatMap(({ name, description }) => [
      oneRow(paint("toolOutput", name)),
      prose(paint("dim", description)),
    ]),
    ...found.warnings.map((warning) => prose(paint("warning", warning))),
    oneRow(paint("dim", `${found.skills.length} of ${found.pagination.totalMatched}`)),
  ];
};

const size: Summary = (text, paint, expandHint) => {
  const what = text.startsWith("<skill name=") ? "Loaded" : counted(text.trimEnd().split("\n").length, "line");
  return [oneRow(paint("dim", `${what} · ${expandHint}`))];
};

const ROWS = new Map<string, Row>([
  [
    "get_available_skills",
    { label: "find skills", subject: ({ query }) => [query], collapsed: bestMatches, expanded: allMatches },
  ],
  ["read_skill_file", { label: "read skill", subject: ({ skill, file }) => [skill, file], collapsed: size }],
  [
    "run_skill_script",
    { label: "run skill", subject: ({ skill, script, args }) => [skill, script, args].flat(), collapsed: lastLines },
  ],
]);

/** Returns the renderers of one of the skill tools, or nothing for any other name. */
export function toolRows(addon: Addon, name: string): ToolRenderers | undefined {
  const row = ROWS.get(name);
  if (!row) return undefined;
  return {
    renderCall(args, theme, { expanded }) {
      const paint = painter(addon, theme);
      // The arguments are still arriving, and have not been validated.
      const words = row.subject((args ?? {}) as Arguments).filter((word) => typeof word === "string");
      const heading = title(theme, `${row.label} `);
      if (expanded) return rows(heading, paint("accent", words.join(" ")));
      return oneRow(heading, paint("accent", beginning(words.join(" "))));
    },
    renderResult({ content }, { expanded }, theme, { isError, keyText }) {
      const paint = painter(addon, theme);
      const text = content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
      const expandHint = `${keyText("app.tools.expand")} to expand`;
      if (isError)
        return stack((expanded ? wholeText : endOfFailure)(text, (_, run) => paint("error", run), expandHint));
      return stack((expanded ? (row.expanded ?? wholeText) : row.collapsed)(text, paint, expandHint));
    },
  };
}
