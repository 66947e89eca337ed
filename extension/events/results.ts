// Tool results on their way to the model: hooks, and the skills and instructions that a call brings in.
import type { ExtensionAPI, ExtensionContext, ToolResultEvent } from "@earendil-works/pi-coding-agent";
import type { Block } from "../../index.js";
import { hooksOf } from "../features/hooks/index.js";
import { releaseSubfolders } from "../features/instructions/index.js";
import type { ApplyOverride } from "../features/skills/overrides.js";
import type { Runtime } from "../runtime.js";
import { runPlan, stopSignal } from "../ui/approval.js";
import type { RunningCalls } from "./calls.js";
import { apply } from "./record.js";

type Content = ToolResultEvent["content"];
type Changes = Partial<Pick<ToolResultEvent, "content" | "details" | "structuredContent">>;

/** By then pi has sent its request, and the index is built while the model thinks. */
const INDEX_DELAY_MS = 250;

const asParts = (texts: string[]): Content => texts.map((text) => ({ type: "text", text }));

/** Which part of a result is the file that `block` renders. An earlier extension may have added parts of its own. */
function placeOfFile(content: Content, block: string): number {
  const firstLine = (part: Content[number]): string => (part.type === "text" && /\S.*/.exec(part.text)?.[0]) || "";
  const at = content.map(firstLine).findIndex((line) => line && block.includes(`\n${line}\n`));
  return Math.max(at, 0);
}

function arrange(content: Content, blocks: Block[], notes: string[]): Content {
  const placed = (place: Block["place"]): Content =>
    asParts(blocks.filter((block) => block.place === place).map(({ text }) => text));
  const file = blocks.find(({ place }) => place === "instead");
  const output = [...content];
  if (file) output.splice(placeOfFile(content, file.text), 1, ...placed("instead"));
  return [...placed("before"), ...output, ...placed("after"), ...asParts(notes)];
}

export function registerResults(
  pi: ExtensionAPI,
  runtime: Runtime,
  running: RunningCalls,
  applyOverride: ApplyOverride,
): void {
  let indexing: Promise<void> | undefined;
  const index = (): Promise<void> =>
    (indexing ??= runtime.session.prepare().catch((error: unknown) => runtime.debug(`indexing failed: ${error}`)));

  /** Tells the session of a result whose text is `output`, and runs the hooks and loads that follow from it. */
  async function report(event: ToolResultEvent, ctx: ExtensionContext, output: string): Promise<Changes | undefined> {
    const { session } = runtime.conversationOf(event.parentToolCallId);
    if (session.couldBeExcerpt(output.length)) await index();
    const truncated = (event.details as { truncation?: { truncated?: boolean } } | undefined)?.truncation?.truncated;
    const id = event.toolCallId;
    let response = session.plan({
      type: "afterTool",
      id,
      output,
      failed: event.isError,
      truncated: truncated === true,
    });
    if (!response) return;
    if (response.hooks) {
      const now = performance.now();
      const fields = { duration_ms: Math.round(now - (running.get(id)?.startTime ?? now)) };
      const signal = stopSignal(runtime, ctx.signal);
      response = await (await hooksOf(runtime)).run(ctx, session, response, { signal, fields });
    }
    for (const notice of response.notices) runtime.notify(ctx, notice, "warning");
    const rendered = response.plan && (await runPlan(runtime, ctx, response.plan, stopSignal(runtime, ctx.signal)));
    if (runtime.shutdown.aborted) return;
    const { messages: blocks, overrides } = rendered ? apply(runtime, ctx, session, rendered) : response;
    // A skill that a subagent loads does not switch its parent's model.
    for (const override of session === runtime.session ? overrides : []) await applyOverride(ctx, override);
    if (blocks.length + response.notes.length === 0 && response.output === undefined) return;
    for (const note of response.notes) if (note.startsWith("<hook_context")) runtime.textLoaded(ctx, session, note);
    for (const { name } of blocks) runtime.debug(`loaded ${name} with a ${event.toolName} result`);
    if (response.output !== undefined) {
      // The details and the structured content would still hold the text that was replaced.
      return { content: arrange(asParts([response.output]), blocks, response.notes), details: {} };
    }
    const content = arrange(event.content, blocks, response.notes);
    // Once the whole file is there, the terminal must not say that it was cut.
    if (truncated && blocks.some(({ place }) => place === "instead")) return { content, details: {} };
    return { content, structuredContent: event.structuredContent };
  }

  async function review(event: ToolResultEvent, ctx: ExtensionContext, output: string): Promise<Changes | undefined> {
    const changes = await report(event, ctx, output);
    const notes = await releaseSubfolders(runtime, ctx, runtime.conversationOf(event.parentToolCallId).session);
    if (notes.length === 0) return changes;
    const { content = [], ...rest } = changes ?? { content: event.content, structuredContent: event.structuredContent };
    return { ...rest, content: [...content, ...asParts(notes)] };
  }

  pi.on("agent_start", () => {
    indexing = undefined; // pi may have added skills.
    setTimeout(index, INDEX_DELAY_MS).unref();
  });
  runtime.onWorkspaceChange(() => {
    indexing = undefined;
  });

  pi.on("tool_result", (event, ctx) => {
    const output = event.content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
    if (output.length >= (running.get(event.toolCallId)?.minOutput ?? 0)) return review(event, ctx, output);
  });
}
