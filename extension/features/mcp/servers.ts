// Keeps pi's registered MCP servers in step with those that may run, and reports their failures.

import { mkdirSync } from "node:fs";
import type { ExtensionAPI, ExtensionContext, ToolResultEvent } from "@earendil-works/pi-coding-agent";
import type { McpLaunch } from "../../../index.js";
import type { Runtime } from "../../runtime.js";
import { messageOf } from "../../text.js";

type Config = Parameters<ExtensionAPI["registerMcpServer"]>[1];

/** A run without a UI that ends sooner than this says nothing of a server that is still starting. */
const SLOW_START_MS = 5000;
/** The tools whose results come from a server. A codemode script is told why a server failed. */
const SERVER_RESULTS = /^(mcp__|codemode$|(list|read)_mcp_resource)/;
/** How the notices of pi's client start when they quote an error. */
const CLIENT_NOTICE = /^(MCP |Sign-in failed)/;

interface Registration {
  launch: McpLaunch;
  /** The settings as JSON. A server is started again only when they change. */
  settings: string;
  /** When it was registered, for as long as it is still starting. */
  startingSince?: number;
}

export class Servers {
  readonly #pi: ExtensionAPI;
  readonly #runtime: Runtime;
  readonly #registered = new Map<string, Registration>();
  #toldOfClient = false;
  #redactsNotices = false;

  constructor(pi: ExtensionAPI, runtime: Runtime) {
    this.#pi = pi;
    this.#runtime = runtime;
    pi.on("tool_call", ({ toolName }, ctx) => this.#refuseIfWithdrawn(ctx, toolName));
    pi.on("tool_result", (event) => this.#redactResult(event));
    pi.on("agent_settled", (_event, ctx) => this.#tellOfSlowServers(ctx));
  }

  /** Starts these servers and stops all others of ours. Returns false if pi has no client for them. */
  update(ctx: ExtensionContext, launches: McpLaunch[]): boolean {
    const obstacle = this.#missingClient();
    if (obstacle) {
      const names = launches.map(({ name }) => name).join(", ");
      if (!this.#toldOfClient) this.#warn(ctx, `Skillway did not start these MCP servers: ${names}. ${obstacle}`);
      this.#toldOfClient = true;
      return false;
    }
    for (const name of this.#registered.keys()) {
      if (launches.some((launch) => launch.name === name)) continue;
      this.#registered.delete(name);
      this.#pi.unregisterMcpServer(name);
    }
    this.#redactClientNotices(ctx);
    for (const launch of launches) this.#start(ctx, launch);
    return true;
  }

  /**
   * Takes secrets out of the notices of pi's client, which quote a server's error. pi 1.10.0 has no
   * event for a notice, but all extensions share one `ui` object.
   */
  #redactClientNotices({ hasUI, ui }: ExtensionContext): void {
    if (!hasUI || this.#redactsNotices) return;
    this.#redactsNotices = true;
    const { notify } = ui;
    const redacting: typeof notify = (message, type) =>
      notify.call(ui, CLIENT_NOTICE.test(message) ? this.#redact(message, true) : message, type);
    ui.notify = redacting;
    this.#runtime.shutdown.addEventListener("abort", () => {
      if (ui.notify === redacting) ui.notify = notify;
    });
  }

  /** Why pi's own client cannot be used, with the way out. An SDK program loads that client inline. */
  #missingClient(): string | undefined {
    const provider = this.#pi.getCommands().find(({ name, source }) => name === "mcp" && source === "extension");
    if (!provider) return "pi's MCP client is switched off. Switch on `mcp` under Built-in in `pi config`.";
    const { path } = provider.sourceInfo;
    if (path === "builtin:mcp" || path.startsWith("<inline")) return undefined;
    return `${path} has replaced pi's MCP client. Remove it, or add the servers to its own configuration.`;
  }

  #start(ctx: ExtensionContext, launch: McpLaunch): void {
    const config = launch.piConfig() as Config;
    const registration: Registration = { launch, settings: JSON.stringify(config) };
    if (this.#registered.get(launch.name)?.settings === registration.settings) return;
    // Asked to replace a server, pi would wait for the old one to end, with neither being pending.
    if (this.#registered.has(launch.name)) this.#pi.unregisterMcpServer(launch.name);
    this.#registered.set(launch.name, registration);
    try {
      if (launch.dataDir) mkdirSync(launch.dataDir, { recursive: true });
      this.#pi.registerMcpServer(launch.name, config);
    } catch (error) {
      this.#warn(ctx, `${launch.label} is not started: ${this.#redact(messageOf(error), true)}`);
      return;
    }
    this.#runtime.debug(`registered the MCP server ${launch.name}`);
    // pi declares the server's namespace as pending in an event of its own, which has run by then.
    setImmediate(() => void this.#watch(ctx, registration, config).catch(() => {}));
  }

  /** Stops a server that does not answer in time. With a UI, pi itself reports every other failure. */
  async #watch(ctx: ExtensionContext, registration: Registration, config: Config): Promise<void> {
    const { name, label, startTimeoutMs } = registration.launch;
    const isCurrent = (): boolean => !this.#runtime.shutdown.aborted && this.#registered.get(name) === registration;
    const pending = this.#pi.getPendingNamespaces().find(({ namespace }) => namespace.aliases?.includes(name));
    if (!pending) return;
    registration.startingSince = performance.now();
    const deadline = setTimeout(() => {
      if (!isCurrent()) return;
      this.#pi.registerMcpServer(name, { ...config, timeout: undefined, enabled: false });
      const remedy = "Enable it in /mcp to try again, or set MCP_TIMEOUT to more milliseconds.";
      this.#warn(ctx, `${label} was stopped, because it did not answer within ${startTimeoutMs / 1000} s. ${remedy}`);
    }, startTimeoutMs).unref();
    try {
      await pending.ready;
    } catch (error) {
      if (isCurrent() && !ctx.hasUI) this.#warn(ctx, `${label} did not start: ${this.#redact(messageOf(error), true)}`);
    } finally {
      clearTimeout(deadline);
      registration.startingSince = undefined;
    }
  }

  /** A run without a UI may end before a server's deadline, and would then never mention it. */
  #tellOfSlowServers(ctx: ExtensionContext): void {
    for (const registration of ctx.hasUI ? [] : this.#registered.values()) {
      const { launch, startingSince } = registration;
      if (startingSince === undefined || performance.now() - startingSince < SLOW_START_MS) continue;
      registration.startingSince = undefined;
      this.#warn(ctx, `${launch.label} has not answered yet, so the model did not have its tools.`);
    }
  }

  /** Checks consent again before a call, because pi starts a server that has ended anew for it. */
  #refuseIfWithdrawn(ctx: ExtensionContext, toolName: string): { block: true; reason: string } | undefined {
    const tool = toolName.startsWith("mcp__")
      ? this.#pi.getAllTools().find(({ name }) => name === toolName)
      : undefined;
    const server = this.#registered.get(tool?.namespace?.aliases?.[0] ?? "")?.launch;
    if (!server) return;
    const { launches } = this.#runtime.session.selectServers();
    if (launches.some(({ name }) => name === server.name)) return;
    this.update(ctx, launches);
    const reason = `${server.label} was stopped, because it is no longer allowed, or has changed since it was.`;
    this.#warn(ctx, reason);
    return { block: true, reason };
  }

  #redactResult({ toolName, content, structuredContent, isError }: ToolResultEvent) {
    if (!SERVER_RESULTS.test(toolName)) return;
    let changed = false;
    const redact = (text: string): string => {
      const redacted = this.#redact(text, isError);
      changed ||= redacted !== text;
      return redacted;
    };
    const result = {
      content: content.map((part) => (part.type === "text" ? { ...part, text: redact(part.text) } : part)),
      structuredContent:
        structuredContent &&
        JSON.parse(JSON.stringify(structuredContent), (_key, value) =>
          typeof value === "string" ? redact(value) : value,
        ),
    };
    return changed ? result : undefined;
  }

  #redact(text: string, isError: boolean): string {
    let redacted = text;
    for (const { launch } of this.#registered.values()) redacted = launch.redact(redacted, isError) ?? redacted;
    return redacted;
  }

  #warn(ctx: ExtensionContext, message: string): void {
    this.#runtime.notify(ctx, message, "warning");
  }
}
