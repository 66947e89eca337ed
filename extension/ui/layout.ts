// Small components on top of `rows`. pi calls a renderer again when the theme changes, so none of
// them has anything to invalidate.
import type { Component } from "@earendil-works/pi-tui";
import { rows, type Span } from "./rows.js";

export const BLANK = drawn(() => [""]);

function drawn(render: Component["render"]): Component {
  return { render, invalidate() {} };
}

export function stack(parts: Component[]): Component {
  return drawn((width) => parts.flatMap((part) => part.render(width)));
}

/** Shows `spans` on one row, cut at the terminal's edge. */
export function oneRow(...spans: Span[]): Component {
  const whole = rows(...spans);
  return drawn((width) => {
    const [first = "", second] = whole.render(Math.max(width - 1, 1));
    return [second === undefined || width < 2 ? first : `${first}…`];
  });
}

/** Shows `whole` if it has at most `limit` rows, and otherwise that many rows and then `more`. */
export function clipped(whole: Component, limit: number, more: Component): Component {
  return drawn((width) => {
    const lines = whole.render(width);
    return lines.length > limit ? [...lines.slice(0, limit), ...more.render(width)] : lines;
  });
}

/** Shows text that wraps between words where it can. */
export function prose([text, style = String]: Span): Component {
  const lines = text.replaceAll("\t", "  ").split("\n");
  let cached: { width: number; rows: string[] } | undefined;
  return drawn((width) => {
    if (cached?.width !== width) {
      cached = { width, rows: lines.flatMap((line) => wrapWords(line, width)).map((row) => style(row)) };
    }
    return cached.rows;
  });
}

function wrapWords(line: string, width: number): readonly string[] {
  // One column cannot hold a wide character, so the loop below would never get past one.
  if (width < 2) return rows([line]).render(width);
  const wrapped: string[] = [];
  let at = 0;
  do {
    const [fits = ""] = rows([line.slice(at, at + 2 * width + 2)]).render(width);
    const cutsAWord = (line[at + fits.length] ?? " ") !== " ";
    const space = cutsAWord ? fits.lastIndexOf(" ") : -1;
    const row = space > 0 ? fits.slice(0, space) : fits;
    wrapped.push(row);
    at += row.length;
    if (line[at] === " ") at++;
  } while (at < line.length);
  return wrapped;
}
