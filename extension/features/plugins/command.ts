// Runs the `skillway plugin` command line inside pi.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { PluginCommandResult } from "../../../index.js";
import type { Runtime } from "../../runtime.js";
import { oneRow, stack } from "../../ui/layout.js";
import { painter } from "../../ui/paint.js";
import { settleAutomation } from "../automation/index.js";

const STATUS_KEY = "skillway-plugin";
const ABORTED = 130;
/** pi pads a notice by one column on each side. */
const MARGIN_COLUMNS = 2;

type Work = (onProgress: (step: string) => void, signal: AbortSignal) => Promise<PluginCommandResult>;

/** Shows the current step in place of the editor, where Escape cancels the work. */
async function withProgressRow(runtime: Runtime, ctx: ExtensionContext, work: Work): Promise<PluginCommandResult> {
  const cancelled = new AbortController();
  let step = "Working…";
  let redraw = (): void => {};
  const running = work(
    (next) => {
      step = next;
      redraw();
    },
    AbortSignal.any([cancelled.signal, runtime.shutdown]),
  );
  await ctx.ui.custom<void>((tui, theme, keybindings, done) => {
    const paint = painter(runtime.addon, theme);
    redraw = () => tui.requestRender();
    running.then(
      () => done(),
      () => done(),
    );
    return {
      render: (width) =>
        stack([oneRow(paint("accent", ` ${step}`)), oneRow(paint("dim", " esc cancel"))]).render(width),
      handleInput: (data) => keybindings.matches(data, "tui.select.cancel") && cancelled.abort(),
      invalidate() {},
    };
  });
  return running;
}

async function withStatus(runtime: Runtime, ctx: ExtensionContext, work: Work): Promise<PluginCommandResult> {
  let isRunning = true;
  const show = (step?: string): void => {
    if (isRunning && !runtime.shutdown.aborted) ctx.ui.setStatus(STATUS_KEY, step);
  };
  try {
    return await work(show, runtime.shutdown);
  } finally {
    show();
    isRunning = false;
  }
}

export async function runPluginCommand(runtime: Runtime, ctx: ExtensionContext, words: string): Promise<void> {
  const columns = ctx.mode === "tui" ? Math.max(process.stdout.columns - MARGIN_COLUMNS, 1) : undefined;
  const work: Work = (onProgress, signal) => runtime.session.runPluginCommand(words, columns, onProgress, signal);
  const { status, text, changes } = await (ctx.mode === "tui" ? withProgressRow : withStatus)(runtime, ctx, work);
  const shown = text
    .trimEnd()
    .replace(/^error: /, "")
    .replaceAll("skillway plugin", "/plugin")
    .replace(/skillway (?=enable|disable)/g, "/plugin ");
  if (status === ABORTED) runtime.notify(ctx, "Cancelled.");
  else runtime.notify(ctx, shown, status === 0 ? "info" : "error");
  if (!changes || runtime.shutdown.aborted) return;
  await runtime.refresh(ctx);
  await settleAutomation(runtime, ctx);
}
