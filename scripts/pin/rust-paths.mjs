// Finds every path by which a program can name a public item. rustdoc's JSON gives only the path at
// which an item is defined, and that is usually in a private module.
import { tagged } from "./rust-syntax.mjs";

/** @typedef {import("./rust-syntax.mjs").Json} Json */

/**
 * @typedef {object} Export
 * @property {string} path A public path.
 * @property {string} defined The path at which the item is defined.
 * @property {Json} crate rustdoc's JSON of the crate that defines the item, or else re-exports it.
 * @property {Json} [item] The item, unless it is defined outside this workspace.
 */

const PRELUDE = new Set(
  `AsRef Box Clone Copy Default Eq Fn FnMut FnOnce From FromIterator Future Into IntoIterator Iterator Option Ord
   PartialEq PartialOrd Send Sized String Sync Unpin Vec`.split(/\s+/),
);

/** The items of other crates whose public path cannot be told from where they are defined. */
const IRREGULAR = new Map([
  ["BorrowedFd", "std::os::fd::BorrowedFd"],
  ["DeserializeOwned", "serde::de::DeserializeOwned"],
]);

/** @type {(crate: Json, id: number) => string} */
export const definedAt = (crate, id) => crate.paths[id].path.join("::");

/**
 * Lists what a crate exports, with the contents of the modules and crates that it re-exports.
 * @param {Json} crate
 * @param {Json[]} workspace
 * @returns {Export[]}
 */
export function exportsOf(crate, workspace) {
  /** @type {(crate: Json, id: number) => [Json, Json]} */
  function definition(from, id) {
    if (from.index[id]) return [from, from.index[id]];
    for (const other of workspace) {
      const own = Object.keys(other.paths).filter((key) => other.paths[key].crate_id === 0);
      const found = own.find((key) => definedAt(other, Number(key)) === definedAt(from, id));
      if (found) return [other, other.index[found]];
    }
    return [from, undefined];
  }

  /** @type {(crate: Json, module: Json, prefix: string) => Export[]} */
  function walk(from, module, prefix) {
    return module.inner.module.items.flatMap((/** @type {number} */ member) => {
      const [kind, inner] = tagged(from.index[member].inner);
      if (kind === "use" && inner.is_glob) throw new Error(`Cannot follow the glob in ${prefix} yet.`);
      const { id, name } = kind === "use" ? inner : from.index[member];
      const [owner, item] = definition(from, id);
      const path = `${prefix}::${name}`;
      return item?.inner.module
        ? walk(owner, item, path)
        : [{ path, defined: definedAt(from, id), crate: owner, item }];
    });
  }
  return walk(crate, crate.index[crate.root], crate.index[crate.root].name);
}

/**
 * Returns a function that gives an item's main public path: the first in its own crate, if it has one.
 * @param {Export[]} exports
 * @returns {(defined: string) => string}
 */
export function mainPaths(exports) {
  const byDefinition = Map.groupBy(exports, ({ defined }) => defined);
  return (defined) => {
    const [crate, module, ...rest] = defined.split("::");
    const paths = byDefinition.get(defined)?.map(({ path }) => path);
    if (paths?.[0]) return paths.find((path) => path.startsWith(`${crate}::`)) ?? paths[0];

    const name = rest.at(-1) ?? module ?? "";
    const irregular = IRREGULAR.get(name);
    if (irregular) return irregular;
    if (!["core", "alloc", "std"].includes(crate ?? "")) return `${crate?.replace(/_core$/, "")}::${name}`;
    return PRELUDE.has(name) || defined === "core::result::Result" ? name : `std::${module}::${name}`;
  };
}
