// The progress lines of one call.
import type { Details, Result } from "./result.js";

/** pi keeps every update until the call ends, so both their size and their rate are limited. */
const KEPT_STEPS = 50;
const UPDATE_INTERVAL_MS = 100;

export class Steps {
  readonly #onUpdate: ((update: Result) => void) | undefined;
  readonly #lines: string[] = [];
  #count = 0;
  #shown = 0;
  #pause: NodeJS.Timeout | undefined;

  constructor(onUpdate: ((update: Result) => void) | undefined) {
    this.#onUpdate = onUpdate;
  }

  add(line: string): void {
    if (this.#lines.push(line) > KEPT_STEPS) this.#lines.shift();
    this.#count++;
    if (!this.#pause) this.#show();
  }

  /** Shows what is still waiting, and returns the steps for the result. */
  end(): Details {
    this.#show();
    clearTimeout(this.#pause);
    return this.#details();
  }

  #show(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    if (this.#shown === this.#count) return;
    this.#shown = this.#count;
    this.#pause = setTimeout(() => this.#show(), UPDATE_INTERVAL_MS);
    this.#onUpdate?.({ content: [{ type: "text", text: this.#lines.join("\n") }], details: this.#details() });
  }

  #details(): Details {
    return { steps: [...this.#lines], stepCount: this.#count };
  }
}
