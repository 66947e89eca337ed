// Follows each prompt from pi's `input` event until it is in the conversation.
//
// pi does not show its queues to extensions, so this mirrors them. A prompt moves through these states:
//
//   add ──▶ starting ──(start)────────────────────────────────────────▶ gone
//    │
//    └────▶ queued ──(turnEnded: it is next)──▶ announced ──(arrived)──▶ gone
//              └──────────────────────(arrived)────────────────────────▶ gone
//
// A prompt's load is handed out once: on the step to `announced`, or else on the step to `gone`.
import type { InputEvent } from "@earendil-works/pi-coding-agent";

type Line = NonNullable<InputEvent["streamingBehavior"]>;
type Mode = "all" | "one-at-a-time" | undefined;

interface Prompt<Load> {
  readonly text: string;
  /** `starting`: pi did not say that it queues the prompt. `announced`: its load has gone ahead of it. */
  state: "starting" | "queued" | "announced";
  /** Which of pi's queues holds it. */
  readonly line?: Line;
  /** What the prompt loads, until that is handed out. */
  load?: Load;
}

/** How many prompts pi takes from each queue at once. */
export interface Modes {
  steeringMode?: Mode;
  followUpMode?: Mode;
}

function takeLoad<Load>(prompt: Prompt<Load> | undefined): Load[] {
  if (!prompt?.load) return [];
  const { load } = prompt;
  prompt.load = undefined;
  return [load];
}

export class PromptQueue<Load> {
  #prompts: Prompt<Load>[] = [];

  get isEmpty(): boolean {
    return this.#prompts.length === 0;
  }

  /** A prompt has passed `input`. `line` is the queue that pi will put it in, if pi said so. */
  add(text: string, line: Line | undefined, load: Load | undefined): void {
    this.#prompts.push({ text, line, load, state: line ? "queued" : "starting" });
  }

  /** pi's queues are empty, so the user took back whatever was in them. */
  dropQueued(): void {
    this.#prompts = this.#prompts.filter(({ state }) => state === "starting");
  }

  /** Forgets every prompt. */
  clear(): void {
    this.#prompts = [];
  }

  /** A run starts with `text`. Returns that prompt's load. `piHasMore` says whether pi's queues hold anything. */
  start(text: string, piHasMore: boolean): Load[] {
    // A later `input` handler may have changed the text.
    const prompt =
      this.#prompts.findLast((it) => it.text === text) ??
      this.#prompts.findLast(({ state }) => state === "starting") ??
      this.#prompts.at(-1);
    // `input` does not say which prompts were queued while pi was idle, so others that are starting may yet come.
    this.#prompts = this.#prompts.filter((it) => it !== prompt && (it.state !== "starting" || piHasMore));
    return takeLoad(prompt);
  }

  /** A turn has ended. Returns the loads of the prompts that pi takes from its queues next. */
  turnEnded(calledTools: boolean, modes: Modes): Load[] {
    const next = this.#nextInLine(calledTools, modes);
    for (const prompt of next) prompt.state = "announced";
    return next.flatMap(takeLoad);
  }

  /** A user message has entered the conversation. Returns its load if that has not gone ahead. */
  arrived(text: string, modes: Modes): Load[] {
    // pi may have expanded a prompt that loads nothing, so such a prompt is known by its place alone.
    const prompt =
      this.#prompts.find((it) => text.startsWith(it.text)) ?? this.#nextInLine(false, modes).find(({ load }) => !load);
    this.#prompts = this.#prompts.filter((it) => it !== prompt);
    return takeLoad(prompt);
  }

  /** Steering comes first. Follow-ups wait until the model has stopped calling tools. */
  #nextInLine(calledTools: boolean, { steeringMode, followUpMode }: Modes): Prompt<Load>[] {
    const steering = this.#prompts.filter(({ line }) => line === "steer");
    const followUps = calledTools ? [] : this.#prompts.filter(({ line }) => line === "followUp");
    const [line, mode] = steering.length > 0 ? [steering, steeringMode] : [followUps, followUpMode];
    return mode === "all" ? line : line.slice(0, 1);
  }
}
