// Rows of plain text for pi's terminal, in place of pi-tui's `Text` (see host.ts).
import type { Component } from "@earendil-works/pi-tui";

/** A run of text without control characters other than tabs and line feeds, and how to colour it. */
export type Span = readonly [text: string, style?: (text: string) => string];

/** Below this code point no character is wider than one column. */
const FIRST_WIDE_CODE_POINT = 0x1100;

/** Returns a character's width. When in doubt it says 2, because pi exits on a row that is too wide. */
function columnsOf(character: string): number {
  const isThaiOrLaoAm = character === "\u0e33" || character === "\u0eb3";
  return (character.codePointAt(0) ?? 0) < FIRST_WIDE_CODE_POINT && !isThaiOrLaoAm ? 1 : 2;
}

function wrap(spans: readonly Span[], width: number): string[] {
  const rows: string[] = [];
  let row = "";
  let used = 0;
  for (const [text, style = String] of spans) {
    let run = "";
    for (const character of text.replaceAll("\t", "  ")) {
      const columns = columnsOf(character);
      if (character === "\n" || used + columns > width) {
        rows.push(row + style(run));
        [row, run, used] = ["", "", 0];
      }
      if (character === "\n" || columns > width) continue;
      run += character;
      used += columns;
    }
    row += style(run);
  }
  return [...rows, row];
}

/** A component that shows `spans` one after another, wrapped at the terminal's edge. */
export function rows(...spans: Span[]): Component {
  let cached: { width: number; lines: string[] } | undefined;
  return {
    render(width: number): string[] {
      if (cached?.width !== width) cached = { width, lines: wrap(spans, width) };
      return cached.lines;
    },
    invalidate(): void {
      cached = undefined;
    },
  };
}
