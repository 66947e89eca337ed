// The one rule for when the model is offered one of Skillway's tools.
//
// A tool is offered once it can be of use, unless the user has restricted the model's tools. It is
// offered only once: if the user or a preset then takes it away, it stays away.
import type { ExtensionAPI, ExtensionContext, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { isPiCommand } from "./opening.js";

/**
 * What a tool lets the model do beyond its other tools, which decides what withholds it.
 *
 * - `"runs"`: run programs. It is withheld whenever the model has no shell, and by a preset.
 * - `"reads"`: read files. It is withheld by a preset.
 * - `"none"`: nothing. Only pi's own options withhold it.
 */
export type Power = "none" | "reads" | "runs";

export interface Terms {
  power: Power;
  /**
   * Whether the tool is of use yet. Without this, it waits for `offer`. `hasStarted` is false until the
   * first prompt, while other extensions may still be adding skills.
   */
  when?: (ctx: ExtensionContext, hasStarted: boolean) => boolean;
}

const SHELLS = ["bash", "powershell"];

export class ToolOffers {
  readonly #pi: ExtensionAPI;
  /** The registered tools that have not been offered yet. */
  readonly #waiting = new Map<string, Terms>();
  /** The offered tools that a preset would have taken away. */
  readonly #offered = new Set<string>();
  /** pi's own command line. Under the SDK, `process.argv` belongs to another program. */
  readonly #argv = isPiCommand() ? process.argv : [];
  #hasStarted = false;

  constructor(pi: ExtensionAPI) {
    this.#pi = pi;
    const refresh = (_event: unknown, ctx: ExtensionContext): void => {
      this.#hasStarted = true;
      this.refresh(ctx);
    };
    pi.on("before_agent_start", refresh);
    pi.on("turn_end", refresh);
  }

  /**
   * Registers a tool without offering it, and returns false if another extension has its name.
   * Call it from `session_start` on: pi exits on a duplicate tool while extensions load.
   */
  register(tool: ToolDefinition, terms: Terms): boolean {
    if (this.#pi.getAllTools().some(({ name }) => name === tool.name)) return false;
    this.#pi.registerTool({ ...tool, defaultActive: false });
    this.#waiting.set(tool.name, terms);
    // pi has activated it already if `--tools` lists it, or if the resumed conversation had it.
    if (this.#choice(tool.name) === "on" || this.#isActive(tool.name)) this.#activate(tool.name);
    return true;
  }

  /** Offers a tool from the next request on, or as soon as it is allowed. Returns whether it is active. */
  offer(name: string): boolean {
    const terms = this.#waiting.get(name);
    if (terms) {
      this.#waiting.set(name, { ...terms, when: () => true });
      if (this.#allows(name, terms.power)) this.#activate(name);
    }
    return this.#isActive(name);
  }

  /** Offers each waiting tool that is allowed and of use by now. It runs before each request by itself. */
  refresh(ctx: ExtensionContext): void {
    for (const [name, { power, when }] of this.#waiting) {
      if (when && this.#allows(name, power) && when(ctx, this.#hasStarted)) this.#activate(name);
    }
  }

  /** Whether the user has restricted the model's tools: it has no shell, or a preset is in force. */
  isRestricted(): boolean {
    return !this.#hasShell() || this.#hasPreset();
  }

  #allows(name: string, power: Power): boolean {
    if (this.#isActive(name)) return true;
    if (this.#choice(name) === "off") return false;
    return power === "none" || (power === "reads" ? !this.#hasPreset() : !this.isRestricted());
  }

  /**
   * Whether an extension has replaced the list of tools. pi gives no signal for that, so there are two
   * signs: bash is gone although pi's options leave it on, or every tool that we offered is gone.
   */
  #hasPreset(): boolean {
    const lostShell = !this.#hasShell() && !this.#optionsRemoveBash();
    return lostShell || (this.#offered.size > 0 && ![...this.#offered].some((name) => this.#isActive(name)));
  }

  #optionsRemoveBash(): boolean {
    const { defaultTools } = this.#pi.getSettings();
    const replacesDefaults = defaultTools?.length === 0 || defaultTools?.some((entry) => !/^[+-]/.test(entry));
    return (
      this.#argv.some((word) => word === "--no-builtin-tools" || word === "-nbt") ||
      !this.#pi.getAllTools().some(({ name }) => name === "bash") ||
      (this.#choice("bash") ?? (replacesDefaults ? "off" : "on")) === "off"
    );
  }

  /** What the `defaultTools` setting and `--tools` say about a tool by its name. The last entry wins. */
  #choice(name: string): "on" | "off" | undefined {
    const flag = this.#argv.findLastIndex((word) => word === "--tools" || word === "-t");
    const listed = flag < 0 ? [] : (this.#argv[flag + 1]?.split(",") ?? []);
    const entries = [...(this.#pi.getSettings().defaultTools ?? []), ...listed].map((entry) => entry.trim());
    const last = entries.findLast((entry) => entry.replace(/^[+-]/, "") === name);
    return last === undefined ? undefined : last.startsWith("-") ? "off" : "on";
  }

  #activate(name: string): void {
    const power = this.#waiting.get(name)?.power;
    this.#waiting.delete(name);
    // pi ignores a tool that `--tools`, `--no-tools` or `--exclude-tools` bars.
    if (!this.#isActive(name)) this.#pi.setActiveTools([...this.#pi.getActiveTools(), name]);
    // A tool with no power is offered under a preset too, so it is no sign that none is in force.
    if (power !== "none" && this.#isActive(name)) this.#offered.add(name);
  }

  #hasShell(): boolean {
    return SHELLS.some((shell) => this.#isActive(shell));
  }

  #isActive(name: string): boolean {
    return this.#pi.getActiveTools().includes(name);
  }
}

const instances = new WeakMap<ExtensionAPI, ToolOffers>();

/** Returns the offers of this load of the extension. The first call must come while the extension loads. */
export function toolOffers(pi: ExtensionAPI): ToolOffers {
  const offers = instances.get(pi) ?? new ToolOffers(pi);
  instances.set(pi, offers);
  return offers;
}
