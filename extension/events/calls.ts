// Tool calls: hooks, rules, paths and variables on the way in; hooks and skills on the way out.
import type {
  ExtensionAPI,
  ExtensionContext,
  ToolCallEvent,
  ToolCallEventResult,
  ToolResultEvent,
} from "@earendil-works/pi-coding-agent";
import type { Block, EventResponse, Session } from "../../index.js";
import { hooksOf } from "../features/hooks/index.js";
import type { ApplyOverride } from "../features/skills/overrides.js";
import type { Runtime } from "../runtime.js";
import { confirm, runPlan, stopSignal } from "../ui/approval.js";
import { apply } from "./record.js";

type Input = Record<string, unknown>;
type Content = ToolResultEvent["content"];

/** By then pi has sent its request, and the index is built while the model thinks. */
const INDEX_DELAY_MS = 250;

/** The input as JSON. Half of a surrogate pair, which the addon could not read, becomes U+FFFD. */
function toJson(input: object): string {
  const json = JSON.stringify(input);
  if (!json.includes("\\ud")) return json;
  return JSON.stringify(input, (_key, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value));
}

function isGuarded(runtime: Runtime): boolean {
  try {
    return runtime.session.guardsCalls;
  } catch {
    // Skillway did not start, so pi is on its own.
    return false;
  }
}

/** Which part of a result is the file that `block` renders. An earlier extension may have added parts of its own. */
function placeOfFile(content: Content, block: string): number {
  const firstLine = (part: Content[number]): string => (part.type === "text" && /\S.*/.exec(part.text)?.[0]) || "";
  const at = content.map(firstLine).findIndex((line) => line && block.includes(`\n${line}\n`));
  return Math.max(at, 0);
}

function arrange(content: Content, blocks: Block[], notes: string[]): Content {
  const parts = (texts: string[]): Content => texts.map((text) => ({ type: "text", text }));
  const placed = (place: Block["place"]): Content =>
    parts(blocks.filter((block) => block.place === place).map(({ text }) => text));
  const file = blocks.find(({ place }) => place === "instead");
  const output = [...content];
  if (file) output.splice(placeOfFile(content, file.text), 1, ...placed("instead"));
  return [...placed("before"), ...output, ...placed("after"), ...parts(notes)];
}

export function registerCalls(pi: ExtensionAPI, runtime: Runtime, applyOverride: ApplyOverride): void {
  let indexing: Promise<void> | undefined;
  const index = (): Promise<void> =>
    (indexing ??= runtime.session.prepare().catch((error: unknown) => runtime.debug(`indexing failed: ${error}`)));

  /** When each call that has no result yet was let through. */
  const startTimes = new Map<string, number>();

  /** Refuses a call or changes its input. */
  function carryOut(
    event: ToolCallEvent,
    ctx: ExtensionContext,
    session: Session,
    { notices, refusal, inputChanges }: EventResponse,
  ): ToolCallEventResult | undefined {
    for (const notice of notices) runtime.notify(ctx, notice, "warning");
    runtime.debug(`${event.toolName}: ${refusal ?? JSON.stringify(inputChanges)}`);
    if (refusal) return { block: true, reason: refusal, terminate: session.isHalted };
    const input = event.input as Input;
    for (const [key, value] of Object.entries(inputChanges)) {
      if (value === null) delete input[key];
      else input[key] = value;
    }
  }

  /** Does the same once the call's hooks have run and the user has been asked. */
  async function waitAndCarryOut(
    event: ToolCallEvent,
    ctx: ExtensionContext,
    session: Session,
    planned: EventResponse,
  ): Promise<ToolCallEventResult | undefined> {
    const signal = stopSignal(runtime, ctx.signal);
    const response = planned.hooks ? await (await hooksOf(runtime)).run(ctx, session, planned, { signal }) : planned;
    const refused = carryOut(event, ctx, session, response);
    if (refused) return refused;
    const isChanged = planned.hooks && Object.keys(response.inputChanges).length > 0;
    const reason =
      (isChanged ? await faultInInput(event) : undefined) ??
      (response.confirmation && (await confirm(runtime, ctx, response.confirmation, signal)));
    startTimes.set(event.toolCallId, performance.now());
    return reason ? { block: true, reason } : undefined;
  }

  async function faultInInput({ toolName, input }: ToolCallEvent): Promise<string | undefined> {
    const { schemaFault } = await import("../pi/schema.js");
    const fault = schemaFault(input, pi.getAllTools().find(({ name }) => name === toolName)?.parameters ?? {});
    return fault && `A PreToolUse hook gave an invalid input: ${fault}.`;
  }

  pi.on("agent_start", (_event, ctx) => {
    runtime.describeConversation(ctx);
    runtime.ready(ctx);
    indexing = undefined; // pi may have added skills.
    setTimeout(index, INDEX_DELAY_MS).unref();
  });
  runtime.onWorkspaceChange(() => {
    indexing = undefined;
  });

  pi.on("tool_call", (event, ctx) => {
    /** pi blocks a call whose handler throws. That is right only if a rule or a hook might have refused it. */
    function failed(error: unknown): ToolCallEventResult | undefined {
      runtime.debug(`could not check a call: ${error}`);
      if (isGuarded(runtime)) return { block: true, reason: `The hooks and rules could not check this call: ${error}` };
    }
    try {
      runtime.ready(ctx);
      const { session, parent } = runtime.conversationOf(event.parentToolCallId);
      const { toolCallId: id, toolName: name } = event;
      startTimes.set(id, performance.now());
      const response = session.plan({ type: "beforeTool", id, name, input: toJson(event.input), parent });
      if (!response) return;
      if (!response.hooks && !response.confirmation) return carryOut(event, ctx, session, response);
      return waitAndCarryOut(event, ctx, session, response).catch(failed);
    } catch (error) {
      return failed(error);
    }
  });
  pi.on("agent_end", () => startTimes.clear());

  pi.on("tool_result", async (event, ctx) => {
    const output = event.content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
    const { session } = runtime.conversationOf(event.parentToolCallId);
    if (session.couldBeExcerpt(output.length)) await index();
    const truncated = (event.details as { truncation?: { truncated?: boolean } } | undefined)?.truncation?.truncated;
    const id = event.toolCallId;
    let response = session.plan({
      type: "afterTool",
      id,
      output,
      failed: event.isError,
      truncated: truncated === true,
    });
    if (!response) return;
    if (response.hooks) {
      const fields = { duration_ms: Math.round(performance.now() - (startTimes.get(id) ?? performance.now())) };
      const signal = stopSignal(runtime, ctx.signal);
      response = await (await hooksOf(runtime)).run(ctx, session, response, { signal, fields });
    }
    for (const notice of response.notices) runtime.notify(ctx, notice, "warning");
    const rendered = response.plan && (await runPlan(runtime, ctx, response.plan, stopSignal(runtime, ctx.signal)));
    if (runtime.shutdown.aborted) return;
    const { messages: blocks, overrides } = rendered ? apply(runtime, ctx, session, rendered) : response;
    // A skill that a subagent loads does not switch its parent's model.
    for (const override of session === runtime.session ? overrides : []) await applyOverride(ctx, override);
    if (blocks.length + response.notes.length === 0 && response.output === undefined) return;
    for (const note of response.notes) if (note.startsWith("<hook_context")) runtime.textLoaded(ctx, session, note);
    for (const { name } of blocks) runtime.debug(`loaded ${name} with a ${event.toolName} result`);
    if (response.output !== undefined) {
      // The details and the structured content would still hold the text that was replaced.
      return { content: arrange([{ type: "text", text: response.output }], blocks, response.notes), details: {} };
    }
    const content = arrange(event.content, blocks, response.notes);
    // Once the whole file is there, the terminal must not say that it was cut.
    if (truncated && blocks.some(({ place }) => place === "instead")) return { content, details: {} };
    return { content, structuredContent: event.structuredContent };
  });
}
