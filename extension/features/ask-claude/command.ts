// /claude: a picker in the terminal UI, and a status everywhere else.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { ClaudeSettings } from "../../../index.js";
import type { Host } from "../../host.js";
import { loadSettings } from "./project.js";

const LABELS = {
  defaultModel: "Default model",
  defaultMode: "Default mode",
  defaultEffort: "Default effort",
  allowFullMode: "Allow full mode",
} as const;

type Key = keyof typeof LABELS;

const KEYS = Object.keys(LABELS) as Key[];
const OTHER_MODEL = "another model id…";
const DONE = "Done";
const MEANINGS: Record<string, string> = {
  full: "edit files and run commands, without asking",
  read: "read, search and use the web",
  none: "no tools",
};

export async function claudeCommand(host: Host, ctx: ExtensionContext): Promise<void> {
  if (ctx.mode === "tui") return pick(host, ctx);
  const { settings } = await loadSettings(host, ctx);
  const values = KEYS.map((key) => `  ${key}: ${settings[key]} (${settings.sources[key] ?? "default"})`);
  host.notify(ctx, ["AskClaude", ...values, `  ${cliStatus(host)}`, ...settings.warnings].join("\n"));
}

function cliStatus({ addon }: Host): string {
  try {
    const program = addon.findClaude(process.env);
    return `CLI: ${program ?? "not found. Run `npm install -g @anthropic-ai/claude-code`, or set CLAUDE_BIN."}`;
  } catch (error) {
    return `CLAUDE_EXTRA_ARGS: ${(error as Error).message}`;
  }
}

async function pick(host: Host, ctx: ExtensionContext): Promise<void> {
  let outcome: string[] = [];
  for (;;) {
    const { settings, files } = await loadSettings(host, ctx);
    const options = KEYS.map((key) => {
      const scope = files.project && settings.sources[key] === files.project ? " (project)" : "";
      return `${LABELS[key].padEnd(17)}${settings[key]}${scope}`;
    });
    const title = host.addon.visibleText(["AskClaude", cliStatus(host), ...settings.warnings, ...outcome].join("\n"));
    const key = KEYS[options.indexOf((await ctx.ui.select(title, [...options, DONE])) ?? DONE)];
    if (!key) return;
    const value = await pickValue(ctx, key, settings);
    if (!value) continue;
    try {
      outcome = [`Saved ${key} in ${host.addon.saveClaudeSetting(files, key, value).join(" and ")}`];
    } catch (error) {
      outcome = [`Not saved: ${(error as Error).message}`];
    }
  }
}

async function pickValue(ctx: ExtensionContext, key: Key, settings: ClaudeSettings): Promise<string | undefined> {
  if (key === "allowFullMode") return `${!settings.allowFullMode}`;
  const offered = (settings.choices[key] ?? []).filter((value) => value !== "full" || settings.allowFullMode);
  // The cursor starts on the first option, so that Enter changes nothing by accident.
  const values = [...new Set([settings[key], ...offered, ...(key === "defaultModel" ? [OTHER_MODEL] : [])])];
  const options = values.map((value, index) => {
    const meaning = key === "defaultMode" ? `: ${MEANINGS[value]}` : "";
    return `${value}${meaning}${index === 0 ? " (current)" : ""}`;
  });
  const value = values[options.indexOf((await ctx.ui.select(LABELS[key], options)) ?? "")];
  if (value === OTHER_MODEL) return ctx.ui.input("Model id", "claude-sonnet-5");
  return value === settings[key] ? undefined : value;
}
