// Opens the Session with what is known of how pi was started.
import { realpathSync } from "node:fs";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Session, SessionOptions } from "../../index.js";
import type { Addon } from "../host.js";
import { readLaunch } from "./launch.js";
import type { LoaderOptions } from "./sdk.js";

/** The workspaces whose projects were trusted when their last session ended. The set outlives a reload. */
const TRUSTED_BEFORE = Symbol.for("skillway.trustedWorkspaces");
const shared = globalThis as { [TRUSTED_BEFORE]?: Set<string> };
shared[TRUSTED_BEFORE] ??= new Set();
const trustedBefore = shared[TRUSTED_BEFORE];

/** Whether this process is pi's own command. Otherwise a program embeds pi, and `argv` is that program's. */
export function isPiCommand(): boolean {
  if (/^pi(-rpc)?$/.test(process.title)) return true;
  try {
    // Another extension may have changed the title.
    return /pi-coding-agent\/dist\/(bundle\/)?(cli|rpc-entry)\.js$/.test(realpathSync(process.argv[1] ?? ""));
  } catch {
    return false;
  }
}

/** Other extensions may set variables while they load, so the variables are part of what has to be the same. */
const keyOf = (options: SessionOptions): string => JSON.stringify([options, process.env]);

const commandOptions = (workspace: string, projectTrusted: boolean, reason: string): SessionOptions => ({
  workspace,
  pi: {
    ...readLaunch(process.argv.slice(2)),
    projectTrusted,
    // An extension may start a session of its own in another folder, and pi asks nobody about that one.
    trustedByDefault: reason === "startup" && workspace !== process.cwd(),
    undecidedBefore: reason === "reload" && !trustedBefore.has(workspace),
  },
});

function sdkOptions(pi: ExtensionAPI, ctx: ExtensionContext, loader: LoaderOptions): SessionOptions {
  const { shellPath, shellCommandPrefix } = pi.getSettings();
  return {
    workspace: ctx.cwd,
    configDir: loader.agentDir,
    pi: {
      projectTrusted: ctx.isProjectTrusted(),
      trustedByDefault: true,
      noSkills: loader.noSkills,
      noExtensions: loader.noExtensions,
      noContextFiles: loader.noContextFiles,
      skills: loader.additionalSkillPaths,
      extensions: loader.additionalExtensionPaths,
      shellPath,
      shellPrefix: shellCommandPrefix,
    },
  };
}

/** Opens the session, for the reason that pi's `session_start` gives. */
export type Opener = (ctx: ExtensionContext, reason: string) => Promise<Session>;

/** `loader` is given only under pi's SDK. */
export function opener(pi: ExtensionAPI, addon: Addon, loader: (() => LoaderOptions) | undefined): Opener {
  if (loader) return (ctx) => addon.Session.open(sdkOptions(pi, ctx, loader()));

  // Skills are found while pi finishes starting, on a guess at its workspace and its verdict.
  const guess = commandOptions(process.cwd(), true, "startup");
  let headStart: { key: string; session: Promise<Session> } | undefined = {
    key: keyOf(guess),
    session: addon.Session.open(guess),
  };
  headStart.session.catch(() => {}); // The error is reported if this session turns out to be needed.

  return async (ctx, reason) => {
    const { cwd } = ctx;
    const [options, early] = [commandOptions(cwd, ctx.isProjectTrusted(), reason), headStart];
    headStart = undefined;
    const session = await (early?.key === keyOf(options) ? early.session : addon.Session.open(options));
    pi.on("session_shutdown", () => {
      if (session.trust() === "trusted") trustedBefore.add(cwd);
      else trustedBefore.delete(cwd);
    });
    return session;
  };
}
