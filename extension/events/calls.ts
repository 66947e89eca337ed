// Tool calls on their way in: hooks, rules, paths and variables.
import type {
  ExtensionAPI,
  ExtensionContext,
  ToolCallEvent,
  ToolCallEventResult,
} from "@earendil-works/pi-coding-agent";
import type { EventResponse, Session } from "../../index.js";
import { hooksOf } from "../features/hooks/index.js";
import type { Runtime } from "../runtime.js";
import { confirm, stopSignal } from "../ui/approval.js";

type Input = Record<string, unknown>;

interface RunningCall {
  /** When it was let through. */
  startTime: number;
  /** The session need not hear of a result that is shorter than this. */
  minOutput: number;
}

/** The calls of this run that were let through, by id. */
export type RunningCalls = ReadonlyMap<string, RunningCall>;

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

export function registerCalls(pi: ExtensionAPI, runtime: Runtime): RunningCalls {
  const running = new Map<string, RunningCall>();
  const letThrough = (id: string, minOutput = 0): void =>
    void running.set(id, { startTime: performance.now(), minOutput });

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
    letThrough(event.toolCallId);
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
      const response = session.plan({ type: "beforeTool", id, name, input: toJson(event.input), parent });
      letThrough(id, response ? 0 : session.minOutputToReport(id));
      // What a nested call brings in is added to its parent's result.
      const outer = parent && running.get(parent);
      if (outer) outer.minOutput = 0;
      if (!response) return;
      if (!response.hooks && !response.confirmation) return carryOut(event, ctx, session, response);
      return waitAndCarryOut(event, ctx, session, response).catch(failed);
    } catch (error) {
      return failed(error);
    }
  });
  pi.on("agent_end", () => running.clear());
  return running;
}
