// Runs hooks inside pi, and reports pi's events other than prompts and tool calls.

import { randomUUID } from "node:crypto";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { BackgroundHook, EventResponse, Session, SessionEvent } from "../../../index.js";
import { type Runtime, tell } from "../../runtime.js";
import { textOf } from "../../text.js";
import { stopSignal, untilEscape } from "../../ui/approval.js";
import { rows } from "../../ui/rows.js";
import { RECORD_TYPE } from "./index.js";
import { askModel, type Message } from "./model.js";
import { Transcripts } from "./transcripts.js";

type StartReason = Extract<SessionEvent, { type: "start" }>["reason"];

const MESSAGE_TYPE = "hook";
/** How long pi is idle before a `Notification` hook hears that it waits for input. */
const IDLE_NOTIFICATION_MS = 60_000;

export interface RunOptions {
  /** Ends the hooks. */
  signal: AbortSignal;
  /** Payload fields that only the caller knows. */
  fields?: Record<string, unknown>;
  /** The conversation to show to a hook of type `prompt`, if it is not pi's own. */
  messages?: readonly Message[];
}

const hidden = (texts: string[]) => ({ customType: MESSAGE_TYPE, content: texts.join("\n\n"), display: false });
const shown = (text: string) => ({ customType: MESSAGE_TYPE, content: text, display: true });

export class Lifecycle {
  readonly transcripts = new Transcripts();
  readonly #pi: ExtensionAPI;
  readonly #runtime: Runtime;
  /** What hooks have said for the model, until a request is about to be sent. */
  readonly #waitingContext: string[] = [];
  #starting: Promise<void> = Promise.resolve();
  #announcedContext: string | null = null;
  #savedRecord: string | null;
  #runs = 0;
  /** The `prompt_id` of every payload until pi is idle again. */
  #promptId = randomUUID();

  constructor(pi: ExtensionAPI, runtime: Runtime) {
    this.#pi = pi;
    this.#runtime = runtime;
    this.#savedRecord = runtime.session.hookRecord;
    this.#deliverContext();
    this.#reportStops();
    this.#reportCompaction();
    this.#reportWaiting();
    pi.registerMessageRenderer(MESSAGE_TYPE, ({ content }, _options, theme) =>
      rows(
        [" [hook] ", (text) => theme.fg("customMessageLabel", theme.bold(text))],
        [runtime.addon.visibleText(textOf(content)), (text) => theme.fg("customMessageText", text)],
      ),
    );
  }

  /** Runs the hooks that `first` waits for, and returns the event's real response. */
  async run(
    ctx: ExtensionContext,
    session: Session,
    first: EventResponse,
    options: RunOptions,
  ): Promise<EventResponse> {
    const { signal, fields, messages } = options;
    let response = first;
    while (response.hooks) {
      const plan = response.hooks;
      const statusKey = `skillway-hook-${this.#runs++}`;
      this.#setStatus(ctx, statusKey, plan.status);
      try {
        const transcript = this.transcripts.ofSession(ctx);
        const known = { transcript_path: transcript, prompt_id: this.#promptId, model: ctx.model?.id ?? "", ...fields };
        const questions = plan.prepare(known, ctx.hasUI);
        const asking = questions.map((question) => askModel(ctx, session, question, signal, messages));
        const [results, replies] = await Promise.all([plan.run(signal), Promise.all(asking)]);
        for (const hook of results.takeBackground()) this.#inBackground(this.#follow(ctx, hook));
        response = session.applyHooks(results, replies, signal.aborted);
      } finally {
        this.#setStatus(ctx, statusKey, undefined);
      }
    }
    return response;
  }

  /** Reports an event of `session`, runs its hooks, and tells the user what they had to say. */
  async report(
    ctx: ExtensionContext,
    session: Session,
    event: SessionEvent,
    options: RunOptions,
  ): Promise<EventResponse | undefined> {
    const planned = options.signal.aborted ? null : session.plan(event);
    if (!planned) return undefined;
    const response = await this.run(ctx, session, planned, options);
    for (const notice of response.notices) this.#runtime.notify(ctx, notice, "warning");
    return response;
  }

  /** Keeps texts for the model until the next request. */
  addContext(ctx: ExtensionContext, texts: string[]): void {
    for (const text of texts) this.#runtime.textLoaded(ctx, this.#runtime.session, text);
    this.#waitingContext.push(...texts);
  }

  /** Starts the `SessionStart` hooks without waiting for them, so that they never delay pi's start. */
  start(ctx: ExtensionContext, reason: StartReason): void {
    this.#starting = this.#inBackground(
      this.#starting.then(async () => {
        await this.#reportInterruptibly(ctx, { type: "start", reason });
        this.#saveRecord();
      }),
    );
  }

  /** Waits for the `SessionStart` hooks. */
  async started(ctx: ExtensionContext): Promise<void> {
    await this.#starting;
    const { session, shutdown } = this.#runtime;
    const text = session.startContext;
    if (text && text !== this.#announcedContext && !shutdown.aborted) this.#runtime.textLoaded(ctx, session, text);
    this.#announcedContext = text;
  }

  /** Runs the `SessionEnd` hooks. The session's own signal has aborted by now, and they have a time limit. */
  async end(ctx: ExtensionContext, planned: EventResponse): Promise<void> {
    const { notices } = await this.run(ctx, this.#runtime.session, planned, { signal: new AbortController().signal });
    for (const notice of notices) tell(ctx, this.#runtime.addon.visibleText(notice), "warning");
  }

  /** A message added after the model's last answer would hide that answer in print mode, so context waits for a request. */
  #deliverContext(): void {
    this.#pi.on("before_agent_start", async (_event, ctx) => {
      await this.started(ctx);
      if (this.#waitingContext.length > 0) return { message: hidden(this.#waitingContext.splice(0)) };
    });
    this.#pi.on("turn_end", (event, ctx) => {
      const goesOn = event.outcome === "completed" && (event.toolResults.length > 0 || ctx.hasPendingMessages());
      if (!goesOn || this.#waitingContext.length === 0) return;
      return { entries: [...event.entries, { type: "custom_message", ...hidden(this.#waitingContext.splice(0)) }] };
    });
    this.#pi.on("context_with_system", ({ messages }) => {
      const text = this.#runtime.session.startContext;
      if (!text) return;
      const first = messages.findIndex(({ role }) => role !== "system");
      const context = { role: "custom" as const, ...hidden([text]), timestamp: 0 };
      return { messages: messages.toSpliced(first < 0 ? messages.length : first, 0, context) };
    });
  }

  #reportStops(): void {
    const [pi, runtime] = [this.#pi, this.#runtime];
    let feedback: string | undefined;
    let error = "";
    pi.on("turn_start", (_event, ctx) => {
      feedback = undefined;
      // Once a tool has run, an abort is the only way to end pi's turn.
      if (runtime.session.isHalted) ctx.abort();
    });
    // Stop hooks run here and not at `agent_before_settle`, where pi has no signal for an abort.
    pi.on("agent_end", async ({ messages }, ctx) => {
      const last = messages.findLast((message) => message.role === "assistant");
      error = last?.errorMessage ?? "";
      if (!last || ["error", "aborted"].includes(last.stopReason) || ctx.hasPendingMessages()) return;
      const event = { type: "stop", answer: textOf(last.content).trim() } as const;
      const signal = stopSignal(runtime, ctx.signal);
      feedback = (await this.report(ctx, runtime.session, event, { signal }))?.feedback;
    });
    pi.on("agent_before_settle", async ({ outcome, entries }, ctx) => {
      if (outcome === "error") await this.#reportInterruptibly(ctx, { type: "failure", message: error });
      if (outcome !== "completed" || feedback === undefined) return;
      runtime.textLoaded(ctx, runtime.session, feedback);
      const context = this.#waitingContext.length > 0 ? [hidden(this.#waitingContext.splice(0))] : [];
      const added = [...context, shown(feedback)].map((message) => ({ type: "custom_message" as const, ...message }));
      return { entries: [...entries, ...added], continue: true };
    });
    pi.on("agent_settled", () => {
      runtime.session.plan({ type: "idle" });
      this.#promptId = randomUUID();
      this.#saveRecord();
    });
  }

  #reportCompaction(): void {
    const runtime = this.#runtime;
    this.#pi.on("session_before_compact", async ({ reason, customInstructions, preparation, signal }, ctx) => {
      const event = { type: "beforeCompact", manual: reason === "manual", instructions: customInstructions } as const;
      const response = await this.report(ctx, runtime.session, event, { signal: stopSignal(runtime, signal) });
      if (response?.refusal) {
        runtime.notify(ctx, response.refusal, "warning");
        return { cancel: true };
      }
      if (!response?.context.length) return;
      // An extension cannot change the summary's instructions, so the text joins what is summarized.
      const { messagesToSummarize: history, turnPrefixMessages: prefix } = preparation;
      (history.length > 0 ? history : prefix).push({ role: "custom", ...hidden(response.context), timestamp: 0 });
    });
    this.#pi.on("session_compact", async ({ reason, compactionEntry: { summary } }, ctx) => {
      this.start(ctx, "compacted");
      await this.started(ctx);
      await this.#reportInterruptibly(ctx, { type: "afterCompact", manual: reason === "manual", summary });
    });
  }

  #reportWaiting(): void {
    const [pi, runtime] = [this.#pi, this.#runtime];
    const notify = (ctx: ExtensionContext, kind: "permission_prompt" | "idle_prompt", message: string): void => {
      const event = { type: "notification", kind, message } as const;
      this.#inBackground(this.report(ctx, runtime.session, event, { signal: runtime.shutdown }));
    };
    let idle: NodeJS.Timeout | undefined;
    pi.on("ui_prompt_start", ({ title }, ctx) => {
      notify(ctx, "permission_prompt", title?.split("\n")[0] || "pi needs your answer");
    });
    pi.on("agent_start", () => clearTimeout(idle));
    pi.on("agent_settled", (_event, ctx) => {
      if (!ctx.hasUI) return;
      idle = setTimeout(notify, IDLE_NOTIFICATION_MS, ctx, "idle_prompt", "pi is waiting for your input").unref();
    });
  }

  /** Reports an event during which pi has no abort signal. */
  #reportInterruptibly(ctx: ExtensionContext, event: SessionEvent): Promise<unknown> {
    const runtime = this.#runtime;
    if (runtime.shutdown.aborted) return Promise.resolve();
    runtime.describeConversation(ctx);
    return untilEscape(runtime, ctx, (signal) => this.report(ctx, runtime.session, event, { signal }));
  }

  /** Waits for an `async` hook, and passes on what it says. */
  async #follow(ctx: ExtensionContext, hook: BackgroundHook): Promise<void> {
    const runtime = this.#runtime;
    const late = await hook.finish(runtime.shutdown);
    if (!late || runtime.shutdown.aborted) return;
    const { session, shutdown: signal } = runtime;
    const { notices, refusal, context, feedback } = await this.run(ctx, session, session.applyLateHook(late), {
      signal,
    });
    if (signal.aborted) return;
    for (const notice of refusal ? [...notices, refusal] : notices) runtime.notify(ctx, notice, "warning");
    this.addContext(ctx, context);
    if (!feedback) return;
    // A turn that a message starts has no `before_agent_start`, which would deliver the context.
    if (ctx.isIdle() && this.#waitingContext.length > 0) {
      this.#pi.sendMessage(hidden(this.#waitingContext.splice(0)), { triggerTurn: false });
    }
    this.#pi.sendMessage(shown(feedback), { triggerTurn: true, deliverAs: "steer" });
  }

  /** A rejection that nobody awaits would end pi. */
  async #inBackground(work: Promise<unknown>): Promise<void> {
    await work.catch((error: unknown) => this.#runtime.debug(`a hook was not followed: ${error}`));
  }

  #saveRecord(): void {
    const record = this.#runtime.session.hookRecord;
    if (record === this.#savedRecord || this.#runtime.shutdown.aborted) return;
    this.#savedRecord = record;
    this.#pi.appendEntry(RECORD_TYPE, record);
  }

  #setStatus(ctx: ExtensionContext, key: string, text: string | undefined): void {
    if (!this.#runtime.shutdown.aborted && ctx.hasUI) ctx.ui.setStatus(key, text);
  }
}
