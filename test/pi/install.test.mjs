// Installed plugins in real pi, and `/plugin`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bodyOf, plugin, SETTINGS, sent } from "../support/conversation.mjs";
import { systemText } from "../support/drive-pi.mjs";
import { COUNTING_HOOK, commit, GIT_ENV, publishShop } from "../support/marketplace.mjs";
import { dialogs, notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const bodies = (run) => sent(run).map((text) => bodyOf(text) ?? text);

test("/plugin installs, asks about automation, and each change holds from the next prompt", async (t) => {
  const box = sandbox(t);
  publishShop(box);
  const run = await box.pi({
    env: GIT_ENV,
    answers: ["Allow all"],
    prompts: [
      "/plugin marketplace add acme/shop",
      "/plugin install gaurd",
      "/plugin install guard@shop",
      "/plugin config guard 'level=7'",
      "/check",
      "/plugin disable guard",
      "Hello.",
    ],
  });
  assert.deepEqual(bodies(run), ["Check at level 7.", "Hello."]);
  assert.deepEqual([dialogs(run).length, box.read("ran")], [1, "x\n"]);
  const [added, mistyped, installed] = notices(run);
  assert.match(added, /^Added the marketplace shop.*`\/plugin search WORDS`/s);
  assert.match(mistyped, /Did you mean `guard`\?/);
  assert.match(installed, /^Installed guard@shop.*1 hook.*setup\.sh/s);
  assert.ok(run.uiRequests.some(({ statusText }) => statusText === "Fetching https://github.com/acme/shop.git…"));
});

test("a command whose plugin has a part that is not running gives one notice", async (t) => {
  const files = { "commands/go.md": "Go.", "hooks/hooks.json": COUNTING_HOOK };
  const box = sandbox(t, { ...plugin("~/kit", "kit", files), [SETTINGS]: { plugins: ["~/kit"] } });
  const run = await box.pi({ answers: ["Decide later"], prompts: ["/go", "/go"] });
  assert.deepEqual(bodies(run), ["Go.", "Go."]);
  assert.equal(notices(run).length, 1);
  assert.match(notices(run)[0], /kit has 1 hook waiting for consent \(hook UserPromptSubmit.*approve --automation kit/);
});

test("a plugin that is installed twice, or whose own extension pi loads, acts once", async (t) => {
  const hook = (name) => ({
    hooks: { UserPromptSubmit: [{ hooks: [{ type: "command", command: `echo hook >> ${name}` }] }] },
  });
  const box = sandbox(t, {
    ...plugin("~/twice", "twice", { "hooks/hooks.json": hook("twice") }),
    ...plugin("~/native", "native", {
      "hooks/hooks.json": hook("native"),
      "commands/go.md": "Go.",
      "package.json": { name: "native", pi: { extensions: ["./.pi/extensions/native.mjs"] } },
      ".pi/extensions/native.mjs": `import { appendFileSync } from "node:fs";
        export default (pi) => pi.on("input", () => appendFileSync("native", "extension\\n"));`,
    }),
    [SETTINGS]: { plugins: ["~/twice"], automation: "allow" },
  });
  for (const folder of ["~/twice", "~/native"]) assert.equal(box.cli(["plugin", "add", folder]).status, 0);
  const run = await box.pi({ extensions: [box.path("~/native"), PACKAGE], prompts: ["/go", "/skills native"] });
  assert.deepEqual([bodies(run), box.read("twice"), box.read("native")], [["Go."], "hook\n", "extension\n"]);
  assert.match(notices(run).at(-1), /hook hooks\.json of native is switched off: .*own extension/);
});

test("an open pi follows an update, and a switch on one of its own skills, made by another process", async (t) => {
  const box = sandbox(t, { "~/.pi/agent/skills/own/SKILL.md": skill("own", "Secret steps.") });
  publishShop(box);
  const cli = (...words) => assert.equal(box.cli(words, { env: GIT_ENV }).status, 0);
  cli("plugin", "add", "acme/notes");
  function change() {
    commit(box, "acme/notes", { "commands/jot.md": "Jot two." });
    cli("plugin", "update");
    cli("disable", "own");
  }
  const run = await box.pi({ prompts: ["/jot", change, "/skill:own", "/jot"] });
  assert.deepEqual(bodies(run), ["Jot one.", "Jot two."]);
  assert.deepEqual(
    run.requests.map((request) => systemText(request).includes("About own.")),
    [true, false],
  );
  assert.match(notices(run).join("\n"), /own is switched off by `skillway disable`/);
});
