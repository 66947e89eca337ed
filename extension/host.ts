// What every part of the extension shares.
//
// No file here imports pi at run time, only its types: an import of pi makes pi compile the
// extension with Babel, which about doubles the first start.
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Session } from "../index.js";

export type Addon = typeof import("../index.js");

export interface Host {
  readonly addon: Addon;
  readonly session: Session;
  /** pi's agent folder, usually `~/.pi/agent`. */
  readonly agentDir: string;
  /** Asks the user about the project, which holds `what`, unless that is decided or has been asked before. */
  askTrust(ctx: ExtensionContext, what: string): Promise<void>;
  /** Tells the user, in the UI or else on stderr. Control characters are made visible. */
  notify(ctx: ExtensionContext, message: string, level?: "info" | "warning" | "error"): void;
  /** Logs one line when PI_SKILLS_DEBUG is on. */
  debug(message: string): void;
  /** Aborts when the session ends: on quit, reload, or a switch to another session. */
  readonly shutdown: AbortSignal;
}
