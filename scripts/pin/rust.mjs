// Writes Rust that compiles only as long as a release's public API is kept: every item at its path, with
// its signature, fields, variants and traits. An item may move, if its old path stays as a re-export.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { definedAt, exportsOf, mainPaths } from "./rust-paths.mjs";
import { angled, spellGenerics, spellPath, spellType, tagged } from "./rust-syntax.mjs";

/** @typedef {import("./rust-syntax.mjs").Json} Json */
/** @typedef {import("./rust-syntax.mjs").Scope & {index: Json}} Scope */

/** The version of rustdoc's JSON that this script reads, which is that of Rust 1.95. */
const FORMAT_VERSION = 57;
/** Traits that stable Rust cannot name. */
const UNSTABLE_TRAITS = ["Freeze", "StructuralPartialEq", "UnsafeUnpin"];

/** @type {(path: string) => string} */
const asExpression = (path) => path.replace(/<.*/, "");
/** @type {(item: Json) => boolean} */
const isExhaustive = (item) => !item.attrs.includes("non_exhaustive");

/**
 * A function with these generics, in a scope of its own so that its name need not be unique.
 * @type {(generics: Json[], scope: Scope, rest: (where: string) => string, head?: string) => string}
 */
function check(generics, scope, rest, head = "fn check") {
  const { lifetimes, types, where } = spellGenerics(generics, scope);
  const parameters = angled([...(scope.elided ? [scope.elided] : []), ...lifetimes, ...types]);
  return `const _: () = { ${head}${parameters}${rest(where)} };`;
}

/**
 * A function of the same signature that calls the original. It returns a tuple, because Rust would
 * otherwise coerce a changed result, such as a `&String`, to the old type.
 * @type {(callee: string, item: Json, scope: Scope, outer?: Json[]) => string}
 */
function pinFunction(callee, item, scope, outer = []) {
  const { sig, generics, header } = item.inner.function;
  const borrowsSelf = sig.inputs[0]?.[0] === "self" && sig.inputs[0][1].borrowed_ref?.lifetime === null;
  const ofSelf = borrowsSelf ? { ...scope, elided: "'this" } : scope;
  /** @type {string[]} */
  const names = sig.inputs.map((/** @type {Json} */ [name], /** @type {number} */ at) =>
    name === "self" ? "this" : /^[a-z]\w*$/.test(name) ? name : `argument${at}`,
  );
  const inputs = names.map((name, at) => `${name}: ${spellType(sig.inputs[at][1], at === 0 ? ofSelf : scope)}`);
  const output = sig.output ? spellType(sig.output, ofSelf) : "()";
  const call = `${callee}(${names.join(", ")})${header.is_async ? ".await" : ""}`;
  const head = `${header.is_const ? "const " : ""}${header.is_async ? "async " : ""}fn check`;
  const rest = (/** @type {string} */ where) =>
    `(${inputs.join(", ")}) -> (${output},)${where} { let result = (${call},); result }`;
  return check([...outer, generics], ofSelf, rest, head);
}

/**
 * A pattern that names every public field of a struct or variant, and statements that check their types.
 * @type {(path: string, item: Json, kind: Json, scope: Scope) => [string, string]}
 */
function destructure(path, item, kind, scope) {
  const [shape, content] = tagged(kind);
  /** @type {Array<number | null>} */
  const ids = (shape === "tuple" ? content : content?.fields) ?? [];
  const fields = ids.flatMap((id) => (id === null ? [] : scope.index[id]));
  const complete = isExhaustive(item) && !content?.has_stripped_fields && !ids.includes(null);
  const bindings = fields.map(({ name }, at) => (shape === "tuple" ? `${name}: field${at}` : name));
  const types = fields.map(({ name, inner }, at) => {
    const variable = shape === "tuple" ? `field${at}` : name;
    return `let _: *const ${spellType(inner.struct_field, scope)} = &raw const ${variable};`;
  });
  if (complete && !content) return [path, ""];
  if (complete && shape === "tuple")
    return [`${path}(${ids.map((_, at) => `field${at}`).join(", ")})`, types.join(" ")];
  return [`${path} { ${[...bindings, ...(complete ? [] : [".."])].join(", ")} }`, types.join(" ")];
}

/** @type {(path: string, generics: Json) => string} */
const withParameters = (path, generics) => path + angled(generics.params.map((/** @type {Json} */ { name }) => name));

/** @type {(path: string, item: Json, scope: Scope) => string[]} */
function pinStruct(path, item, scope) {
  const { kind, generics } = item.inner.struct;
  const [pattern, types] = destructure(path, item, kind, scope);
  const body = `{ let ${pattern} = value; ${types} }`;
  return [check([generics], scope, (where) => `(value: ${withParameters(path, generics)})${where} ${body}`)];
}

/** @type {(path: string, item: Json, scope: Scope) => string[]} */
function pinEnum(path, item, scope) {
  const { variants: ids, generics } = item.inner.enum;
  /** @type {Json[]} */
  const variants = ids.map((/** @type {number} */ id) => scope.index[id]);
  const arms = variants.map((variant) => {
    const [pattern, types] = destructure(variant.name, variant, variant.inner.variant.kind, scope);
    return `    ${pattern} => {${types && ` ${types} `}}\n`;
  });
  const names = variants.map(({ name }) => name).join(", ");
  const body = `{ use ${path}::{${names}}; match value {\n${arms.join("")}${isExhaustive(item) ? "" : "    _ => {}\n"}} }`;
  const pins = [check([generics], scope, (where) => `(value: ${withParameters(path, generics)})${where} ${body}`)];

  // A program can cast an enum that has no fields, so the order of its variants is public too.
  if (variants.every((variant) => variant.inner.variant.kind === "plain" && isExhaustive(variant))) {
    let number = -1;
    const casts = variants.map(({ name, inner }) => {
      number = Number(inner.variant.discriminant?.value ?? number + 1);
      return `assert!(${name} as isize == ${number});`;
    });
    pins.push(`const _: () = { use ${path}::*; ${casts.join(" ")} };`);
  }
  return pins;
}

/**
 * The methods, associated constants and traits of a type. Blanket implementations follow from the rest.
 * @type {(ids: number[], outer: Scope) => string[]}
 */
function pinImpls(ids, outer) {
  /** @type {string[]} */
  const pins = [];
  /** @type {Map<string, string[]>} */
  const traitsByCheck = new Map();
  for (const impl of ids.map((id) => outer.index[id].inner.impl)) {
    if (impl.blanket_impl || impl.is_negative) continue;
    /** @type {Json[]} */
    const members = impl.items.map((/** @type {number} */ id) => outer.index[id]);
    const anonymous = spellType(impl.for, outer).includes("'_");
    const self = spellType(impl.for, { ...outer, elided: "'own" });
    const own = { params: [{ name: "'own", kind: { lifetime: { outlives: [] } } }], where_predicates: [] };
    const generics = anonymous ? [own, impl.generics] : [impl.generics];
    const scope = { ...outer, self };
    if (!impl.trait) {
      for (const member of members) {
        const path = `${asExpression(self)}::${member.name}`;
        const constant = member.inner.assoc_const;
        pins.push(constant ? pinConstant(path, constant, scope) : pinFunction(path, member, scope, generics));
      }
    } else if (!UNSTABLE_TRAITS.includes(impl.trait.path)) {
      const associated = members.filter(({ inner }) => inner.assoc_type);
      const bindings = associated.map(({ name, inner }) => `${name} = ${spellType(inner.assoc_type.type, scope)}`);
      const key = check(generics, scope, (where) => `(value: ${self}) -> impl TRAITS${where} { value }`);
      traitsByCheck.set(key, [...(traitsByCheck.get(key) ?? []), spellPath(impl.trait, scope, bindings)]);
    }
  }
  return [...pins, ...[...traitsByCheck].map(([text, traits]) => text.replace("TRAITS", traits.join(" + ")))];
}

/** @type {(path: string, constant: Json, scope: Scope) => string} */
const pinConstant = (path, { type }, scope) => `const _: ${spellType(type, scope)} = ${path};`;

/** @type {(path: string, other: string, generics: Json, scope: Scope) => string} */
const pinSameType = (path, other, generics, scope) =>
  check([generics], scope, (where) => `(value: ${withParameters(path, generics)}) -> ${other}${where} { value }`);

/** @type {(path: string, item: Json, scope: Scope) => string[]} */
function pinItem(path, item, scope) {
  const [kind, inner] = tagged(item.inner);
  switch (kind) {
    case "function":
      return [pinFunction(path, item, scope)];
    case "constant":
      return [pinConstant(path, inner, scope)];
    case "type_alias":
      return [pinSameType(path, spellType(inner.type, scope), inner.generics, scope)];
    case "struct":
    case "enum": {
      const inside = { ...scope, self: withParameters(path, inner.generics) };
      return [...(kind === "enum" ? pinEnum : pinStruct)(path, item, inside), ...pinImpls(inner.impls, scope)];
    }
    default:
      throw new Error(`Cannot pin ${path} yet, which is a ${kind}.`);
  }
}

/**
 * Runs rustdoc on the published crates of a checkout.
 * @type {(checkout: string, target: string) => Json[]}
 */
function document(checkout, target) {
  const metadata = execFileSync("cargo", ["metadata", "--format-version=1", "--no-deps"], { cwd: checkout });
  /** @type {Json[]} */
  const published = JSON.parse(`${metadata}`).packages.filter((/** @type {Json} */ { publish }) => publish === null);
  const selection = published.map(({ name }) => `--package=${name}`);
  execFileSync("cargo", ["doc", ...selection, "--lib", "--no-deps", "--locked", "--target-dir", target], {
    cwd: checkout,
    stdio: "inherit",
    env: { ...process.env, RUSTC_BOOTSTRAP: "1", RUSTDOCFLAGS: "-Zunstable-options --output-format json" },
  });
  return published.map(({ name }) => {
    const crate = JSON.parse(readFileSync(join(target, "doc", `${name.replaceAll("-", "_")}.json`), "utf8"));
    if (crate.format_version === FORMAT_VERSION) return crate;
    throw new Error(`This rustdoc writes JSON of version ${crate.format_version}, not ${FORMAT_VERSION}.`);
  });
}

/**
 * Writes a module into `folder` that has one file for each published crate of `checkout`.
 * @param {{checkout: string, target: string, folder: string, version: string}} options
 * @returns {void}
 */
export function pinRust({ checkout, target, folder, version }) {
  const crates = document(checkout, target);
  const exported = new Map(crates.map((crate) => [crate.index[crate.root].name, exportsOf(crate, crates)]));
  const mainPath = mainPaths([...exported.values()].flat());
  const header = `// Generated from release ${version} by scripts/pin. Never edit it: an error here is a break in the API.\n`;
  mkdirSync(folder, { recursive: true });
  for (const [name, exports] of exported) {
    const sections = exports.map(({ path, defined, crate, item }) => {
      const scope = { index: crate.index, pathOf: (/** @type {number} */ id) => mainPath(definedAt(crate, id)) };
      const main = mainPath(defined);
      if (item && path === main) return `\n// ${path}\n${pinItem(path, item, scope).join("\n")}\n`;
      const generics = (item?.inner.struct ?? item?.inner.enum)?.generics;
      return generics
        ? `${pinSameType(path, withParameters(main, generics), generics, scope)}\n`
        : `use ${path} as _;\n`;
    });
    writeFileSync(join(folder, `${name}.rs`), header + sections.join(""));
  }
  const modules = [...exported.keys()].sort().map((name) => `mod ${name};\n`);
  writeFileSync(join(folder, "mod.rs"), header + modules.join(""));
}
