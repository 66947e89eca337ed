// Runs the calls of the Agent and Skill tools, and keeps the subagents that they start within their limits.
import type { ExtensionAPI, ExtensionToolContext } from "@earendil-works/pi-coding-agent";
import type { Assignment, Session } from "../../../index.js";
import type { Runtime } from "../../runtime.js";
import type { ApplyOverride } from "../skills/overrides.js";
import { Slots } from "./slots.js";
import { load, Subagent, type Task } from "./subagent.js";
import { failure, Lender, type Outcome } from "./toolbox.js";

/**
 * How many subagents of one level run at once. Further ones wait. Each level has its own places, so a
 * subagent never waits for a place that its parent holds.
 */
const MAX_RUNNING_PER_LEVEL = 8;
/** How many subagents may start, in all, below one subagent of the main conversation. */
const MAX_DESCENDANTS = 32;

export interface AgentParams {
  prompt: string;
  subagent_type?: string;
  model?: string;
  effort?: string;
  isolation?: string;
}

export interface SkillParams {
  skill: string;
  args?: string;
}

/** One call of the Agent or Skill tool. */
export interface Call {
  id: string;
  ctx: ExtensionToolContext;
  signal: AbortSignal;
  onUpdate: ((partial: Outcome) => void) | undefined;
}

/** What subagents use of the rest of the extension. */
export interface Services {
  pi: ExtensionAPI;
  runtime: Runtime;
  applyOverride: ApplyOverride;
  /** Offers those of Skillway's four tools that `session` may use. */
  offer(session: Session, tools: string[]): void;
  /** Tells `session` that its model has the tools `present`. */
  describeTools(session: Session, present: string[]): void;
}

/** The parts of pi's API that subagents need and this version of pi lacks. */
function missingApi(ctx: ExtensionToolContext): string[] {
  const api = {
    "ctx.executeTool": ctx.executeTool,
    "ctx.tools": ctx.tools,
    "ctx.modelRegistry.streamSimple": ctx.modelRegistry?.streamSimple,
    "ctx.sessionManager.buildSessionProjection": ctx.sessionManager?.buildSessionProjection,
  };
  return Object.entries(api).flatMap(([name, value]) => (value ? [] : [name]));
}

export class Subagents {
  readonly #services: Services;
  readonly #lender: Lender;
  readonly #running = new Map<Session, Subagent>();
  readonly #slotsByLevel: Slots[] = [];
  readonly #told = new Set<string>();

  constructor(services: Services) {
    this.#services = services;
    this.#lender = new Lender(services.pi);
    // Another extension's tool may call further tools. In a subagent, the agent's limits hold for those too.
    services.pi.on("tool_call", ({ toolName, parentToolCallId }) => {
      const { session } = services.runtime.conversationOf(parentToolCallId);
      if (!this.#running.has(session) || session.toolAccess(toolName) !== "denied") return;
      return { block: true, reason: `This subagent may not use ${toolName}.` };
    });
  }

  async runAgent(call: Call, { prompt, subagent_type, model, effort, isolation }: AgentParams): Promise<Outcome> {
    if (isolation) return failure("Isolation is not supported: a subagent works in this workspace. Nothing was run.");
    if (!prompt.trim()) return failure("The prompt is empty. Nothing was run.");
    const caller = this.#callerOf(call);
    return this.#run(call, caller, caller.assign(subagent_type), { prompt, model, effort });
  }

  async runSkill(call: Call, { skill, args = "" }: SkillParams): Promise<Outcome> {
    const { pi, runtime, applyOverride, describeTools } = this.#services;
    const caller = this.#callerOf(call);
    describeTools(caller, this.#running.get(caller)?.toolbox.names() ?? pi.getActiveTools());
    const { name, plan, fork } = caller.planSkillCall(skill, args);
    if (fork) return this.#run(call, caller, fork, { prompt: plan });

    const { texts, names, overrides } = await load(runtime, call, caller, plan);
    // A skill that a subagent loads does not switch its parent's model.
    for (const override of caller === runtime.session ? overrides : []) await applyOverride(call.ctx, override);
    return { content: texts.map((text) => ({ type: "text", text })), details: { loaded: [name, ...names] } };
  }

  /** The conversation whose model made `call`. pi gives a nested call its parent's id, a slash and a number. */
  #callerOf({ id, ctx }: Call): Session {
    const { runtime } = this.#services;
    runtime.ready(ctx);
    return runtime.conversationOf(id).session;
  }

  async #run(call: Call, caller: Session, assignment: Assignment, task: Task): Promise<Outcome> {
    const { runtime } = this.#services;
    const tellOnce = (notice: string): void => {
      if (!this.#told.has(notice)) runtime.notify(call.ctx, notice, "warning");
      this.#told.add(notice);
    };
    const missing = missingApi(call.ctx);
    if (missing.length > 0) {
      const notice = `Subagents cannot run in this version of pi, which lacks ${missing.join(" and ")}. Update pi and Skillway.`;
      tellOnce(notice);
      return failure(notice);
    }
    const parent = this.#running.get(caller);
    if (parent && ++parent.root.descendants > MAX_DESCENDANTS) {
      return failure(`One subagent's task may start at most ${MAX_DESCENDANTS} further subagents. Nothing was run.`);
    }

    const session = caller.startSubagent(call.id, assignment);
    const setup = { call, session, parent, task, assignment: assignment.details, lender: this.#lender, tellOnce };
    const subagent = new Subagent(this.#services, setup);
    const slots = this.#slotsByLevel[subagent.level] ?? new Slots(MAX_RUNNING_PER_LEVEL);
    this.#slotsByLevel[subagent.level] = slots;
    runtime.subagents.set(call.id, session);
    this.#running.set(session, subagent);
    try {
      return await subagent.run(slots);
    } finally {
      runtime.subagents.delete(call.id);
      this.#running.delete(session);
    }
  }
}
