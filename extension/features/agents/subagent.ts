// One subagent, from its first message to the result that its parent gets.

import type { AssignmentDetails, Override, Plan, Session } from "../../../index.js";
import { apply, relevant } from "../../events/record.js";
import type { Runtime } from "../../runtime.js";
import { messageOf } from "../../text.js";
import { runPlan } from "../../ui/approval.js";
import { subagentHooks } from "../hooks/subagent.js";
import { serversReady } from "../mcp/index.js";
import { chooseModel } from "../skills/overrides.js";
import { type Ending, lastWords, runLoop, userMessage } from "./loop.js";
import { type Message, ModelClient, type ThinkingLevel } from "./model.js";
import { type Details, Progress } from "./progress.js";
import type { Slots } from "./slots.js";
import type { Call, Services } from "./subagents.js";
import { systemPromptFor } from "./system-prompt.js";
import { type Lender, type Outcome, Toolbox } from "./toolbox.js";

/** A partial result lists this many of the subagent's last calls, so that the parent knows what may have changed. */
const MAX_REPORTED_CALLS = 20;

const STATES: Record<Ending["kind"], Details["state"]> = {
  done: "done",
  "max-turns": "partial",
  "cut-off": "partial",
  halted: "stopped",
  stopped: "stopped",
  failed: "failed",
};

export interface Task {
  /** A text, or the plan that loads a forked skill. */
  prompt: string | Plan;
  /** These win over the agent's own. */
  model?: string;
  effort?: string;
}

interface Setup {
  call: Call;
  session: Session;
  /** The subagent that started this one, if the main conversation did not. */
  parent: Subagent | undefined;
  assignment: AssignmentDetails;
  task: Task;
  lender: Lender;
  tellOnce(notice: string): void;
}

/** Runs a plan and applies it to `session`. Returns the texts for the model, and the names of the skills that came along. */
export async function load(
  runtime: Runtime,
  { ctx, signal }: Call,
  session: Session,
  plan: Plan,
): Promise<{ texts: string[]; names: string[]; overrides: Override[] }> {
  const rendered = await runPlan(runtime, ctx, plan, signal);
  signal.throwIfAborted();
  const { prompt } = rendered;
  const { messages, overrides } = apply(runtime, ctx, session, rendered);
  const texts = [...(prompt ? [prompt] : []), ...messages.map(({ text }) => text)];
  return { texts, names: messages.map(({ name }) => name), overrides };
}

export class Subagent {
  /** 1 for a subagent of the main conversation. */
  readonly level: number;
  /** The subagent of level 1 that this one is, or is below. */
  readonly root: Subagent;
  /** For a root, how many subagents have been asked for below it. */
  descendants = 0;
  readonly toolbox: Toolbox;
  readonly #services: Services;
  readonly #setup: Setup;
  readonly #thinking: ThinkingLevel;
  readonly #client: ModelClient;
  readonly #progress: Progress;
  readonly #messages: Message[] = [];

  constructor(services: Services, setup: Setup) {
    const { pi } = services;
    const { call, session, parent, assignment, task, lender } = setup;
    const { ctx } = call;
    this.#services = services;
    this.#setup = setup;
    this.level = (parent?.level ?? 0) + 1;
    this.root = parent?.root ?? this;
    const piName = (name: string): string =>
      name === "Task" ? "Agent" : (services.runtime.session.mcpToolName(name) ?? name);
    this.toolbox = new Toolbox({
      pi,
      ctx,
      lender,
      piName,
      access: (tool) => session.toolAccess(tool),
      serversReady: (names) => serversReady(services.runtime, names, call.signal),
    });

    const inherited = parent ? parent.#client.model : ctx.model;
    if (!inherited) throw new Error("No model is selected.");
    const wish = { model: task.model || assignment.model, thinking: task.effort ?? assignment.effort };
    const choice = chooseModel(session, ctx, wish, inherited);
    const chosen = choice.model && ctx.modelRegistry.hasConfiguredAuth(choice.model) ? choice.model : undefined;
    const model = chosen ?? inherited;
    this.#thinking = choice.thinking ?? (parent ? parent.#thinking : pi.getThinkingLevel());
    this.#client = new ModelClient(pi, ctx, model, this.#thinking);
    session.setConversation(ctx.sessionManager.getSessionId(), this.#thinking);

    const report = (details: Details): void => call.onUpdate?.({ content: [], details });
    this.#progress = new Progress(assignment.agent, model.id, this.#client.usage, report);
    if (wish.model && wish.model !== "inherit" && !chosen) {
      this.#progress.add("note", `The model "${wish.model}" is not available, so it runs on ${model.id}.`);
    }
  }

  /** Waits for a place, runs to the end, and returns the result. A failure is a partial result, which still has its cost. */
  async run(slots: Slots): Promise<Outcome> {
    const { signal } = this.#setup.call;
    this.#progress.setState("waiting");
    const ending = await slots
      .run(signal, () => this.#work())
      .catch((error: unknown): Ending => {
        if (signal.aborted) return { kind: "stopped" };
        return { kind: "failed", cause: messageOf(error) };
      });
    this.#progress.setState(STATES[ending.kind]);
    const texts = [this.#report(ending), this.#setup.assignment.note].filter(Boolean);
    return {
      content: [{ type: "text", text: texts.join("\n\n") }],
      details: this.#progress.details,
      usage: this.#client.usage,
      isError: ending.kind === "failed" || ending.kind === "stopped",
      terminate: ending.kind === "halted",
    };
  }

  async #work(): Promise<Ending> {
    const { runtime, offer, describeTools } = this.#services;
    const { call, session, assignment, task, tellOnce } = this.#setup;
    const { ctx, signal } = call;
    this.#progress.setState("running");
    await serversReady(runtime, assignment.tools ?? [], signal);
    if (assignment.tools?.includes("Skill")) offer(session, ["Skill"]);
    describeTools(session, this.toolbox.names());
    const start = session.planSubagentStart();
    for (const notice of start.notices) {
      tellOnce(notice);
      this.#progress.add("note", notice);
    }
    runtime.textLoaded(ctx, session, start.systemPrompt);

    const { prompt } = task;
    const texts = typeof prompt === "string" ? [prompt] : (await load(runtime, call, session, prompt)).texts;
    if (start.plan) texts.push(...(await load(runtime, call, session, start.plan)).texts);
    const named = session.mcpNamesIn([start.systemPrompt, ...texts].join("\n"));
    await serversReady(runtime, named, signal);
    this.toolbox.reveal(named.flatMap((entry) => runtime.session.mcpToolsCoveredBy(entry)));
    const hooks = subagentHooks(runtime, ctx, session);
    const context = await hooks.start(signal);
    for (const text of context) runtime.textLoaded(ctx, session, text);
    this.#messages.push(userMessage(...texts, ...context));
    return runLoop({
      client: this.#client,
      toolbox: this.toolbox,
      progress: this.#progress,
      systemPrompt: systemPromptFor(ctx, session, start, this.toolbox.names()),
      messages: this.#messages,
      maxTurns: assignment.maxTurns,
      signal,
      beforeRequest: () => this.#observe(),
      isHalted: () => session.isHalted,
      beforeStop: (answer) => hooks.stop(answer, this.#messages, signal),
    });
  }

  /** Tells the session which skills and instructions the subagent's context holds. */
  #observe(): void {
    const { session } = this.#setup;
    const parts = this.#messages.flatMap(({ role, content }) => (role === "assistant" ? [] : [content].flat()));
    const texts = parts.map((part) => (typeof part === "object" && part.type === "text" ? part.text : ""));
    session.observe(relevant(session, texts));
  }

  /** The text for the parent's model. */
  #report(ending: Ending): string {
    if (ending.kind === "done") {
      return lastWords(this.#messages.slice(-1)) || "The subagent finished without a reply.";
    }
    const { steps, calls } = this.#progress.details;
    const made = steps.filter(({ kind }) => kind === "call").slice(-MAX_REPORTED_CALLS);
    const lines = made.map(({ text, state }) => `- ${text}${state === "done" ? "" : " (failed)"}`);
    const said = lastWords(this.#messages);
    return [
      `Partial result: the subagent did not finish, because ${this.#cause(ending)}`,
      said ? `It last said:\n${said}` : "It had said nothing.",
      ...(calls > 0
        ? [`Its ${calls > made.length ? `last ${made.length} of ${calls} ` : ""}calls:\n${lines.join("\n")}`]
        : []),
    ].join("\n\n");
  }

  #cause(ending: Ending): string {
    switch (ending.kind) {
      case "failed":
        return `of an error: ${ending.cause}`;
      case "max-turns":
        return `it reached its limit of turns (maxTurns: ${this.#setup.assignment.maxTurns}).`;
      case "cut-off":
        return "its reply reached the model's limit on output or context.";
      case "halted":
        return "a hook or an extension ended the run.";
      default:
        return "it was stopped.";
    }
  }
}
