// Tool calls: paths and variables on the way in, skills on the way out.
import type { ExtensionAPI, ToolResultEvent } from "@earendil-works/pi-coding-agent";
import type { Block } from "../../index.js";
import type { ApplyOverride } from "../features/skills/overrides.js";
import type { Runtime } from "../runtime.js";
import { runPlan, stopSignal } from "../ui/approval.js";
import { apply } from "./record.js";

type Input = Record<string, unknown>;
type Content = ToolResultEvent["content"];

/** By then pi has sent its request, and the index is built while the model thinks. */
const INDEX_DELAY_MS = 250;

/** The input as JSON. Half of a surrogate pair, which the addon could not read, becomes U+FFFD. */
function toJson(input: Input): string {
  const json = JSON.stringify(input);
  if (!json.includes("\\ud")) return json;
  return JSON.stringify(input, (_key, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value));
}

/** Which part of a result is the file that `block` renders. An earlier extension may have added parts of its own. */
function placeOfFile(content: Content, block: string): number {
  const firstLine = (part: Content[number]): string => (part.type === "text" && /\S.*/.exec(part.text)?.[0]) || "";
  const at = content.map(firstLine).findIndex((line) => line && block.includes(`\n${line}\n`));
  return Math.max(at, 0);
}

function arrange(content: Content, blocks: Block[], notes: string[]): Content {
  const parts = (texts: string[]): Content => texts.map((text) => ({ type: "text", text }));
  const placed = (place: Block["place"]): Content =>
    parts(blocks.filter((block) => block.place === place).map(({ text }) => text));
  const file = blocks.find(({ place }) => place === "instead");
  const output = [...content];
  if (file) output.splice(placeOfFile(content, file.text), 1, ...placed("instead"));
  return [...placed("before"), ...output, ...placed("after"), ...parts(notes)];
}

export function registerCalls(pi: ExtensionAPI, runtime: Runtime, applyOverride: ApplyOverride): void {
  let indexing: Promise<void> | undefined;
  const index = (): Promise<void> =>
    (indexing ??= runtime.session.prepare().catch((error: unknown) => runtime.debug(`indexing failed: ${error}`)));

  pi.on("agent_start", (_event, ctx) => {
    runtime.describeConversation(ctx);
    runtime.ready(ctx);
    indexing = undefined; // An answer about trust may have added skills.
    setTimeout(index, INDEX_DELAY_MS).unref();
  });

  pi.on("tool_call", (event, ctx) => {
    const input = event.input as Input;
    try {
      runtime.ready(ctx);
      const { session, parent } = runtime.conversationOf(event.parentToolCallId);
      const { toolCallId: id, toolName: name } = event;
      const response = session.plan({ type: "beforeTool", id, name, input: toJson(input), parent });
      if (!response) return;
      runtime.debug(`${name}: ${response.refusal ?? JSON.stringify(response.inputChanges)}`);
      if (response.refusal) return { block: true, reason: response.refusal };
      for (const [key, value] of Object.entries(response.inputChanges)) {
        if (value === null) delete input[key];
        else input[key] = value;
      }
    } catch (error) {
      // A handler that throws would block the call.
      runtime.debug(`left a call as it was: ${error}`);
    }
  });

  pi.on("tool_result", async (event, ctx) => {
    const output = event.content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
    const { session } = runtime.conversationOf(event.parentToolCallId);
    if (session.couldBeExcerpt(output.length)) await index();
    const truncated = (event.details as { truncation?: { truncated?: boolean } } | undefined)?.truncation?.truncated;
    const response = session.plan({
      type: "afterTool",
      id: event.toolCallId,
      output,
      failed: event.isError,
      truncated: truncated === true,
    });
    if (!response) return;
    for (const notice of response.notices) runtime.notify(ctx, notice, "warning");
    const rendered = response.plan && (await runPlan(runtime, ctx, response.plan, stopSignal(runtime, ctx.signal)));
    if (runtime.shutdown.aborted) return;
    const { messages: blocks, overrides } = rendered ? apply(runtime, ctx, session, rendered) : response;
    // A skill that a subagent loads does not switch its parent's model.
    for (const override of session === runtime.session ? overrides : []) await applyOverride(ctx, override);
    if (blocks.length + response.notes.length === 0) return;
    for (const { name } of blocks) runtime.debug(`loaded ${name} with a ${event.toolName} result`);
    const content = arrange(event.content, blocks, response.notes);
    // Once the whole file is there, the terminal must not say that it was cut.
    if (truncated && blocks.some(({ place }) => place === "instead")) return { content, details: {} };
    return { content, structuredContent: event.structuredContent };
  });
}
