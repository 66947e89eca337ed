// A subagent's tools. Each is one of the parent's, and each call goes through pi's `executeTool`, so that
// every guard on the parent's calls sees the subagent's too.
import type { AgentToolResult, ExtensionAPI, ExtensionToolContext } from "@earendil-works/pi-coding-agent";
import type { Reply, Request } from "./model.js";

export type ToolCall = Extract<Reply["content"][number], { type: "toolCall" }>;
export type Outcome = AgentToolResult<unknown>;
type Declaration = NonNullable<Request["tools"]>[number];

/** Whether an agent's definition bars a tool, names it, or allows it by having no list of tools. */
export type Access = "denied" | "named" | "inherited";

/** pi leaves these inactive by default. A subagent may have them whenever its parent can read. */
const SEARCH_TOOLS = ["grep", "find", "ls"];
/** The parent's model can reach a deferred tool only through one of these. */
const WAYS_TO_DEFERRED_TOOLS = ["tool_search", "codemode"];
const MAX_SEARCH_RESULTS = 8;

/** pi's own `tool_search` loads tools into the parent, and cannot be called from another tool. */
const TOOL_SEARCH: Declaration = {
  name: "tool_search",
  description: "Find more tools, such as those of MCP servers. The matches can be called from your next reply on.",
  parameters: {
    type: "object",
    properties: { query: { type: "string", description: "Words from the tool's name or purpose" } },
    required: ["query"],
  },
};

export function failure(text: string): Outcome {
  return { content: [{ type: "text", text }], details: {}, isError: true };
}

/**
 * Activates a search tool for the length of a call, because pi runs only active tools. The parent sends
 * no request while its own call is running, so its model never sees the change.
 */
export class Lender {
  readonly #pi: ExtensionAPI;
  /** The number of running calls for each tool that is active only for them. */
  readonly #borrowers = new Map<string, number>();

  constructor(pi: ExtensionAPI) {
    this.#pi = pi;
  }

  async during(tool: string, call: () => Promise<Outcome>): Promise<Outcome> {
    const active = this.#pi.getActiveTools();
    if (!SEARCH_TOOLS.includes(tool) || (active.includes(tool) && !this.#borrowers.has(tool))) return call();
    this.#borrowers.set(tool, (this.#borrowers.get(tool) ?? 0) + 1);
    if (!active.includes(tool)) this.#pi.setActiveTools([...active, tool]);
    try {
      return await call();
    } finally {
      const others = (this.#borrowers.get(tool) ?? 1) - 1;
      if (others > 0) this.#borrowers.set(tool, others);
      else {
        this.#borrowers.delete(tool);
        this.#pi.setActiveTools(this.#pi.getActiveTools().filter((name) => name !== tool));
      }
    }
  }
}

export interface ToolboxOptions {
  pi: ExtensionAPI;
  ctx: ExtensionToolContext;
  lender: Lender;
  /** What the agent's definition, and those of the subagents above it, say about one of pi's tools. */
  access(tool: string): Access;
  /** pi's name for a tool that the model may have spelled as Claude Code does. */
  piName(written: string): string;
  /** Waits for the MCP servers that `names` may belong to, or without any, for all of them. */
  serversReady(names?: string[]): Promise<void>;
}

export class Toolbox {
  readonly #options: ToolboxOptions;
  /** The deferred tools that the subagent has searched for, called or been told of. */
  readonly #found = new Set<string>();
  /** Once given, `tool_search` stays: a change of tools costs a miss in the provider's cache. */
  #hasSearch = false;

  constructor(options: ToolboxOptions) {
    this.#options = options;
  }

  /** The tools for the next request. The parent's tools may change while a subagent runs. */
  declare(): Declaration[] {
    const { declared } = this.#usable();
    return this.#searches() ? [...declared, TOOL_SEARCH] : declared;
  }

  /** The names of every tool that the subagent can call now, deferred ones included. */
  names(): string[] {
    const { declared, deferred } = this.#usable();
    return [...declared, ...deferred].map(({ name }) => name);
  }

  async run(call: ToolCall, signal: AbortSignal, onUpdate: (partial: Outcome) => void): Promise<Outcome> {
    const { ctx, lender, piName, serversReady } = this.#options;
    if (call.name === TOOL_SEARCH.name && this.#searches()) {
      await serversReady();
      return this.#search(`${call.arguments.query}`);
    }
    if (call.name.startsWith("mcp__") && !this.names().includes(call.name)) await serversReady([call.name]);
    const usable = this.names();
    const name = usable.includes(call.name) ? call.name : piName(call.name);
    if (!usable.includes(name)) {
      const names = this.declare().map((tool) => tool.name);
      return failure(`Tool ${call.name} not found. This subagent's tools are: ${names.join(", ") || "none"}.`);
    }
    if (this.#usable().deferred.some((tool) => tool.name === name)) this.#found.add(name);
    return lender.during(name, async () => {
      const { result, isError } = await ctx.executeTool(name, call.arguments, { signal, onUpdate });
      return { ...result, content: result.content ?? [], isError };
    });
  }

  /** Declares these deferred tools from the next request on, if the subagent may use them. */
  reveal(names: string[]): void {
    for (const name of names) this.#found.add(name);
  }

  /** Whether the subagent has deferred tools, or may get some from a server that is still starting. */
  #searches(): boolean {
    const { pi, access } = this.#options;
    const expectsTools = pi.getPendingNamespaces().length > 0 && access(TOOL_SEARCH.name) === "inherited";
    this.#hasSearch ||= (expectsTools && this.#parentReachesDeferred()) || this.#usable().deferred.length > 0;
    return this.#hasSearch;
  }

  #parentReachesDeferred(): boolean {
    return this.#options.pi.getActiveTools().some((name) => WAYS_TO_DEFERRED_TOOLS.includes(name));
  }

  /** The tools that both the parent and the agent's definition allow. */
  #usable(): { declared: Declaration[]; deferred: Declaration[] } {
    const { pi, ctx, access } = this.#options;
    const active = new Set(pi.getActiveTools());
    const callable = new Set(ctx.tools.map(({ name }) => name));
    const reachesDeferred = this.#parentReachesDeferred();
    const declared: Declaration[] = [];
    const deferred: Declaration[] = [];
    for (const { name, description, parameters } of pi.getAllTools()) {
      const direct = (active.has(name) && callable.has(name)) || (SEARCH_TOOLS.includes(name) && active.has("read"));
      const allowed = direct || (reachesDeferred && callable.has(name)) ? access(name) : "denied";
      if (allowed === "denied") continue;
      const list = direct || allowed === "named" || this.#found.has(name) ? declared : deferred;
      list.push({ name, description, parameters });
    }
    return { declared, deferred };
  }

  #search(query: string): Outcome {
    const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const hits = ({ name, description }: Declaration): number =>
      words.filter((word) => `${name} ${description}`.toLowerCase().includes(word)).length;
    const { deferred } = this.#usable();
    const matches = deferred.filter((tool) => hits(tool) > 0).sort((a, b) => hits(b) - hits(a));
    const names = matches.slice(0, MAX_SEARCH_RESULTS).map(({ name }) => name);
    this.reveal(names);
    const text = names.length > 0 ? `You can now call: ${names.join(", ")}.` : "No further tool matches.";
    return { content: [{ type: "text", text }], details: {} };
  }
}
