// Tool calls: paths and variables on the way in, skills on the way out.
import type { ExtensionAPI, ToolCallEvent, ToolResultEvent } from "@earendil-works/pi-coding-agent";
import type { Block, ToolCall } from "../index.js";
import { runPlan, stopSignal } from "./approval.js";
import type { ApplyOverride } from "./overrides.js";
import { deliver } from "./record.js";
import type { Runtime } from "./runtime.js";

type Input = Record<string, unknown>;
type Content = ToolResultEvent["content"];

/** pi's built-in tools: what each does, and the parameter that Skillway may rewrite. */
const BUILT_IN = new Map<string, [kind: ToolCall["kind"], parameter: string]>([
  ["bash", ["shell", "command"]],
  ["read", ["read", "path"]],
  ["grep", ["search", "path"]],
  ["find", ["search", "path"]],
  ["ls", ["search", "path"]],
  ["edit", ["write", "path"]],
  ["write", ["write", "path"]],
]);
/** Shorter output cannot be an excerpt, so it need not wait for the index. */
const MIN_EXCERPT_CHARACTERS = 40;
/** By then pi has sent its request, and the index is built while the model thinks. */
const INDEX_DELAY_MS = 250;

function stringsIn(input: Input): string[] {
  const values: unknown[] = [input];
  for (const value of values) {
    if (typeof value === "object" && value !== null) for (const inner of Object.values(value)) values.push(inner);
  }
  return values.filter((value) => typeof value === "string");
}

function describe({ toolName, toolCallId: id, parentToolCallId: parent }: ToolCallEvent, input: Input): ToolCall {
  const [kind, parameter = ""] = BUILT_IN.get(toolName) ?? [];
  const target = input[parameter];
  if (kind && typeof target === "string") {
    const ranged = kind === "read" && (input.offset != null || input.limit != null);
    // pi's file tools drop a leading `@`.
    const values = [kind === "shell" ? target : target.replace(/^@/, "")];
    return { id, parent, kind: ranged ? "read-range" : kind, values };
  }
  if (toolName === "read_skill_file")
    return { id, parent, kind: "skill-file", values: [`${input.skill}`, `${input.file}`] };
  return { id, parent, kind: "other", values: stringsIn(input) };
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
      const decision = runtime.ready(ctx).beforeCall(describe(event, input));
      if (!decision) return;
      runtime.debug(`${event.toolName}: ${decision.block ?? decision.rewritten ?? "reading the whole skill"}`);
      if (decision.block) return { block: true, reason: decision.block };
      const parameter = BUILT_IN.get(event.toolName)?.[1];
      if (parameter && decision.rewritten) input[parameter] = decision.rewritten;
      if (decision.whole) for (const bound of ["offset", "limit"]) delete input[bound];
    } catch (error) {
      // A handler that throws would block the call.
      runtime.debug(`left a call as it was: ${error}`);
    }
  });

  pi.on("tool_result", async (event, ctx) => {
    const output = event.content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
    if (output.length >= MIN_EXCERPT_CHARACTERS) await index();
    const truncated = (event.details as { truncation?: { truncated?: boolean } } | undefined)?.truncation?.truncated;
    const effect = runtime.session.afterCall(event.toolCallId, output, event.isError, truncated === true);
    if (!effect) return;
    for (const notice of effect.notices) runtime.notify(ctx, notice, "warning");
    const rendered = effect.plan && (await runPlan(runtime, ctx, effect.plan, stopSignal(runtime, ctx.signal)));
    if (runtime.shutdown.aborted) return;
    const { blocks, overrides } = rendered ? deliver(runtime, ctx, rendered) : { blocks: [], overrides: [] };
    for (const override of overrides) await applyOverride(ctx, override);
    if (blocks.length + effect.notes.length === 0) return;
    for (const { name } of blocks) runtime.debug(`loaded ${name} with a ${event.toolName} result`);
    const content = arrange(event.content, blocks, effect.notes);
    // Once the whole file is there, the terminal must not say that it was cut.
    if (truncated && blocks.some(({ place }) => place === "instead")) return { content, details: {} };
    return { content, structuredContent: event.structuredContent };
  });
}
