// Where each family of providers carries the system prompt in its request.

type Json = Record<string, unknown>;
type Edit = (text: string) => string;

const isObject = (value: unknown): value is Json => typeof value === "object" && value !== null;

/** A string, or a list of blocks of which some have `text`. Anything else stays as it is. */
function editText(carrier: unknown, edit: Edit): unknown {
  if (typeof carrier === "string") return edit(carrier);
  if (!Array.isArray(carrier)) return carrier;
  return carrier.map((block) =>
    isObject(block) && typeof block.text === "string" ? { ...block, text: edit(block.text) } : block,
  );
}

function editFirstMessage(list: unknown, edit: Edit): unknown[] | undefined {
  const [first, ...rest] = Array.isArray(list) ? list : [];
  if (!isObject(first) || (first.role !== "system" && first.role !== "developer")) return undefined;
  return [{ ...first, content: editText(first.content, edit) }, ...rest];
}

/** A copy of `payload` with `edit` applied to its system text, or `undefined` for a shape that is not known. */
export function editSystemText(payload: unknown, edit: Edit): Json | undefined {
  if (!isObject(payload)) return undefined;
  // Anthropic and Bedrock, then Codex, then Google's interactions.
  for (const key of ["system", "instructions", "system_instruction"]) {
    if (payload[key]) return { ...payload, [key]: editText(payload[key], edit) };
  }
  // OpenAI completions and Mistral, then OpenAI responses and Azure.
  for (const key of ["messages", "input"]) {
    const edited = editFirstMessage(payload[key], edit);
    if (edited) return { ...payload, [key]: edited };
  }
  // pi's own API sends the conversation as pi holds it.
  const context = editSystemText(payload.context, edit);
  if (context) return { ...payload, context };
  // Google and Vertex.
  const { config } = payload;
  if (!isObject(config) || !config.systemInstruction) return undefined;
  return { ...payload, config: { ...config, systemInstruction: editText(config.systemInstruction, edit) } };
}
