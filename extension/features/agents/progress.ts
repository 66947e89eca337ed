// The record of what a subagent did. It is the `details` of the tool's result, so pi saves it with the
// conversation and the rows can draw it again after a resume.
import type { Usage } from "./model.js";

/** The record keeps this many of the latest steps, and counts the rest. */
const MAX_STEPS = 200;
const MAX_STEP_CHARACTERS = 300;
/** The arguments that best say what a call is about, in order of preference. */
const TELLING_ARGUMENTS = ["command", "pattern", "description", "skill", "query", "path"];

export interface Step {
  /** A tool call, something that the subagent said between calls, or a remark of Skillway's. */
  kind: "call" | "said" | "note";
  text: string;
  /** How a call stands. */
  state?: "running" | "done" | "failed";
  /** The beginning of a call's result, or what a nested subagent is doing. */
  output?: string;
}

export interface Details {
  agent: string;
  model: string;
  state: "waiting" | "running" | "done" | "partial" | "failed" | "stopped";
  steps: Step[];
  /** The number of steps that were dropped from the start of `steps`. */
  dropped: number;
  calls: number;
  tokens: number;
  /** In dollars. */
  cost: number;
}

export function isDetails(details: unknown): details is Details {
  return Array.isArray((details as Partial<Details> | undefined)?.steps) && "agent" in (details as object);
}

/** The beginning of `text` on one line. It is a copy, so that the record does not keep a long text alive. */
function shortened(text: string): string {
  const start = [...text.trim().slice(0, MAX_STEP_CHARACTERS).toWellFormed()].join("").replace(/\s+/g, " ");
  return text.trim().length > MAX_STEP_CHARACTERS ? `${start}…` : start;
}

export class Progress {
  readonly details: Details;
  readonly #usage: Usage;
  readonly #report: (details: Details) => void;

  /** `report` is called after each change. */
  constructor(agent: string, model: string, usage: Usage, report: (details: Details) => void) {
    this.details = { agent, model, state: "waiting", steps: [], dropped: 0, calls: 0, tokens: 0, cost: 0 };
    this.#usage = usage;
    this.#report = report;
  }

  setState(state: Details["state"]): void {
    this.details.state = state;
    this.#changed();
  }

  add(kind: "said" | "note", text: string): void {
    this.#push({ kind, text: shortened(text) });
  }

  /** Records the start of a call, and returns a function that records how it goes on. */
  startCall(tool: string, args: Record<string, unknown>): (state: Step["state"], output: string) => void {
    const subject = TELLING_ARGUMENTS.map((name) => args[name]).find((value) => typeof value === "string");
    const step: Step = {
      kind: "call",
      text: shortened(`${tool} ${subject ?? JSON.stringify(args)}`),
      state: "running",
    };
    this.details.calls++;
    this.#push(step);
    return (state, output) => {
      Object.assign(step, { state, output: shortened(output) });
      this.#changed();
    };
  }

  #push(step: Step): void {
    if (this.details.steps.push(step) > MAX_STEPS) {
      this.details.steps.shift();
      this.details.dropped++;
    }
    this.#changed();
  }

  #changed(): void {
    Object.assign(this.details, { tokens: this.#usage.totalTokens, cost: this.#usage.cost.total });
    this.#report(structuredClone(this.details));
  }
}
