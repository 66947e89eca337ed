// Colours text for a tool's rows. Whatever a model or a skill wrote passes through `visibleText` first.
import type { Theme } from "@earendil-works/pi-coding-agent";
import type { Addon } from "../host.js";
import type { Span } from "./rows.js";

/** More than the collapsed rows of any terminal hold. */
const COLLAPSED_CHARS = 8000;

export type Paint = (color: Parameters<Theme["fg"]>[0], text: string) => Span;

/** Returns a function that colours text, and makes its control characters visible. */
export function painter(addon: Addon, theme: Theme): Paint {
  return (color, text) => [addon.visibleText(text.replaceAll("\r\n", "\n")), (run) => theme.fg(color, run)];
}

/** Styles a tool's name as pi styles those of its own tools. */
export function title(theme: Theme, text: string): Span {
  return [text, (run) => theme.fg("toolTitle", theme.bold(run))];
}

/** Returns as much of `text` as a collapsed row could show, so that a huge text is cheap to draw. */
export function beginning(text: string): string {
  return text.slice(0, COLLAPSED_CHARS);
}
