// What a project may contribute to a call, given the user's trust in it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { ClaudeSettings, ClaudeSettingsFiles } from "../../index.js";
import type { Host } from "../host.js";

const SETTINGS_FILE = "ask-claude.json";
const CLAUDE_PROJECT_FILES = [".claude/settings.json", ".claude/settings.local.json", ".mcp.json"];
const HOW_TO_TRUST = "The user can trust it with `skillway trust`.";

/** The settings in effect, read afresh so that an edit needs no restart, and the files that count. */
export async function loadSettings(
  host: Host,
  ctx: ExtensionContext,
): Promise<{ settings: ClaudeSettings; files: ClaudeSettingsFiles }> {
  const user = join(host.agentDir, SETTINGS_FILE);
  const project = join(ctx.cwd, ".pi", SETTINGS_FILE);
  const present = project !== user && existsSync(project);
  const trusted = present && (await host.askTrust(ctx, `.pi/${SETTINGS_FILE}`));
  const files = trusted ? { user, project } : { user };
  const settings = host.addon.readClaudeSettings(files);
  if (present && !trusted) settings.warnings.push(`${project} is ignored: the project is not trusted. ${HOW_TO_TRUST}`);
  return { settings, files };
}

/** Whether full mode may load the Claude settings at `cwd`, with a warning if some are withheld. */
export async function claudeProject(
  host: Host,
  ctx: ExtensionContext,
  cwd: string,
): Promise<{ trusted: boolean; warnings: string[] }> {
  const held = CLAUDE_PROJECT_FILES.filter((name) => existsSync(join(cwd, name))).join(", ");
  const trusted = held && cwd === ctx.cwd ? await host.askTrust(ctx, held) : host.isTrusted(ctx, cwd);
  const warning = `Claude ran without ${held}: the project at ${cwd} is not trusted. ${HOW_TO_TRUST}`;
  return { trusted, warnings: held && !trusted ? [warning] : [] };
}
