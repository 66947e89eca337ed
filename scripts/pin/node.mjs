// Writes TypeScript that checks only as long as a release's index.d.ts is kept. It holds the release's
// own interfaces, and calls each of today's functions and methods as the release declared it.

/** @type {(signature: string, callee: string) => string} */
const pinCall = (signature, callee) => `fits<{ ${signature} }>((...given) => ${callee}(...given));`;

/**
 * @param {string} name A class.
 * @param {string} member One line of its declaration.
 * @returns {string}
 */
function pinMember(name, member) {
  const [, modifier, key, signature = ""] = /^ {2}(?:(get|set|static) )?(\w+)(\(.*)$/.exec(member) ?? [];
  const instance = `a<${name}>()`;
  if (key === undefined || modifier === "set") throw new Error(`Cannot pin this member of ${name} yet: ${member}`);
  if (key === "constructor") return pinCall(`${signature}: ${name}`, `new now.${name}`);
  if (modifier === "get") return `fits<{ ${signature} }>(() => ${instance}.${key});`;
  return pinCall(signature, `${modifier === "static" ? `now.${name}` : instance}.${key}`);
}

/**
 * @param {string} declaration One top-level declaration, without comments.
 * @returns {string[]}
 */
function pinDeclaration(declaration) {
  const [, kind, name = "", rest = ""] = /^export (?:declare )?(\w+) (\w+)(.*)$/s.exec(declaration) ?? [];
  const members = rest.split("\n").slice(1, -1);
  switch (kind) {
    case "function":
      return [pinCall(rest, `now.${name}`)];
    // An instance comes from today's addon, so its type is today's.
    case "class":
      return [`type ${name} = now.${name};`, ...members.map((member) => pinMember(name, member))];
    case "interface":
      return [
        declaration,
        `fits<keyof now.${name}>(a<keyof ${name}>());`,
        `fits<Related<${name}, now.${name}>>(true);`,
      ];
    case "type":
      return [declaration.replace(/\/\*\*.*?\*\//gs, ""), `fits<Related<${name}, now.${name}>>(true);`];
    default:
      throw new Error(`Cannot pin this declaration yet: ${declaration}`);
  }
}

/**
 * @param {string} declarations A release's index.d.ts.
 * @param {string} version
 * @returns {string}
 */
export function pinNode(declarations, version) {
  const code = declarations.replace(/^ *\/\*\*.*?\*\/\n/gms, "").replace(/^(\/\/.*)?\n/gm, "");
  const pins = code.split(/^(?=export )/m).map((declaration) => pinDeclaration(declaration.trim()).join("\n"));
  return `// Generated from release ${version} by scripts/pin. Never edit it: an error here is a break in the API.
import * as now from "../../../index.js";

declare function a<T>(): T;
declare function fits<T>(value: T): void;
/** An argument's type may widen and a result's may narrow. The calls below check which of them applies. */
type Related<Old, New> = [Old] extends [New] ? true : [New] extends [Old] ? true : false;

${pins.join("\n\n")}
`;
}
