// A subagent's requests to its model. They go through pi's model registry, so they use the providers
// and credentials of the running pi, including a provider that an extension registered.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

type Stream = ExtensionContext["modelRegistry"]["streamSimple"];
export type Model = Parameters<Stream>[0];
export type Request = Parameters<Stream>[1];
export type Message = Request["messages"][number];
export type Reply = Extract<Message, { role: "assistant" }>;
export type Usage = Reply["usage"];
export type ThinkingLevel = ReturnType<ExtensionAPI["getThinkingLevel"]>;

/** pi's defaults for its `retry` and `httpIdleTimeoutMs` settings. */
const DEFAULT_RETRIES = 3;
const DEFAULT_RETRY_DELAY_MS = 2000;
const DEFAULT_IDLE_TIMEOUT_MS = 300_000;
const MAX_RETRY_DELAY_MS = 60_000;
const NO_TIMEOUT_MS = 2 ** 31 - 1;

/** Follows pi's `images.blockImages` setting, which pi applies only to its own requests. */
function withoutImages(message: Message): Message {
  if (message.role !== "toolResult") return message;
  const blocked = { type: "text", text: "Image reading is disabled." } as const;
  return { ...message, content: message.content.map((part) => (part.type === "image" ? blocked : part)) };
}

/** One subagent's connection to a model. It adds up what the requests cost. */
export class ModelClient {
  readonly model: Model;
  readonly usage: Usage = {
    input: 0,
    output: 0,
    cacheRead: 0,
    cacheWrite: 0,
    totalTokens: 0,
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 },
  };
  readonly #ctx: ExtensionContext;
  readonly #settings: ReturnType<ExtensionAPI["getSettings"]>;
  readonly #thinking: ThinkingLevel;
  /** Providers key their prompt caches by this. */
  readonly #sessionId = randomUUID();

  constructor(pi: ExtensionAPI, ctx: ExtensionContext, model: Model, thinking: ThinkingLevel) {
    this.model = model;
    this.#ctx = ctx;
    this.#settings = pi.getSettings();
    this.#thinking = model.reasoning ? thinking : "off";
  }

  /**
   * Asks for the next reply, with as many retries as pi's settings allow. A failure is a reply whose
   * `stopReason` says so. pi's providers retry a request that was refused for a passing reason, and
   * this retries a reply that broke off after it began.
   */
  async ask(request: Request, signal: AbortSignal, onRetry: (cause: string) => void): Promise<Reply> {
    const { enabled = true, maxRetries = DEFAULT_RETRIES, baseDelayMs } = this.#settings.retry ?? {};
    const retries = enabled ? maxRetries : 0;
    for (let attempt = 0; ; attempt++) {
      const { reply, began } = await this.#send(request, signal, retries);
      if (reply.stopReason !== "error" || !began || attempt >= retries || signal.aborted) return reply;
      onRetry(reply.errorMessage ?? "the reply broke off");
      const delay = Math.min((baseDelayMs ?? DEFAULT_RETRY_DELAY_MS) * 2 ** attempt, MAX_RETRY_DELAY_MS);
      await sleep(delay, undefined, { signal });
    }
  }

  async #send(request: Request, signal: AbortSignal, retries: number): Promise<{ reply: Reply; began: boolean }> {
    const { images, retry, thinkingBudgets, httpIdleTimeoutMs = DEFAULT_IDLE_TIMEOUT_MS } = this.#settings;
    const messages = images?.blockImages ? request.messages.map(withoutImages) : [...request.messages];
    const stream = this.#ctx.modelRegistry.streamSimple(
      this.model,
      { ...request, messages },
      {
        signal,
        reasoning: this.#thinking === "off" ? undefined : this.#thinking,
        thinkingBudgets,
        sessionId: this.#sessionId,
        // pi frees a session's WebSocket and thread state only for its own sessions, so neither is made.
        transport: "sse",
        disableContinuation: true,
        maxRetries: retry?.provider?.maxRetries ?? retries,
        maxRetryDelayMs: retry?.provider?.maxRetryDelayMs,
        timeoutMs: retry?.provider?.timeoutMs ?? (Number(httpIdleTimeoutMs) || NO_TIMEOUT_MS),
      },
    );
    let began = false;
    for await (const event of stream) began ||= event.type === "start";
    const reply = await stream.result();
    this.#count(reply.usage);
    return { reply, began };
  }

  #count(usage: Usage): void {
    for (const kind of ["input", "output", "cacheRead", "cacheWrite"] as const) {
      this.usage[kind] += usage[kind];
      this.usage.cost[kind] += usage.cost[kind];
    }
    this.usage.totalTokens += usage.totalTokens;
    this.usage.cost.total += usage.cost.total;
  }
}
