// A marketplace of four plugins, the records that Claude Code 2.1.358 keeps of it, and what pi should make of them.
// test/claude/plugins.test.mjs checks these records against the real CLI's.
import assert from "node:assert/strict";
import { bodyOf, plugin, sent } from "./conversation.mjs";
import { skill } from "./sandbox.mjs";

const small = (name) =>
  plugin(`~/shop/${name}`, name, { "skills/configure/SKILL.md": skill("configure", `Configure ${name}.`) });

export const SHOP = {
  "~/shop/.claude-plugin/marketplace.json": {
    name: "shop",
    owner: { name: "Skillway" },
    plugins: [
      ...["notes", "off", "gone"].map((name) => ({ name, source: `./${name}` })),
      { name: "bare", source: "./", strict: false, skills: ["./shared/tidy"] },
    ],
  },
  ...small("notes"),
  ...small("off"),
  ...small("gone"),
  "~/shop/notes/commands/jot.md": "Jot $ARGUMENTS in ${CLAUDE_PLUGIN_DATA}: !`${CLAUDE_PLUGIN_ROOT}/stamp.sh`",
  "~/shop/notes/stamp.sh": "#!/bin/sh\necho stamped",
  "~/shop/shared/tidy/SKILL.md": skill("tidy", "Tidy up."),
  "~/shop/shared/unlisted/SKILL.md": skill("unlisted", "Not in any entry."),
};

/** The arguments of each `claude plugin` call that leads to `records`. */
export const steps = (box) => [
  ["marketplace", "add", box.path("~/shop")],
  ...["notes", "off", "gone"].map((name) => ["install", `${name}@shop`]),
  ["install", "bare@shop", "--scope", "project"],
  ["disable", "off@shop"],
  ["uninstall", "gone@shop"],
];

/** Without their timestamps. */
export function records(box) {
  const source = { source: "directory", path: box.path("~/shop") };
  const cached = (name) => ({
    installPath: box.path(`~/.claude/plugins/cache/shop/${name}/unknown`),
    version: "unknown",
  });
  const own = (name) => [
    { scope: "user", ...cached(name), entryDeclarations: { strict: true, relativeSource: `./${name}` } },
  ];
  const entryDeclarations = { skills: ["./shared/tidy"], strict: false, relativeSource: "./" };
  const bare = [{ scope: "project", ...cached("bare"), projectPath: box.workspace, entryDeclarations }];
  return {
    "~/.claude/plugins/installed_plugins.json": {
      version: 2,
      plugins: { "notes@shop": own("notes"), "off@shop": own("off"), "bare@shop": bare },
    },
    "~/.claude/plugins/known_marketplaces.json": { shop: { source, installLocation: source.path } },
    "~/.claude/settings.json": {
      extraKnownMarketplaces: { shop: { source } },
      enabledPlugins: { "notes@shop": true, "off@shop": false },
    },
    ".claude/settings.json": { enabledPlugins: { "bare@shop": true } },
  };
}

export async function assertShopWorks(box) {
  const stored = () => Object.keys(records(box)).map(box.read);
  const before = stored();
  const absent = ["/skill:off:configure", "/skill:gone:configure", "/skill:unlisted"];
  const run = await box.pi({
    mode: "print",
    args: ["--approve"],
    prompts: ["/jot milk", "/skill:configure", "/skill:tidy", ...absent],
  });
  assert.deepEqual(
    sent(run).map((text) => box.scrub(bodyOf(text) ?? text)),
    ["Jot milk in ~/.claude/plugins/data/notes-shop: stamped", "Configure notes.", "Tidy up.", ...absent],
  );
  const untrusted = await box.pi({ mode: "print", prompts: ["/skill:tidy", "/skill:configure"] });
  assert.deepEqual(sent(untrusted).map(bodyOf), [undefined, "Configure notes."]);
  assert.deepEqual(stored(), before);
}
