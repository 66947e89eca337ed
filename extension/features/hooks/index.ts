// Hooks: what the event files call. The rest is loaded only for a user who has a hook.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Runtime } from "../../runtime.js";
import type { Lifecycle } from "./lifecycle.js";

/** The type of the session entry that holds `Session.hookRecord`. */
export const RECORD_TYPE = "skillway-hooks";

const loaders = new WeakMap<Runtime, () => Promise<Lifecycle>>();

/** The hooks of this session. The first call loads their code and starts listening to pi. */
export function hooksOf(runtime: Runtime): Promise<Lifecycle> {
  return loaders.get(runtime)?.() ?? Promise.reject(new Error("hooks are not registered"));
}

function savedRecord(ctx: ExtensionContext): string | undefined {
  const entry = ctx.sessionManager.getEntries().findLast((it) => it.type === "custom" && it.customType === RECORD_TYPE);
  return entry?.type === "custom" && typeof entry.data === "string" ? entry.data : undefined;
}

export function registerHooks(pi: ExtensionAPI, runtime: Runtime): void {
  let lifecycle: Promise<Lifecycle> | undefined;
  const load = (): Promise<Lifecycle> =>
    (lifecycle ??= import("./lifecycle.js").then(({ Lifecycle }) => new Lifecycle(pi, runtime)));
  loaders.set(runtime, load);
  let hasBegun = false;

  /** Starts the `SessionStart` hooks that have not run yet. */
  async function catchUp(ctx: ExtensionContext): Promise<void> {
    if (hasBegun && runtime.session.hasHooks) (await load()).start(ctx, "again");
  }

  pi.on("session_start", async ({ reason }, ctx) => {
    const record = savedRecord(ctx);
    if (record) runtime.session.restoreHookRecord(record);
    hasBegun = true;
    if (!record && !runtime.session.hasHooks) return;
    // `pi --continue` also reports "startup".
    const hasPast = ctx.sessionManager.getBranch().some(({ type }) => type === "message");
    const fresh = reason === "new" ? "cleared" : "new";
    (await load()).start(ctx, reason === "reload" ? "again" : hasPast ? "resumed" : fresh);
  });
  runtime.onWorkspaceChange(catchUp);
  pi.on("input", async (_event, ctx) => {
    // Another process may have allowed an owner, and pi may have added skills that have hooks.
    await catchUp(ctx);
    await (await lifecycle)?.started(ctx);
  });

  pi.on("session_shutdown", async ({ reason }, ctx) => {
    if (!hasBegun) return;
    if (reason !== "reload") {
      const quit = ctx.mode === "tui" ? "prompt_input_exit" : "other";
      const why = reason === "quit" ? quit : reason === "new" ? "clear" : "resume";
      const response = runtime.session.plan({ type: "end", reason: why });
      if (response) await (await load()).end(ctx, response);
    }
    (await lifecycle)?.transcripts.remove();
  });
}
