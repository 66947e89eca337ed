// Small conversions to text that several features need.

/** The text parts of a message or a result, one to a line. */
export function textOf(content: string | readonly { type: string; text?: string }[] = ""): string {
  if (typeof content === "string") return content;
  return content.flatMap(({ type, text }) => (type === "text" && text ? [text] : [])).join("\n");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A section of the system prompt, or nothing if it has no text. */
export function section(name: string, text: string | null | undefined): string | undefined {
  return text ? `<${name}>\n${text}\n</${name}>` : undefined;
}
