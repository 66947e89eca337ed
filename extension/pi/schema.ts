// Checks a tool's input against its schema. pi does that only before extensions have changed the input.

interface Schema {
  type?: string | string[];
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
}

function hasType(value: unknown, type: string): boolean {
  if (type === "integer") return Number.isInteger(value);
  return type === (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
}

/** The first way in which `value` breaks the types, choices or required fields of `schema`, if any. */
export function schemaFault(value: unknown, schema: Schema, name = "input"): string | undefined {
  const types = [schema.type ?? []].flat();
  if (types.length > 0 && !types.some((type) => hasType(value, type))) return `${name} must be ${types.join(" or ")}`;
  if (typeof value !== "object" || value === null) {
    return schema.enum?.includes(value) === false ? `${name} must be one of ${schema.enum.join(", ")}` : undefined;
  }
  const missing = schema.required?.find((key) => !(key in value));
  if (missing) return `${name}.${missing} is missing`;
  return Object.entries(value)
    .map(([key, inner]) => schemaFault(inner, schema.properties?.[key] ?? schema.items ?? {}, `${name}.${key}`))
    .find((fault) => fault !== undefined);
}
