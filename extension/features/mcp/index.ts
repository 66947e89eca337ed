// Hands MCP servers to pi's own client. The modules that do the work load only if there is a server.
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Runtime } from "../../runtime.js";
import type { Servers } from "./servers.js";
import type { Tools } from "./tools.js";

const toolsOf = new WeakMap<Runtime, Promise<Tools>>();

/**
 * Waits for the servers that `entries` of a tool list may name, or for all servers if there is no
 * list. After that, the session knows their tools' names. A server that fails ends the wait too.
 */
export async function serversReady(runtime: Runtime, entries?: string[], signal?: AbortSignal): Promise<void> {
  await (await toolsOf.get(runtime))?.ready(entries, signal);
}

export function registerMcp(pi: ExtensionAPI, runtime: Runtime): void {
  /** The tools and servers that the main conversation's loaded texts have named. */
  const named = new Set<string>();
  const askedOptions = new Set<string>();
  const told = new Set<string>();
  let servers: Servers | undefined;
  let tools: Tools | undefined;
  /** pi's client has started. Before that, it would report all servers together, after the slowest. */
  let clientStarted = false;
  let prompted = false;
  let updating: Promise<void> = Promise.resolve();

  async function loadTools(): Promise<void> {
    const loading = toolsOf.get(runtime) ?? import("./tools.js").then(({ Tools }) => new Tools(pi, runtime, named));
    toolsOf.set(runtime, loading);
    tools = await loading;
  }

  async function applySelection(ctx: ExtensionContext): Promise<void> {
    const missing = ctx.hasUI ? runtime.session.optionsToAsk() : [];
    // In RPC mode pi reads no answer until start-up is over, so there the first prompt asks.
    const asksLater = missing.length > 0 && ctx.mode === "rpc" && !prompted;
    if (missing.length > 0 && !asksLater) {
      await (await import("./options.js")).askOptions(runtime, ctx, missing, askedOptions);
    }
    if (!clientStarted) return;
    const { launches, notices } = runtime.session.selectServers();
    const news = asksLater ? [] : notices.filter((notice) => !told.has(notice));
    for (const notice of news) told.add(notice);
    if (news.length > 0) runtime.notify(ctx, news.join("\n"), "warning");
    if (launches.length > 0) servers ??= new (await import("./servers.js")).Servers(pi, runtime);
    if (runtime.shutdown.aborted) return;
    if (servers?.update(ctx, launches)) await loadTools();
  }

  /** Updates run one at a time, because one may be waiting for an answer. */
  function update(ctx: ExtensionContext): Promise<void> {
    const run = updating.then(() => applySelection(ctx));
    updating = run.catch(() => {});
    return run;
  }

  // Options are asked for here, before the first hooks run and before a typed skill is rendered.
  pi.on("session_start", (_event, ctx) => update(ctx));
  pi.on("input", async (_event, ctx) => {
    if (prompted) return;
    prompted = true;
    await update(ctx);
  });
  pi.on("resources_discover", async (_event, ctx) => {
    clientStarted = true;
    await update(ctx);
  });
  // Each prompt looks again, because another process may have given or withdrawn consent.
  pi.on("before_agent_start", async (_event, ctx) => {
    prompted = clientStarted = true;
    await update(ctx);
    tools?.declareNamed();
  });
  runtime.onWorkspaceChange(update);

  // Claude Code's names also work for the servers in pi's own configuration.
  pi.on("agent_start", async () => {
    if (tools) return;
    const names = [...pi.getPendingNamespaces().map(({ namespace }) => namespace), ...pi.getAllTools()];
    if (names.some(({ name }) => name.startsWith("mcp__"))) await loadTools();
  });

  runtime.onTextLoaded((_ctx, session, text) => {
    if (session !== runtime.session || !text.includes("mcp__")) return;
    for (const entry of session.mcpNamesIn(text)) named.add(entry);
    tools?.declareNamed();
  });
}
