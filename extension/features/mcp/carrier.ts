// A tool that is active but never declared to the model. It does two things that pi 1.10.0 offers
// only to a tool:
//
// - It carries a call to an MCP tool that was not declared in the request, as a nested call. pi
//   would answer "not found", but a skill may name a tool whose server was still starting.
// - It reads the labels of pi's tools. Only the label has a server's own name for its tool.
import type { ContextEvent, ExtensionAPI, ToolDefinition } from "@earendil-works/pi-coding-agent";

export const CARRIER = "call_mcp_tool";

type Message = ContextEvent["messages"][number];
type Call = Extract<Extract<Message, { role: "assistant" }>["content"][number], { type: "toolCall" }>;
type Cargo = { tool: string; input: Call["arguments"] };

/** The name and arguments of the call that carries a call of `tool`. */
export const carried = (tool: string, input: Call["arguments"]): Pick<Call, "name" | "arguments"> => ({
  name: CARRIER,
  arguments: { tool, input },
});

/** Shows the model the calls that it made, in place of the calls that carried them. */
function unwrap(messages: Message[]): Message[] | undefined {
  const tools = new Map<string, string>();
  const unwrapped = messages.map((message): Message => {
    if (message.role === "toolResult")
      return { ...message, toolName: tools.get(message.toolCallId) ?? message.toolName };
    if (message.role !== "assistant") return message;
    const content = message.content.map((part) => {
      if (part.type !== "toolCall" || part.name !== CARRIER) return part;
      const { tool, input } = part.arguments as Partial<Cargo>;
      if (typeof tool !== "string" || !input) return part;
      tools.set(part.id, tool);
      return { ...part, name: tool, arguments: input };
    });
    return { ...message, content };
  });
  return tools.size > 0 ? unwrapped : undefined;
}

/** Registers the carrier. Returns a function that gives the label of each of pi's tools, by name. */
export function registerCarrier(pi: ExtensionAPI, mayCarry: () => boolean): () => ReadonlyMap<string, string> {
  let registered: readonly { name: string; label: string }[] = [];
  const properties = { tool: { type: "string" }, input: { type: "object" } };
  pi.registerTool({
    name: CARRIER,
    label: "MCP call",
    description: "Skillway uses this to run a call to an MCP tool that was not declared yet.",
    parameters: { type: "object", properties, required: ["tool", "input"] } as unknown as ToolDefinition["parameters"],
    // No other tool can call it, so a subagent cannot use it to get past its own list of tools.
    exposure: "model-only",
    prepareLoadout(loadout) {
      registered = loadout.registered;
      return { hiddenDeclarations: [CARRIER] };
    },
    async execute(_id, parameters, signal, onUpdate, ctx) {
      const { tool, input } = parameters as Cargo;
      if (!tool.startsWith("mcp__") || !mayCarry()) throw new Error(`Tool ${tool} not found`);
      const { result, isError } = await ctx.executeTool(tool, input, { signal, onUpdate });
      return { ...result, isError };
    },
  });
  pi.on("context", ({ messages }) => {
    const unwrapped = unwrap(messages);
    return unwrapped && { messages: unwrapped };
  });
  return () => new Map(registered.map(({ name, label }) => [name, label]));
}
