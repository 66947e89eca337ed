// Draws the browser: a filter, the list, a preview of the selected row, and the keys.
import { homedir } from "node:os";
import type { Component } from "@earendil-works/pi-tui";
import type { GroupedPart, PartGroup } from "../../../index.js";
import { BLANK, clipped, oneRow, prose, stack } from "../../ui/layout.js";
import type { Paint } from "../../ui/paint.js";
import type { List, Row } from "./list.js";

/** The rows that pi's footer and the browser's frame take. */
const OTHER_ROWS = 11;
const MAX_LIST_ROWS = 18;
const MAX_PREVIEW_ROWS = 8;
const MAX_SUMMARY_ROWS = 3;
/** The share of the width that a name may take. */
const NAME_SHARE = 0.45;
const MAX_NAME_COLUMNS = 34;
const KIND_COLUMNS = "command".length;

export interface Screen {
  list: List;
  paint: Paint;
  /** The height of the terminal. */
  height: number;
  /** What each key does on the selected row. */
  keys: string[];
  /** Why the last key did nothing. */
  message?: string;
  /** The beginning of a skill's or command's own text. */
  textOf(part: GroupedPart): string | null;
}

const padded = (text: string, columns: number): string =>
  text.length > columns ? `${text.slice(0, columns - 1).toWellFormed()}…` : text.padEnd(columns);

function heading({ list, paint }: Screen, group: PartGroup, isSelected: boolean, columns: number): Component {
  const colour = group.needsAttention ? "warning" : "muted";
  return oneRow(
    paint("accent", isSelected ? "> " : "  "),
    paint("dim", list.isOpen(group) ? "- " : "+ "),
    paint(isSelected ? "accent" : group.unused ? "dim" : "mdHeading", `${padded(group.name, columns)}  `),
    paint(colour, group.shortfall ?? group.contents),
  );
}

function partRow({ paint }: Screen, part: GroupedPart, isSelected: boolean, columns: number): Component {
  const state = part.works ? (part.pinned ? "pinned  " : "") : `${part.state}  `;
  return oneRow(
    paint("accent", isSelected ? ">     " : "      "),
    paint(isSelected ? "accent" : part.works ? "text" : "dim", `${padded(part.name, columns - 2)}  `),
    paint("dim", `${part.kind.padEnd(KIND_COLUMNS)}  `),
    paint(part.works ? "success" : part.needsAttention ? "warning" : "muted", state),
    paint("muted", part.summary),
  );
}

function preview(screen: Screen, { group, part }: Row): Component {
  const { paint } = screen;
  const paragraphs = (...all: [Parameters<Paint>[0], string | null | undefined][]): Component[] =>
    all.flatMap(([colour, text]) => (text ? [prose(paint(colour, text))] : []));
  if (!part) {
    return stack(
      paragraphs(
        ["accent", `${group.name}: ${group.origin}`],
        ["warning", group.unused ?? group.shortfall],
        ["muted", group.contents],
        ["text", group.description],
      ),
    );
  }
  const file = part.file.startsWith(`${homedir()}/`) ? `~${part.file.slice(homedir().length)}` : part.file;
  return stack([
    oneRow(paint("accent", part.fullName ?? part.name), paint("muted", `  ${part.kind}, ${part.state}`)),
    ...paragraphs(["warning", part.explanation]),
    clipped(stack(paragraphs(["text", part.summary])), MAX_SUMMARY_ROWS, stack([])),
    oneRow(paint("dim", file)),
    ...paragraphs(["muted", screen.textOf(part)?.replace(/\n\s*\n/g, "\n")]),
  ]);
}

/** Packs the key hints into as few rows as fit. */
function packed(hints: string[], width: number): string[] {
  const rows: string[] = [];
  for (const hint of hints) {
    const longer = `${rows.at(-1)} · ${hint}`;
    if (rows.length > 0 && longer.length < width - 2) rows[rows.length - 1] = longer;
    else rows.push(hint);
  }
  return rows;
}

/** Cuts or pads to `count` rows, so that the screen does not jump as the cursor moves. */
const exactly = (count: number, rows: readonly string[]): string[] =>
  Array.from({ length: count }, (_, at) => rows[at] ?? "");

export function draw(screen: Screen, width: number): string[] {
  const { list, paint } = screen;
  const room = Math.max(screen.height - OTHER_ROWS, 4);
  const previewRows = Math.min(Math.floor(room / 2.5), MAX_PREVIEW_ROWS);
  const allRows = list.groups.reduce((rows, { parts }) => rows + parts.length + 1, 1);
  const listRows = Math.min(room - previewRows, MAX_LIST_ROWS, allRows);
  const first = Math.max(0, Math.min(list.cursor - Math.floor(listRows / 2), list.rows.length - listRows));
  const columns = Math.max(Math.min(Math.floor(width * NAME_SHARE), MAX_NAME_COLUMNS), 4);
  const rows = list.rows.slice(first, first + listRows).map(({ group, part }, at) => {
    const isSelected = first + at === list.cursor;
    return part ? partRow(screen, part, isSelected, columns) : heading(screen, group, isSelected, columns);
  });
  if (rows.length === 0) rows.push(oneRow(paint("muted", "  Nothing matches.")));

  const [line, colour] = paint("border", "─".repeat(width));
  const rule = colour?.(line) ?? line;
  const position = list.rows.length > 0 ? `  ${list.cursor + 1}/${list.rows.length}` : "";
  const title = oneRow(
    paint("accent", "Skills and plugins"),
    paint("dim", `${position}  `),
    list.filter ? paint("text", `${list.filter}_`) : paint("dim", "type to filter"),
  );
  const hints = packed(screen.keys, width).map((row) => oneRow(paint("dim", row)));
  const footer = screen.message ? prose(paint("warning", screen.message)) : stack(hints);
  const indented = (part: Component): string[] => part.render(Math.max(width - 2, 1)).map((row) => ` ${row}`);
  const shown = list.selected ? preview(screen, list.selected) : BLANK;
  return [
    rule,
    ...indented(title),
    ...exactly(listRows, stack(rows).render(width)),
    rule,
    ...exactly(previewRows, indented(shown)),
    "",
    ...exactly(2, indented(footer)),
  ].map((row) => (width < 4 ? "" : row));
}
