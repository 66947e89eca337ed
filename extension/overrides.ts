// A skill's `model` and `thinking`, in force until the run settles.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Override } from "../index.js";
import type { Runtime } from "./runtime.js";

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
const LEVELS: readonly Level[] = ["off", "minimal", "low", "medium", "high", "xhigh", "max"];
const BYTES_PER_TOKEN = 4;

const idOf = ({ provider, id }: ModelId): ModelId => ({ provider, id });
const same = (a: ModelId | undefined, b: ModelId): boolean => a?.provider === b.provider && a.id === b.id;

/** `provider/id`, or else an id or a short name within the current provider, where the newest wins. */
function findModel(ctx: ExtensionContext, wanted: string): Model | undefined {
  const name = wanted.replace(/\[\w+\]$/, "").toLowerCase(); // Claude Code writes a context size as `sonnet[1m]`.
  const all = ctx.modelRegistry.getAll();
  const own = all.filter((model) => model.provider === ctx.model?.provider);
  const exact =
    all.find(({ provider, id }) => `${provider}/${id}`.toLowerCase() === name) ??
    own.find(({ id }) => id.toLowerCase() === name);
  const version = ({ id }: Model): string => (id.replace(/\d{8}.*/, "").match(/\d+/g) ?? []).join(".");
  const newestFirst = (a: Model, b: Model): number =>
    version(b).localeCompare(version(a), "en", { numeric: true }) || a.id.length - b.id.length;
  const named = own.filter(({ id }) =>
    id
      .toLowerCase()
      .split(/[^a-z0-9]+/)
      .includes(name),
  );
  return exact ?? named.sort(newestFirst)[0];
}

/** As with pi's `--model`, a name may end in `:level`. The skill's own `thinking` wins over that. */
function splitLevel(ctx: ExtensionContext, override: Override): Override {
  const [, model, level] = /^(.+):(\w+)$/.exec(override.model ?? "") ?? [];
  if (!LEVELS.some((known) => known === level) || findModel(ctx, `${model}:${level}`)) return override;
  return { ...override, model, thinking: override.thinking ?? level };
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

  /** Returns why the model cannot be used, if it cannot. */
  async function switchModel(ctx: ExtensionContext, name: string, bytes: number): Promise<string | undefined> {
    const model = findModel(ctx, name);
    if (!model) return `no model is called "${name}"`;
    if (same(ctx.model, model)) return undefined;
    const tokens = (ctx.getContextUsage()?.tokens ?? 0) + bytes / BYTES_PER_TOKEN;
    if (tokens > model.contextWindow) return `the conversation is too large for the context window of "${name}"`;
    return (await setModel(model)) ? undefined : `there are no credentials for "${name}"`;
  }

  /** What the user would be on without any skill. A switch of their own since then stands. */
  function baseline(ctx: ExtensionContext): { model: ModelId | undefined; level: Level } {
    const level = pi.getThinkingLevel();
    return {
      model: undo.model && same(ctx.model, undo.model.to) ? undo.model.from : ctx.model,
      level: undo.thinking?.to === level ? undo.thinking.from : level,
    };
  }

  async function apply(ctx: ExtensionContext, { skill, model, thinking, addedBytes }: Override): Promise<void> {
    const skip = (cause: string): void => {
      if (ctx.hasUI) runtime.notify(ctx, `Skipped an override of ${skill}: ${cause}.`, "warning");
    };
    const base = baseline(ctx);
    let level = pi.getThinkingLevel();
    const refusal = model && (await switchModel(ctx, model, addedBytes));
    if (refusal) skip(refusal);
    const wanted = LEVELS.find((known) => known === thinking);
    if (wanted) level = wanted;
    else if (thinking) skip(`"${thinking}" is not a thinking level (${LEVELS.join(", ")})`);
    if (!wanted && (!model || refusal)) return;
    pi.setThinkingLevel(level); // After the model, because a switch resets the level.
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
    last = last
      .then(() => apply(ctx, splitLevel(ctx, override)))
      .catch((error: unknown) => runtime.debug(`override failed: ${error}`));
    return last;
  };
}
