// Writes plugins as Claude Code installs them, for the benchmarks.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @param {string} folder @param {Record<string, string | object>} files */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content), { mode: 0o755 });
  }
}

/** @param {number} count @param {(index: number) => any} make */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @param {string} name */
export const agent = (name) =>
  `---\nname: ${name}\ndescription: Reviews a change for ${name}. Use it after each edit.\ntools: Read, Grep\n---\n${"Check each line.\n".repeat(100)}`;

/** A group with one command hook. @param {string} matcher @param {number} index */
export const hook = (matcher, index) => ({ matcher, hooks: [{ type: "command", command: `true ${index}` }] });

/**
 * Installs `count` plugins under `home`, and allows their automation. Each has three agents, and a hook before and
 * after the tools that change files.
 * @param {string} home
 * @param {number} count
 */
export function writePlugins(home, count) {
  const names = times(count, (index) => `kit-${index}`);
  const root = (name) => join(home, ".claude/plugins/cache/shop", name, "1.0.0");
  for (const [index, name] of names.entries()) {
    const groups = [hook("Edit|Write", index)];
    writeFiles(root(name), {
      ".claude-plugin/plugin.json": { name, version: "1.0.0" },
      "hooks/hooks.json": { hooks: { PreToolUse: groups, PostToolUse: groups } },
      ...Object.fromEntries(times(3, (n) => [`agents/agent-${n}.md`, agent(`${name}-agent-${n}`)])),
    });
  }
  const byId = (value) => Object.fromEntries(names.map((name) => [`${name}@shop`, value(name)]));
  writeFiles(home, {
    ".claude/plugins/installed_plugins.json": {
      version: 2,
      plugins: byId((name) => [{ scope: "user", installPath: root(name) }]),
    },
    ".claude/settings.json": { enabledPlugins: byId(() => true) },
    ".pi/agent/skillway.json": { automation: "allow" },
  });
}
