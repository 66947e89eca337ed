// Every recording of Claude Code that has an `expect` holds through `skillway render`.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PACKAGE, sandbox } from "../support/sandbox.mjs";

const { cases } = JSON.parse(readFileSync(join(PACKAGE, "test/fixtures/render-cases.json"), "utf8"));

const under = (folder, files = {}) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

for (const recorded of cases.filter(({ expect }) => expect)) {
  test(recorded.id, (t) => {
    const inPlugin = recorded.kind === "plugin-skill" || recorded.inPlugin;
    const root = inPlugin ? "~/plugins/p" : "~/.claude";
    const file = recorded.kind === "command" ? `${root}/commands/t.md` : `${root}/skills/t/SKILL.md`;
    const box = sandbox(t, {
      [file]: recorded.file,
      ...under(`${root}/skills/t`, recorded.skillFiles),
      ...under(root, inPlugin ? { ".claude-plugin/plugin.json": { name: "p" }, ...recorded.pluginFiles } : {}),
    });
    if (inPlugin) box.write({ "~/.pi/agent/skillway.json": { plugins: [box.path(root)] } });
    const filled = (text) =>
      text
        .replaceAll("{WORKSPACE}", box.workspace)
        .replaceAll("{SKILL_DIR}", box.path(`${root}/skills/t`))
        .replaceAll("{PLUGIN_ROOT}", box.path(root));

    for (const target of [box.path(file), inPlugin ? "p:t" : "t"]) {
      // Some placeholders append to files, so each run starts in a fresh workspace.
      rmSync(box.workspace, { recursive: true });
      mkdirSync(box.workspace);
      box.write(recorded.files ?? {});
      const { status, stdout, stderr } = box.cli(["render", target, `--args=${recorded.args}`, "--run"]);
      assert.equal(status, 0, stderr);
      const body = stdout.replaceAll("\r\n", "\n").trim();
      const { text, contains = [] } = recorded.expect;
      if (text !== undefined) assert.equal(body, filled(text).trim(), target);
      for (const part of contains) assert.ok(body.includes(filled(part)), `${target}: no ${part} in ${body}`);
      assert.ok(!box.exists("made"));
    }
  });
}
