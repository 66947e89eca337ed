// The TodoWrite tool. The list lives in the tool's results, so it follows resumes, forks and moves in the tree.
import type { ExtensionAPI, ExtensionContext, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Host } from "../../host.js";
import { type Todo, todoLine, todoRows } from "./rows.js";

const NAME = "TodoWrite";
const WIDGET = "skillway-todos";
/** The list above the editor shows this many items, around the first that is not completed. */
const MAX_WIDGET_ITEMS = 7;

const PARAMETERS = {
  type: "object",
  properties: {
    todos: {
      type: "array",
      description: "The whole list, which replaces the earlier one",
      items: {
        type: "object",
        properties: {
          content: { type: "string", minLength: 1, description: 'The task, such as "Run the tests"' },
          status: { type: "string", enum: ["pending", "in_progress", "completed"] },
          activeForm: { type: "string", minLength: 1, description: 'Shown while it runs, such as "Running the tests"' },
        },
        required: ["content", "status", "activeForm"],
        additionalProperties: false,
      },
    },
  },
  required: ["todos"],
  additionalProperties: false,
};

function tally(todos: Todo[]): string {
  return `${todos.filter(({ status }) => status === "completed").length} of ${todos.length} done`;
}

/** Shows the list above the editor while any of it is left to do. */
function show(host: Host, ctx: ExtensionContext, todos: Todo[]): void {
  const next = todos.findIndex(({ status }) => status !== "completed");
  const first = Math.max(Math.min(next - 1, todos.length - MAX_WIDGET_ITEMS), 0);
  const shown = todos.slice(first, first + MAX_WIDGET_ITEMS);
  const heading = `To do: ${tally(todos)}`;
  if (next < 0) ctx.ui.setWidget(WIDGET, undefined);
  else if (ctx.mode === "tui") ctx.ui.setWidget(WIDGET, (_tui, theme) => todoRows(host.addon, theme, heading, shown));
  else ctx.ui.setWidget(WIDGET, [heading, ...shown.map((todo) => host.addon.visibleText(todoLine(todo)))]);
}

/** The list that the conversation's current branch last wrote. Another extension's tool of this name has its own shape. */
function savedList(ctx: ExtensionContext): Todo[] | undefined {
  const lists = ctx.sessionManager.getBranch().map((entry) => {
    if (entry.type !== "message" || entry.message.role !== "toolResult") return undefined;
    const { toolName, isError, details } = entry.message;
    return toolName === NAME && !isError ? (details as { list?: Todo[] } | undefined)?.list : undefined;
  });
  return lists.findLast(Array.isArray);
}

export function registerTodoList(pi: ExtensionAPI, host: Host): void {
  pi.on("session_start", (_event, ctx) => {
    const list = savedList(ctx);
    if (list) show(host, ctx, list);
  });
  pi.on("session_tree", (_event, ctx) => {
    if (ctx.mode === "tui" || pi.getActiveTools().includes(NAME)) show(host, ctx, savedList(ctx) ?? []);
  });
}

export function todoTool(host: Host): ToolDefinition {
  return {
    name: NAME,
    label: "To do",
    description:
      "Keep a to-do list that the user can see. Send the whole list each time. Mark a task in_progress when you start it and completed as soon as it is done.",
    promptSnippet: "Keep a to-do list that the user can see",
    parameters: PARAMETERS,
    exposure: "model-only",
    async execute(_id, params, _signal, _onUpdate, ctx) {
      const { todos } = params as { todos: Todo[] };
      show(host, ctx, todos);
      const text = todos.length > 0 ? `The list is saved: ${tally(todos)}.` : "The list is cleared.";
      return { content: [{ type: "text", text }], details: { list: todos } };
    },
  };
}
