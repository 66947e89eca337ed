// Spells the types, bounds and generics of rustdoc's JSON as Rust source.

/**
 * A piece of rustdoc's JSON. Its format has no published TypeScript types.
 * @typedef {any} Json
 */

/**
 * @typedef {object} Scope
 * @property {(id: number) => string} pathOf The public path of the item that has this id.
 * @property {string} [self] What `Self` stands for.
 * @property {string} [elided] The name to give to lifetimes that the source left out.
 */

/**
 * Splits one of rustdoc's tagged values, such as `{"slice": …}`, into its tag and its content.
 * @param {Json} value
 * @returns {[string, Json]}
 */
export const tagged = (value) =>
  typeof value === "string" ? [value, undefined] : (Object.entries(value)[0] ?? ["", 0]);

/** @type {(items: string[]) => string} */
export const angled = (items) => (items.length > 0 ? `<${items.join(", ")}>` : "");

/** @type {(name: string | null, scope: Scope) => string | null} */
const lifetime = (name, scope) => (name === null || name === "'_" ? (scope.elided ?? name) : name);

/**
 * @param {Json} type
 * @param {Scope} scope
 * @returns {string}
 */
export function spellType(type, scope) {
  const [kind, it] = tagged(type);
  /** @type {(inner: Json) => string} */
  const spell = (inner) => spellType(inner, scope);
  switch (kind) {
    case "primitive":
      return it === "never" ? "!" : it;
    case "generic":
      return it === "Self" && scope.self ? scope.self : it;
    case "resolved_path":
      return spellPath(it, scope);
    case "slice":
      return `[${spell(it)}]`;
    case "array":
      return `[${spell(it.type)}; ${it.len}]`;
    case "tuple":
      return `(${it.map(spell).join(", ")}${it.length === 1 ? "," : ""})`;
    case "borrowed_ref": {
      const name = lifetime(it.lifetime, scope);
      const target = it.type.dyn_trait ? `(${spell(it.type)})` : spell(it.type);
      return `&${name ? `${name} ` : ""}${it.is_mutable ? "mut " : ""}${target}`;
    }
    case "impl_trait":
      return `impl ${spellBounds(it, scope)}`;
    case "dyn_trait": {
      const traits = it.traits.map((/** @type {Json} */ bound) => spellTrait(bound, scope));
      return `dyn ${[...traits, ...(it.lifetime ? [lifetime(it.lifetime, scope)] : [])].join(" + ")}`;
    }
    case "function_pointer":
      return `fn${spellCall(
        it.sig.inputs.map((/** @type {Json} */ [, input]) => input),
        it.sig.output,
        scope,
      )}`;
    case "qualified_path":
      return it.trait?.path
        ? `<${spell(it.self_type)} as ${spellPath(it.trait, scope)}>::${it.name}`
        : `${spell(it.self_type)}::${it.name}`;
    default:
      throw new Error(`Cannot spell this kind of type yet: ${JSON.stringify(type)}`);
  }
}

/**
 * A type's or a trait's path with its arguments.
 * @param {Json} path
 * @param {Scope} scope
 * @param {string[]} [bindings] Further arguments, such as `Err = String`.
 * @returns {string}
 */
export function spellPath({ id, args }, scope, bindings = []) {
  const name = scope.pathOf(id);
  if (args?.parenthesized) return name + spellCall(args.parenthesized.inputs, args.parenthesized.output, scope);
  const { args: given = [], constraints = [] } = args?.angle_bracketed ?? {};
  const spelled = given.map((/** @type {Json} */ argument) =>
    argument.type ? spellType(argument.type, scope) : (argument.const?.expr ?? lifetime(argument.lifetime, scope)),
  );
  for (const { name, binding } of constraints) {
    spelled.push(
      binding.equality
        ? `${name} = ${spellType(binding.equality.type, scope)}`
        : `${name}: ${spellBounds(binding.constraint, scope)}`,
    );
  }
  return name + angled([...spelled, ...bindings]);
}

/**
 * The `(A, B) -> C` of a closure or a function pointer, whose elided lifetimes are its own.
 * @type {(inputs: Json[], output: Json, scope: Scope) => string}
 */
function spellCall(inputs, output, scope) {
  const inner = { ...scope, elided: undefined };
  return `(${inputs.map((input) => spellType(input, inner)).join(", ")})${output ? ` -> ${spellType(output, inner)}` : ""}`;
}

/** @type {(bound: Json, scope: Scope) => string} */
function spellTrait({ trait, generic_params: params, modifier }, scope) {
  const binder = params.length > 0 ? `for${angled(params.map((/** @type {Json} */ { name }) => name))} ` : "";
  return `${binder}${modifier === "maybe" ? "?" : ""}${spellPath(trait, scope)}`;
}

/** @type {(bounds: Json[], scope: Scope) => string} */
function spellBounds(bounds, scope) {
  const spelled = bounds.map((bound) => {
    if (bound.trait_bound) return spellTrait(bound.trait_bound, scope);
    if (bound.outlives) return lifetime(bound.outlives, scope);
    return `use<${bound.use.map((/** @type {Json} */ captured) => captured.param ?? lifetime(captured.lifetime, scope)).join(", ")}>`;
  });
  return spelled.join(" + ");
}

/**
 * The parameters and the `where` clause of a function that has all of these generics.
 * @param {Json[]} generics
 * @param {Scope} scope
 * @returns {{lifetimes: string[], types: string[], where: string}}
 */
export function spellGenerics(generics, scope) {
  /** @type {Record<"lifetimes" | "types" | "predicates", string[]>} */
  const { lifetimes, types, predicates } = { lifetimes: [], types: [], predicates: [] };
  /** @type {(name: string, bounds: string) => string} */
  const bounded = (name, bounds) => (bounds ? `${name}: ${bounds}` : name);
  for (const { name, kind } of generics.flatMap(({ params }) => params)) {
    if (kind.lifetime) lifetimes.push(bounded(name, kind.lifetime.outlives.join(" + ")));
    else if (kind.const) types.push(`const ${name}: ${spellType(kind.const.type, scope)}`);
    // An `impl Trait` argument is listed here too, as a synthetic parameter.
    else if (!kind.type.is_synthetic) types.push(bounded(name, spellBounds(kind.type.bounds, scope)));
  }
  for (const predicate of generics.flatMap(({ where_predicates }) => where_predicates)) {
    const { bound_predicate: onType, lifetime_predicate: onLifetime } = predicate;
    predicates.push(
      onType
        ? `${spellType(onType.type, scope)}: ${spellBounds(onType.bounds, scope)}`
        : `${onLifetime.lifetime}: ${onLifetime.outlives.join(" + ")}`,
    );
  }
  return { lifetimes, types, where: predicates.length > 0 ? ` where ${predicates.join(", ")}` : "" };
}
