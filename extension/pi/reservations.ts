// Lets a preset that is applied at start-up treat Skillway's tools like any others.
//
// pi exits if two extensions register one name while they load, so Skillway registers its tools
// later. By then a preset may have run, and it can neither list a tool that is not registered nor
// take it away. So, until start-up is over:
//
// - An inactive placeholder holds each name that is free. A preset that lists the name activates it.
// - One active tool, the witness, does nothing. A preset that replaces the list of tools drops it.
import { randomUUID } from "node:crypto";
import type { ExtensionAPI, ToolDefinition } from "@earendil-works/pi-coding-agent";

const DESCRIPTION = "Skillway uses this while pi starts.";

function placeholder(name: string): ToolDefinition {
  return {
    name,
    label: name,
    description: DESCRIPTION,
    parameters: { type: "object", properties: {} },
    exposure: "model-only",
    defaultActive: false,
    execute: () => Promise.reject(new Error(`Tool ${name} not found`)),
  };
}

export class Reservations {
  readonly #pi: ExtensionAPI;
  /** Its name is random, so that two copies of Skillway can load together. */
  readonly #witness = `skillway_${randomUUID().slice(0, 8)}`;
  readonly #wanted: string[] = [];
  readonly #held = new Map<string, ToolDefinition>();
  /** The names whose placeholders were active when start-up ended. */
  readonly #listed = new Set<string>();
  /** The active tools before any preset. pi's options may bar the witness, and then this stays unknown. */
  #before: string[] | undefined;
  #isOver = false;

  /** Call it while the extension loads. */
  constructor(pi: ExtensionAPI) {
    this.#pi = pi;
    pi.registerTool({
      ...placeholder(this.#witness),
      defaultActive: true,
      // pi first calls this after it has checked for duplicate tools, and before `session_start`.
      prepareLoadout: () => {
        Promise.resolve()
          .then(() => this.#holdNames())
          .catch(() => {}); // pi has dropped this load of the extension.
        return { hiddenDeclarations: [this.#witness] };
      },
    });
  }

  /** Asks for a name to be held. Call it while the extension loads. */
  reserve(name: string): void {
    this.#wanted.push(name);
  }

  /** Whether the tool that pi has under `name` is a placeholder. */
  holds(name: string): boolean {
    const isPlaceholder = (tool: { name: string; description: string }): boolean =>
      tool.name === name && tool.description === DESCRIPTION;
    return this.#held.has(name) && this.#pi.getAllTools().some(isPlaceholder);
  }

  /** Whether a preset, or the resumed conversation, had `name` among its tools when start-up ended. */
  wasListed(name: string): boolean {
    return this.#listed.has(name);
  }

  /** During start-up, returns the tools that were active before a preset, if one has replaced them. */
  toolsBeforePreset(): string[] | undefined {
    return this.#isOver || this.#pi.getActiveTools().includes(this.#witness) ? undefined : this.#before;
  }

  /** Removes the witness and the placeholders. Another extension's tool of a held name then appears. */
  end(): void {
    if (this.#isOver) return;
    const hasPreset = this.toolsBeforePreset() !== undefined;
    const active = this.#pi.getActiveTools();
    this.#isOver = true;
    // pi 1.10.0 cannot unregister a tool, but it reads each definition again when any is registered.
    const retired = { name: this.#witness, exposure: "hidden" } as const;
    for (const [name, tool] of this.#held) {
      if (active.includes(name)) this.#listed.add(name);
      Object.assign(tool, retired);
    }
    this.#held.clear();
    this.#pi.registerTool({ ...placeholder(this.#witness), ...retired });
    // pi activates a tool that appears, although the preset has left it out.
    if (hasPreset) this.#pi.setActiveTools(active);
  }

  #holdNames(): void {
    if (this.#before || this.#isOver) return;
    this.#before = this.#pi.getActiveTools().filter((name) => name !== this.#witness);
    const taken = new Set(this.#pi.getAllTools().map(({ name }) => name));
    for (const name of this.#wanted.filter((name) => !taken.has(name))) {
      const tool = placeholder(name);
      this.#held.set(name, tool);
      this.#pi.registerTool(tool);
    }
  }
}
