// Makes MCP tools callable by Claude Code's names, and declares those that a loaded text names.
import type { ExtensionAPI, MessageEndEvent } from "@earendil-works/pi-coding-agent";
import type { McpTool } from "../../../index.js";
import { toolOffers } from "../../pi/offer.js";
import type { Runtime } from "../../runtime.js";
import { CARRIER, carried, registerCarrier } from "./carrier.js";

/** A text that names a whole server declares its tools only if there are no more than this. */
const MAX_TOOLS_OF_PATTERN = 32;
/** How long a request after the first waits for a starting server whose tools a text has named. */
const NAMED_SERVER_WAIT_MS = 5000;
/** Providers refuse a whole request if a declared tool has a parameter with any other name. */
const PARAMETER_NAME = /^[\w.-]{1,64}$/;

function isDeclarable(schema: unknown): boolean {
  if (typeof schema !== "object" || schema === null) return true;
  const { properties } = schema as { properties?: object };
  const names = typeof properties === "object" ? Object.keys(properties ?? {}) : [];
  return names.every((name) => PARAMETER_NAME.test(name)) && Object.values(schema).every(isDeclarable);
}

export class Tools {
  readonly #pi: ExtensionAPI;
  readonly #runtime: Runtime;
  readonly #named: ReadonlySet<string>;
  readonly #labels: () => ReadonlyMap<string, string>;
  /** The tools that were declared once. One that the user then takes away stays away. */
  readonly #declared = new Set<string>();
  /** The names that a request has waited for already. */
  readonly #awaited = new Set<string>();
  /** The tools that were active when the last request was made. pi runs no others for its reply. */
  #callable = new Set<string>();
  #learnt = "";

  /** `named` holds the tools and servers that loaded texts name. The caller adds to it. */
  constructor(pi: ExtensionAPI, runtime: Runtime, named: ReadonlySet<string>) {
    this.#pi = pi;
    this.#runtime = runtime;
    this.#named = named;
    this.#labels = registerCarrier(pi, () => !toolOffers(pi).isRestricted());
    pi.on("context", () => {
      this.#callable = new Set(pi.getActiveTools());
    });
    pi.on("message_end", ({ message }, ctx) => this.#translateCalls(message, ctx.signal));
    pi.on("tool_execution_start", () => this.learnNames());
    pi.on("turn_end", async ({ toolResults }, ctx) => {
      const entries = toolResults.length > 0 ? [...named].filter((entry) => !this.#awaited.has(entry)) : [];
      for (const entry of entries) this.#awaited.add(entry);
      const signals = [AbortSignal.timeout(NAMED_SERVER_WAIT_MS), ctx.signal ?? runtime.shutdown];
      if (entries.length > 0) await this.ready(entries, AbortSignal.any(signals));
      this.declareNamed();
    });
    this.declareNamed();
  }

  /** Waits for the servers that `entries` may name, or for all, and then learns their tools' names. */
  async ready(entries: string[] | undefined, signal: AbortSignal | undefined): Promise<void> {
    const { session, shutdown } = this.#runtime;
    const isWanted = (server: string): boolean => entries?.some((it) => session.mayCoverMcpServer(it, server)) ?? true;
    const pending = this.#pi.getPendingNamespaces().filter(({ namespace }) => namespace.aliases?.some(isWanted));
    const stop = AbortSignal.any([shutdown, signal ?? shutdown]);
    if (pending.length > 0 && !stop.aborted) {
      const stopped = new Promise((resolve) => stop.addEventListener("abort", resolve, { once: true }));
      await Promise.race([Promise.allSettled(pending.map(({ ready }) => ready)), stopped]);
    }
    if (!shutdown.aborted) this.learnNames();
  }

  /** Tells the session which MCP tools pi has, if they have changed. */
  learnNames(): void {
    const labels = this.#labels();
    const tools = this.#pi.getAllTools().flatMap(({ name, namespace, exposure }): McpTool[] => {
      const server = namespace?.aliases?.[0];
      if (!server || !name.startsWith("mcp__") || exposure === "hidden") return [];
      const label = labels.get(name);
      return [
        { name, server, offeredAs: label?.startsWith(`${server}/`) ? label.slice(server.length + 1) : undefined },
      ];
    });
    const key = JSON.stringify(tools);
    if (key !== this.#learnt) this.#runtime.session.setMcpTools(tools);
    this.#learnt = key;
  }

  /** Declares the tools that loaded texts have named, as far as their servers have listed them. */
  declareNamed(): void {
    if (this.#named.size === 0 || this.#runtime.shutdown.aborted) return;
    this.learnNames();
    const lists = [...this.#named].map((entry) => this.#runtime.session.mcpToolsCoveredBy(entry));
    this.#declare(lists.filter((names) => names.length <= MAX_TOOLS_OF_PATTERN).flat());
  }

  #declare(names: string[]): void {
    const fresh = new Set(names.filter((name) => !this.#declared.has(name)));
    if (fresh.size === 0 || toolOffers(this.#pi).isRestricted()) return;
    for (const name of fresh) this.#declared.add(name);
    const tools = this.#pi.getAllTools().filter(({ name, parameters }) => fresh.has(name) && isDeclarable(parameters));
    this.#pi.setActiveTools([...this.#pi.getActiveTools(), ...tools.map(({ name }) => name)]);
  }

  /** Gives each MCP call of a reply pi's name for its tool, and hands an undeclared one to the carrier. */
  async #translateCalls(message: MessageEndEvent["message"], signal: AbortSignal | undefined) {
    if (message.role !== "assistant") return;
    const isUnknown = (name: string): boolean => name.startsWith("mcp__") && !this.#callable.has(name);
    const written = message.content.flatMap((part) =>
      part.type === "toolCall" && isUnknown(part.name) ? part.name : [],
    );
    if (written.length === 0) return;
    await this.ready(written, signal);
    if (this.#runtime.shutdown.aborted) return;
    const content = message.content.map((part) => {
      if (part.type !== "toolCall" || !isUnknown(part.name)) return part;
      const name = this.#runtime.session.mcpToolName(part.name);
      if (!name) return part;
      if (this.#callable.has(name)) return { ...part, name };
      this.#declare([name]);
      return this.#callable.has(CARRIER) ? { ...part, ...carried(name, part.arguments) } : { ...part, name };
    });
    return { message: { ...message, content } };
  }
}
