// The dialogs of AskUserQuestion. They are pi's standard ones, so they work in the terminal and over RPC.
import type { AgentToolResult, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Host } from "../../host.js";

interface Option {
  label: string;
  description: string;
  preview?: string;
}

export interface Question {
  question: string;
  header: string;
  options: Option[];
  multiSelect: boolean;
}

const OTHER = "Something else…";
const DONE = "Done";
const NO_UI = "Nobody can answer: pi is running without a user interface. No question was shown.";

/** Puts one question to the user. Each method returns nothing if the user dismisses it. */
class Dialog {
  readonly #ctx: ExtensionContext;
  readonly #signal: AbortSignal;
  readonly #options: Option[];
  readonly #heading: string;
  readonly #title: string;
  readonly #lines: string[];

  constructor(host: Host, ctx: ExtensionContext, signal: AbortSignal, question: Question, position: string) {
    const { visibleText } = host.addon;
    const previews = question.options.flatMap(({ label, preview }) => (preview ? [`${label}:\n${preview}`] : []));
    this.#ctx = ctx;
    this.#signal = signal;
    this.#options = question.options;
    this.#heading = visibleText(`${question.header}${position}: ${question.question}`);
    this.#title = [this.#heading, ...previews.map((preview) => visibleText(preview))].join("\n\n");
    this.#lines = question.options.map(({ label, description }) =>
      visibleText(description ? `${label} — ${description}` : label).replaceAll("\n", " "),
    );
  }

  async chooseOne(): Promise<string | undefined> {
    for (;;) {
      const choice = await this.#select(this.#title, [...this.#lines, OTHER]);
      if (choice !== OTHER) return choice && (this.#options[this.#lines.indexOf(choice)]?.label ?? choice);
      const typed = await this.#type();
      if (typed) return typed;
    }
  }

  /** pi's list takes one choice, so it is shown again, with ticks, until the user is done. */
  async chooseSeveral(): Promise<string | undefined> {
    const chosen = new Set<string>();
    const labels = this.#options.map(({ label }) => label);
    for (;;) {
      const lines = labels.map((label, at) => `[${chosen.has(label) ? "x" : " "}] ${this.#lines[at]}`);
      const title = `${this.#title}\nChoose all that apply, then ${DONE}.`;
      const choice = await this.#select(title, [...lines, OTHER, DONE]);
      if (choice === undefined) return undefined;
      const label = labels[lines.indexOf(choice)];
      if (label !== undefined) {
        if (!chosen.delete(label)) chosen.add(label);
        continue;
      }
      // An RPC client may answer in words of its own.
      const own = choice === OTHER ? await this.#type() : choice;
      if (!own) continue;
      const answers = [...labels.filter((known) => chosen.has(known)), ...(own === DONE ? [] : [own])];
      return answers.join(", ") || "(none of these)";
    }
  }

  #select(title: string, options: string[]): Promise<string | undefined> {
    return this.#ctx.ui.select(title, options, { signal: this.#signal });
  }

  async #type(): Promise<string | undefined> {
    return (await this.#ctx.ui.input(this.#heading, "Your answer", { signal: this.#signal }))?.trim();
  }
}

export async function askQuestions(
  host: Host,
  ctx: ExtensionContext,
  questions: Question[],
  signal: AbortSignal,
): Promise<AgentToolResult<unknown>> {
  if (!ctx.hasUI) return { content: [{ type: "text", text: NO_UI }], details: {}, isError: true };
  const given: [question: string, answer: string][] = [];
  for (const [at, question] of questions.entries()) {
    const position = questions.length > 1 ? ` (${at + 1}/${questions.length})` : "";
    const dialog = new Dialog(host, ctx, signal, question, position);
    const answer = await (question.multiSelect ? dialog.chooseSeveral() : dialog.chooseOne());
    if (!answer) break;
    given.push([question.question, answer]);
  }
  const lines = questions.map(({ question }, at) => `${question}\n→ ${given[at]?.[1] ?? "(not answered)"}`);
  const heading = given.length === questions.length ? "The user answered:" : "The user dismissed the dialog.";
  const text = [heading, ...lines].join("\n");
  return { content: [{ type: "text", text }], details: { answers: Object.fromEntries(given) } };
}
