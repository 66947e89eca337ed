// A subagent's turns: ask the model, run the calls that it makes, and repeat until it has its answer.
//
// pi's SDK has such a loop, but an extension can only import the SDK by having pi compile it at start-up.
import { textOf } from "../../text.js";
import type { Message, ModelClient, Reply } from "./model.js";
import { isDetails, type Progress } from "./progress.js";
import { failure, type Outcome, type Toolbox, type ToolCall } from "./toolbox.js";

/** Why a subagent ended. All but `done` leave its work unfinished. */
export type Ending =
  { kind: "done" | "stopped" | "halted" | "max-turns" | "cut-off" } | { kind: "failed"; cause: string };

export interface Loop {
  client: ModelClient;
  toolbox: Toolbox;
  progress: Progress;
  systemPrompt: string;
  /** The conversation, which the loop appends to. */
  messages: Message[];
  maxTurns: number | undefined;
  signal: AbortSignal;
  beforeRequest(): void;
  /** Whether a hook has asked to end the run. */
  isHalted(): boolean;
  /** Called when the subagent has answered. Returns a text that makes it go on, if it should. */
  beforeStop(answer: string): Promise<string | undefined>;
}

export function userMessage(...texts: string[]): Message {
  return { role: "user", content: texts.map((text) => ({ type: "text", text })), timestamp: Date.now() };
}

/** The last thing that the subagent said, or nothing if it only made calls. */
export function lastWords(messages: readonly Message[]): string {
  const said = messages.map((message) => (message.role === "assistant" ? textOf(message.content).trim() : ""));
  return said.findLast((text) => text !== "") ?? "";
}

async function runCall({ toolbox, progress, signal }: Loop, reply: Reply, call: ToolCall): Promise<Outcome> {
  const record = progress.startCall(call.name, call.arguments);
  const showNested = ({ details }: Outcome): void => {
    if (isDetails(details)) record("running", details.steps.at(-1)?.text ?? "");
  };
  const outcome =
    reply.stopReason === "length"
      ? failure("This call was not run: the reply reached the output limit, so its arguments may be cut short.")
      : await toolbox.run(call, signal, showNested);
  record(outcome.isError ? "failed" : "done", textOf(outcome.content));
  return outcome;
}

/** Runs a reply's calls and appends their results. Returns whether every result asks the agent to halt. */
async function runCalls(loop: Loop, reply: Reply, calls: ToolCall[]): Promise<boolean> {
  const finished = await Promise.all(calls.map(async (call) => ({ call, ...(await runCall(loop, reply, call)) })));
  for (const { call, content, isError = false } of finished) {
    const timestamp = Date.now();
    loop.messages.push({ role: "toolResult", toolCallId: call.id, toolName: call.name, content, isError, timestamp });
  }
  return finished.every(({ terminate }) => terminate);
}

export async function runLoop(loop: Loop): Promise<Ending> {
  const { client, toolbox, progress, systemPrompt, messages, signal, maxTurns = Infinity } = loop;
  const noteRetry = (cause: string): void => progress.add("note", `Retrying: ${cause}`);
  for (let turn = 0; turn < maxTurns; turn++) {
    signal.throwIfAborted();
    loop.beforeRequest();
    const reply = await client.ask({ systemPrompt, messages, tools: toolbox.declare() }, signal, noteRetry);
    messages.push(reply);
    signal.throwIfAborted();
    if (reply.stopReason === "error" || reply.stopReason === "aborted") {
      return { kind: "failed", cause: reply.errorMessage ?? "the provider gave no reason" };
    }
    const said = textOf(reply.content).trim();
    const calls = reply.content.filter((part) => part.type === "toolCall");
    if (calls.length > 0) {
      if (said) progress.add("said", said);
      const halted = await runCalls(loop, reply, calls);
      signal.throwIfAborted();
      if (halted || loop.isHalted()) return { kind: "halted" };
      continue;
    }
    if (reply.stopReason === "length") return { kind: "cut-off" };
    const feedback = await loop.beforeStop(said);
    signal.throwIfAborted();
    if (feedback === undefined) return { kind: "done" };
    if (said) progress.add("said", said);
    progress.add("note", feedback);
    messages.push(userMessage(feedback));
  }
  return { kind: "max-turns" };
}
