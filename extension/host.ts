// What every part of the extension shares.
//
// No file here imports pi at run time, only its types: an import of pi makes pi compile the
// extension with Babel, which about doubles the first start.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

export type Addon = typeof import("../index.js");

export interface Host {
  readonly addon: Addon;
  /** pi's agent folder, usually `~/.pi/agent`. */
  readonly agentDir: string;
  /** Whether the project at `cwd`, the workspace by default, is trusted. It never asks. */
  isTrusted(ctx: ExtensionContext, cwd?: string): boolean;
  /** Like `isTrusted`, but an undecided workspace is put to the user once, because it holds `what`. */
  askTrust(ctx: ExtensionContext, what: string): Promise<boolean>;
  /** Tells the user, in the UI or else on stderr. Control characters are made visible. */
  notify(ctx: ExtensionContext, message: string, level?: "info" | "warning" | "error"): void;
  /** Logs one line when PI_SKILLS_DEBUG is on. */
  debug(message: string): void;
  /** Aborts when the session ends: on quit, reload, or a switch to another session. */
  readonly shutdown: AbortSignal;
}
