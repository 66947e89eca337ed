// The one rule for when the model is offered one of Skillway's tools.
//
// A tool is offered once it can be of use, unless the user has restricted the model's tools. It is
// offered only once: if the user or a preset then takes it away, it stays away.
import type { ExtensionAPI, ExtensionContext, ToolDefinition, ToolRenderers } from "@earendil-works/pi-coding-agent";
import { isPiCommand } from "./opening.js";
import { Reservations } from "./reservations.js";

/**
 * What a tool lets the model do beyond its other tools. A preset withholds every tool that it does
 * not list, and the power decides what else withholds it.
 *
 * - `"runs"`: run programs. It is withheld whenever the model has no shell.
 * - `"reads"`: read files. It is withheld if an extension has taken the shell away.
 * - `"none"`: nothing.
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
  readonly #offered = new Map<string, Power>();
  /** The withheld tools that are active only until the run settles. */
  readonly #lent = new Set<string>();
  readonly #rows = new Map<string, ToolRenderers>();
  readonly #reservations: Reservations;
  /** The tools that a preset took away during start-up, if one was applied then. */
  #takenAtStart: string[] | undefined;
  /** pi's own command line. Under the SDK, `process.argv` belongs to another program. */
  readonly #argv = isPiCommand() ? process.argv : [];
  #hasStarted = false;

  constructor(pi: ExtensionAPI) {
    this.#pi = pi;
    this.#reservations = new Reservations(pi);
    const refresh = (_event: unknown, ctx: ExtensionContext): void => {
      this.#endStartUp();
      this.#hasStarted = true;
      this.refresh(ctx);
    };
    pi.registerToolRenderer((name, next) => {
      // For a registered tool this is its definition, whether that has renderers or not.
      const registered = next();
      return registered && !this.#reservations.holds(name) ? registered : this.#rows.get(name);
    });
    // This event follows every extension's `session_start`.
    pi.on("resources_discover", () => this.#endStartUp());
    pi.on("before_agent_start", refresh);
    pi.on("turn_end", refresh);
    pi.on("agent_settled", () => {
      if (this.#lent.size > 0) pi.setActiveTools(pi.getActiveTools().filter((name) => !this.#lent.has(name)));
      this.#lent.clear();
    });
    let beforeMove: string[] = [];
    pi.on("session_before_tree", () => {
      beforeMove = pi.getActiveTools();
    });
    pi.on("session_tree", () => this.#waitAgain(beforeMove));
  }

  /**
   * Announces a tool while the extension loads. A preset can then list it, and its old calls get `rows`:
   * after /reload or /resume, pi draws those before the tool is registered again.
   */
  announce(name: string, rows: ToolRenderers): void {
    this.#reservations.reserve(name);
    this.#rows.set(name, rows);
  }

  /**
   * Registers a tool without offering it, and returns false if another extension has its name.
   * Call it from `session_start` on: pi exits on a duplicate tool while extensions load.
   */
  register(tool: ToolDefinition, terms: Terms): boolean {
    const isKnown = this.#pi.getAllTools().some(({ name }) => name === tool.name);
    if (isKnown && !this.#reservations.holds(tool.name)) return false;
    this.redefine(tool);
    this.#waiting.set(tool.name, terms);
    // A tool that pi's options, a preset or the resumed conversation lists by name is offered at once.
    const isListed = this.#choice(tool.name) === "on" || this.#reservations.wasListed(tool.name);
    if (isListed || this.#isActive(tool.name)) this.#activate(tool.name, terms.power);
    return true;
  }

  /** Replaces the definition of a tool that `register` took. It stays as active as it was. */
  redefine(tool: ToolDefinition): void {
    this.#pi.registerTool({ ...this.#rows.get(tool.name), ...tool, defaultActive: false } as ToolDefinition);
  }

  /** Whether a registered tool is active, or `offer` would activate it now. */
  canOffer(name: string): boolean {
    const terms = this.#waiting.get(name);
    return this.#isActive(name) || (terms !== undefined && this.#allows(name, terms.power));
  }

  /** Offers a tool from the next request on, or as soon as it is allowed. Returns whether it is active. */
  offer(name: string): boolean {
    const terms = this.#waiting.get(name);
    if (terms) {
      this.#waiting.set(name, { ...terms, when: () => true });
      if (this.#allows(name, terms.power)) this.#activate(name, terms.power);
    }
    return this.#isActive(name);
  }

  /** Activates a withheld tool until the run settles, for something that the user asked for. */
  lend(name: string): void {
    this.#lent.add(name);
    this.#pi.setActiveTools([...this.#pi.getActiveTools(), name]);
  }

  /** Offers each waiting tool that is allowed and of use by now. It runs before each request by itself. */
  refresh(ctx: ExtensionContext): void {
    for (const [name, { power, when }] of this.#waiting) {
      if (when && this.#allows(name, power) && when(ctx, this.#hasStarted)) this.#activate(name, power);
    }
  }

  /** Whether the user has restricted the model's tools: it has no shell, or a preset is in force. */
  isRestricted(): boolean {
    return !this.#hasShell() || this.#hasPreset();
  }

  #allows(name: string, power: Power): boolean {
    if (this.#isActive(name)) return !this.#lent.has(name);
    if (this.#choice(name) === "off") return false;
    if (power === "runs") return !this.isRestricted();
    return !this.#hasPreset() && (power === "none" || !this.#lostShell());
  }

  /** A move in the tree restores that point's tools. One that a later text asked for can be asked for again. */
  #waitAgain(beforeMove: string[]): void {
    for (const name of beforeMove) {
      if (this.#offered.get(name) !== "none" || this.#isActive(name)) continue;
      this.#offered.delete(name);
      this.#waiting.set(name, { power: "none" });
    }
  }

  #endStartUp(): void {
    const before = this.#reservations.toolsBeforePreset();
    if (before) this.#takenAtStart = [...before, ...this.#offered.keys()].filter((name) => !this.#isActive(name));
    this.#reservations.end();
  }

  /**
   * Whether an extension has replaced the list of tools. pi gives no signal for that.
   *
   * A preset from start-up lasts until the tools that it took away are back. The sign of a later one
   * is that an offered tool is gone, and with it the shell or every offered tool that has a power.
   */
  #hasPreset(): boolean {
    const isGone = (name: string): boolean => !this.#isActive(name);
    const taken = this.#takenAtStart;
    if (this.#reservations.toolsBeforePreset() || taken?.length === 0 || taken?.some(isGone)) return true;
    const offered = [...this.#offered];
    const lostPowers = offered.every(([name, power]) => power === "none" || isGone(name));
    return offered.some(([name]) => isGone(name)) && (lostPowers || this.#lostShell());
  }

  /** Whether the shell is gone although pi's options leave it on. */
  #lostShell(): boolean {
    return !this.#hasShell() && !this.#optionsRemoveBash();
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

  #activate(name: string, power: Power): void {
    this.#waiting.delete(name);
    // pi ignores a tool that `--tools`, `--no-tools` or `--exclude-tools` bars.
    if (!this.#isActive(name)) this.#pi.setActiveTools([...this.#pi.getActiveTools(), name]);
    if (this.#isActive(name)) this.#offered.set(name, power);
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
