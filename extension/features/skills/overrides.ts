// A skill's `model` and `thinking`, in force until the run settles.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Override, Session } from "../../../index.js";
import type { Runtime } from "../../runtime.js";

export type ApplyOverride = (ctx: ExtensionContext, override: Override) => Promise<void>;
type Model = NonNullable<ExtensionContext["model"]>;
type Level = ReturnType<ExtensionAPI["getThinkingLevel"]>;
type ModelId = Pick<Model, "provider" | "id">;

/** Saved in pi's session, so that a resume can undo what a crash left in force. */
interface Undo {
  version: 1;
  model?: { from: ModelId; to: ModelId };
  thinking?: { from: Level; to: Level };
}

const ENTRY_TYPE = "skillway-override";

const idOf = ({ provider, id }: ModelId): ModelId => ({ provider, id });
const same = (a: ModelId | undefined, b: ModelId): boolean => a?.provider === b.provider && a.id === b.id;

/** What a skill's or an agent's `model` and `thinking` mean among pi's models, while `current` is in use. */
export function chooseModel(
  session: Session,
  ctx: ExtensionContext,
  wish: { model?: string; thinking?: string; usedTokens?: number; addedBytes?: number },
  current: ModelId | undefined = ctx.model,
): { model?: Model; name?: string; thinking?: Level; refusals: string[] } {
  const models = wish.model ? ctx.modelRegistry.getAll() : [];
  const at = models.findIndex((model) => same(current, model));
  const choice = session.chooseModel(wish, models, at < 0 ? undefined : at);
  return { ...choice, model: models[choice.model ?? -1], thinking: choice.thinking as Level | undefined };
}

export function registerOverrides(pi: ExtensionAPI, runtime: Runtime): ApplyOverride {
  let undo: Undo = { version: 1 };
  let switching = false;
  let last: Promise<void> = Promise.resolve();

  function remember(next: Undo): void {
    undo = next;
    pi.appendEntry(ENTRY_TYPE, next);
  }

  async function setModel(model: Model): Promise<boolean> {
    switching = true;
    const switched = await pi.setModel(model).catch(() => false);
    switching = false;
    return switched;
  }

  /** What the user would be on without any skill. A switch of their own since then stands. */
  function baseline(ctx: ExtensionContext): { model: ModelId | undefined; level: Level } {
    const level = pi.getThinkingLevel();
    return {
      model: undo.model && same(ctx.model, undo.model.to) ? undo.model.from : ctx.model,
      level: undo.thinking?.to === level ? undo.thinking.from : level,
    };
  }

  async function apply(ctx: ExtensionContext, override: Override): Promise<void> {
    const [base, level] = [baseline(ctx), pi.getThinkingLevel()];
    const usedTokens = ctx.getContextUsage()?.tokens ?? 0;
    const { model, name, thinking, refusals } = chooseModel(runtime.session, ctx, { ...override, usedTokens });
    const switched = model !== undefined && (same(ctx.model, model) || (await setModel(model)));
    if (model && !switched) refusals.unshift(`there are no credentials for "${name}"`);
    for (const cause of ctx.hasUI ? refusals : []) {
      runtime.notify(ctx, `Skipped an override of ${override.skill}: ${cause}.`, "warning");
    }
    if (!thinking && !switched) return;
    pi.setThinkingLevel(thinking ?? level); // After the model, because a switch resets the level.
    remember({
      version: 1,
      model: base.model && ctx.model && { from: idOf(base.model), to: idOf(ctx.model) },
      thinking: { from: base.level, to: pi.getThinkingLevel() },
    });
  }

  async function restore(ctx: ExtensionContext): Promise<void> {
    if (!undo.model && !undo.thinking) return;
    const base = baseline(ctx);
    const model = base.model && ctx.modelRegistry.find(base.model.provider, base.model.id);
    if (model && !same(ctx.model, model)) await setModel(model);
    pi.setThinkingLevel(base.level);
    remember({ version: 1 });
  }

  pi.on("agent_settled", (_event, ctx) => restore(ctx));
  pi.on("model_select", () => {
    if (!switching && undo.model) remember({ ...undo, model: undefined });
  });
  pi.on("session_start", async (_event, ctx) => {
    const entry = ctx.sessionManager.getBranch().findLast((e) => e.type === "custom" && e.customType === ENTRY_TYPE);
    if (entry?.type === "custom" && entry.data) undo = entry.data as Undo;
    await restore(ctx);
  });

  // Parallel reads finish together, and their switches must not interleave.
  return (ctx, override) => {
    last = last.then(() => apply(ctx, override)).catch((error: unknown) => runtime.debug(`override failed: ${error}`));
    return last;
  };
}
