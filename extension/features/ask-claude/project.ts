// Asks about the project when a call of Claude Code would use its files.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { ClaudeSettings, ClaudeSettingsFiles, Delegation } from "../../../index.js";
import type { Host } from "../../host.js";

/** The settings in effect, read afresh so that an edit needs no restart, and the files that count. */
export async function loadSettings(
  host: Host,
  ctx: ExtensionContext,
): Promise<{ settings: ClaudeSettings; files: ClaudeSettingsFiles }> {
  const { awaitingTrust } = host.session.delegationFiles();
  if (awaitingTrust) await host.askTrust(ctx, awaitingTrust);
  const { user, project, warning } = host.session.delegationFiles();
  const settings = host.addon.readClaudeSettings({ user, project });
  if (warning) settings.warnings.push(warning);
  return { settings, files: { user, project } };
}

/** What a call that asks for `mode` may do in `cwd`. */
export async function planDelegation(
  host: Host,
  ctx: ExtensionContext,
  cwd: string,
  mode: Delegation["mode"] | undefined,
): Promise<Delegation> {
  const plan = host.session.planDelegation(cwd, mode);
  if (!plan.awaitingTrust) return plan;
  await host.askTrust(ctx, plan.awaitingTrust);
  return host.session.planDelegation(cwd, mode);
}
