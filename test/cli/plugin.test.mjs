// `skillway plugin`, with real git and repositories in the sandbox.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { plugin, SETTINGS } from "../support/conversation.mjs";
import { commit, GIT_ENV, publishShop } from "../support/marketplace.mjs";
import { CLI, sandbox, skill } from "../support/sandbox.mjs";

const STORE = "~/.pi/agent/skillway/plugins";

function run(box, words) {
  const { status, stdout, stderr } = box.cli(["plugin", ...words.split(" ")], { env: GIT_ENV });
  return { status, stdout: box.scrub(stdout), stderr: box.scrub(stderr) };
}
const json = (box, words) => JSON.parse(run(box, `${words} --json`).stdout);
const hookState = (box) => json(box, "list")[0].parts.find(({ kind }) => kind === "hook").state;

function withShop(t) {
  const box = sandbox(t);
  const commits = publishShop(box);
  assert.equal(run(box, "marketplace add acme/shop").stdout, "Added the marketplace shop, with 2 plugins\n");
  return { box, commits };
}

test("a marketplace is added, searched, updated and removed, and installs no plugin", (t) => {
  const { box, commits } = withShop(t);
  const source = "https://github.com/acme/shop.git";
  assert.deepEqual(json(box, "marketplace list"), [{ name: "shop", source, commit: commits.shop, plugins: 2 }]);
  assert.equal(run(box, "search journals").stdout, "notes@shop\n  Keep a journal\n");
  const next = commit(box, "acme/shop", { "README.md": "New." });
  const [{ result, previousCommit, commit: now }] = json(box, "marketplace update");
  assert.deepEqual([result, previousCommit, now], ["updated", commits.shop, next]);
  assert.deepEqual(json(box, "list"), []);
  assert.equal(run(box, "marketplace remove shop").status, 0);
  assert.deepEqual([json(box, "search"), box.exists("~/.claude")], [[], false]);
});

test("add shows the parts and the findings, and only --yes allows the automation", (t) => {
  const { box, commits } = withShop(t);
  const { status, stdout, stderr } = run(box, "add guard@shop");
  assert.equal(status, 0);
  assert.ok(
    stdout.startsWith(`Installed guard@shop (${commits.shop.slice(0, 7)})\n  1 command: check\n  1 hook: `),
    stdout,
  );
  assert.match(stdout, /The risk scan has 1 finding:\n {4}setup\.sh: privilege-escalation/);
  assert.match(stderr, /^Copying guard…\n.*skillway approve --automation guard/s);
  assert.equal(hookState(box), "waiting-for-consent");

  assert.equal(json(box, "add guard --yes")[0].result, "unchanged");
  assert.equal(hookState(box), "working");
  commit(box, "acme/shop", { "guard/commands/more.md": "More." });
  assert.equal(json(box, "update guard")[0].result, "updated");
  assert.equal(hookState(box), "working");

  assert.equal(run(box, "remove guard").stdout, "Removed guard@shop\n");
  run(box, "add guard");
  assert.deepEqual([hookState(box), box.exists("ran")], ["waiting-for-consent", false]);
});

for (const source of ["guard@shop", "~/github/acme/shop.git/guard"]) {
  test(`removing ${source} forgets its consent and options although its files are gone`, (t) => {
    const { box } = withShop(t);
    const state = () => [hookState(box), json(box, "config guard")[0].value];
    const [{ root }] = json(box, `add ${source} --yes`);
    run(box, "config guard level=3");
    assert.deepEqual(state(), ["working", "3"]);
    rmSync(box.path(root), { recursive: true });
    assert.equal(run(box, "remove guard").status, 0);
    run(box, `add ${source}`);
    assert.deepEqual(state(), ["waiting-for-consent", "1"]);
  });
}

test("update names both commits although the version is the same, and goes on past a failure", (t) => {
  const { box, commits } = withShop(t);
  commit(box, "acme/broken", { "SKILL.md": skill("broken", "Fine.") });
  for (const name of ["notes@shop", "acme/broken"]) run(box, `add ${name}`);
  commit(box, "acme/broken", { ".claude-plugin/plugin.json": "{,}" });
  const [before, after] = [commits.notes, commit(box, "acme/notes", { "commands/jot.md": "Jot two." })];
  const { status, stdout, stderr } = run(box, "update");
  assert.equal(status, 1);
  assert.ok(
    stdout.startsWith(`Updated notes@shop from 1.0.0 (${before.slice(0, 7)}) to 1.0.0 (${after.slice(0, 7)})\n`),
  );
  assert.match(stderr, /broken was not updated: .*plugin\.json/);
  assert.deepEqual(
    ["jot", "broken"].map((name) => box.cli(["render", name]).stdout),
    ["Jot two.\n", "Fine.\n"],
  );
});

test("config saves options, and never shows a sensitive one", (t) => {
  const { box } = withShop(t);
  run(box, "add guard");
  assert.equal(run(box, "config guard level=3 token=hunter2").stdout, "level = 3\ntoken = (hidden)\n");
  assert.equal(box.cli(["render", "check"]).stdout, "Check at level 3.\n");
  const refused = ["guard level=hunter2", "guard hunter2", "guard hunter2==", "token=hunter2"].map((words) =>
    run(box, `config ${words}`),
  );
  assert.deepEqual(
    refused.map(({ status, stderr }) => [status, stderr]),
    [
      [2, "error: the option level must be a number\n"],
      [2, "error: write each option as KEY=VALUE\n"],
      [2, "error: guard has no such option; it has level, token\n"],
      [2, "error: name the plugin before its options\n"],
    ],
  );
  const shown = [refused, json(box, "config guard"), json(box, "list"), box.cli(["doctor", "--all"]).stdout];
  assert.doesNotMatch(JSON.stringify(shown), /hunter2/);
});

test("each failure names its cause and the way out", (t) => {
  const { box } = withShop(t);
  box.write({ ...plugin("~/mine", "mine", {}), [SETTINGS]: { plugins: ["~/mine"] }, "here/SKILL.md": "Hi." });
  for (const [words, status, message] of [
    ["add gaurd@shop", 1, /lists no plugin `gaurd`\n {2}Did you mean `guard`\?/],
    ["add guard@shpo", 1, /no marketplace `shpo` has been added\n.*marketplace add OWNER\/REPO/s],
    ["add here", 1, /For the folder, write \.\/here/],
    ["add acme/shop", 1, /is a marketplace of 2 plugins.*\n.*skillway plugin marketplace add /],
    ["add acme/absent", 1, /acme\/absent\.git cannot be fetched/],
    ["add acme/notes#--all", 2, /like an option/],
    ["remove mine", 1, /To switch it off: skillway disable mine/],
    ["marketplace add acme/notes", 1, /is not a marketplace/],
  ]) {
    const failed = run(box, words);
    assert.deepEqual([failed.status, failed.stdout], [status, ""], words);
    assert.match(failed.stderr, message);
  }
  assert.match(json(box, "update absent").error.message, /no plugin `absent` is installed/);
});

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(`an update that gets ${signal} leaves the old version whole, and the next change tidies up`, async (t) => {
    const box = sandbox(t);
    publishShop(box);
    run(box, "add acme/notes");
    const stalling = createServer().listen(0, "127.0.0.1");
    t.after(() => stalling.close());
    await once(stalling, "listening");
    const redirected = {
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `url.http://127.0.0.1:${stalling.address().port}/.insteadOf`,
      GIT_CONFIG_VALUE_0: "https://github.com/acme/",
    };
    const env = { PATH: process.env.PATH, HOME: box.home, ...GIT_ENV, ...redirected };
    const child = spawn(CLI, ["plugin", "update"], { cwd: box.workspace, env, stdio: "ignore" });
    const [connection] = await once(stalling, "connection");
    const gitEnded = once(connection.resume(), "close");
    child.kill(signal);
    assert.deepEqual(await once(child, "exit"), [null, signal]);
    if (signal === "SIGKILL") connection.destroy();
    await gitEnded;

    assert.equal(box.cli(["render", "jot"]).stdout, "Jot one.\n");
    assert.equal(json(box, "update")[0].result, "unchanged");
    assert.deepEqual(readdirSync(box.path(`${STORE}/staging`)), []);
  });
}

test("a URL in the `plugins` setting is not taken for a path", (t) => {
  const plugins = ["https://me:p@ss@example.invalid/kit.git", "ssh://git@example.invalid/kit.git"];
  const { stderr } = sandbox(t, { [SETTINGS]: { plugins } }).cli(["list"]);
  assert.deepEqual(stderr.match(/(?<=skillway plugin add )[^`]+/g), ["https://example.invalid/kit.git", plugins[1]]);
});

test("`skillway install` changes nothing for a plugin, and points to `plugin add`", (t) => {
  const box = sandbox(t, plugin("kit", "kit", { "commands/go.md": "Go." }));
  for (const source of ["./kit", "kit@shop"]) {
    const { status, stderr } = box.cli(["install", source]);
    assert.equal(status, 1);
    assert.ok(
      stderr.includes(`nothing was changed\n  To install a plugin, run: skillway plugin add ${source}\n`),
      stderr,
    );
  }
  assert.equal(box.exists("~/.pi"), false);
});

test("a skipped entry is named, and a plugin also answers to the name in its manifest", (t) => {
  const box = sandbox(t);
  commit(box, "acme/odd", {
    ".claude-plugin/marketplace.json": { name: "odd", plugins: [{ name: "listed", source: "./p" }, { source: "./p" }] },
    ...plugin("p", "stated", { "commands/go.md": "Go." }),
  });
  assert.match(run(box, "marketplace add acme/odd").stderr, /odd: entry 2 is skipped, because it has no `name`/);
  run(box, "add listed");
  assert.deepEqual(
    [json(box, "list")[0].name, json(box, "update stated")[0].result, json(box, "remove stated")[0].result],
    ["stated", "unchanged", "removed"],
  );
});

test("an update says that a new option needs a value", (t) => {
  const { box } = withShop(t);
  run(box, "add guard");
  const userConfig = { region: { type: "string", required: true } };
  commit(box, "acme/shop", { "guard/.claude-plugin/plugin.json": { name: "guard", userConfig } });
  assert.match(run(box, "update guard").stdout, /^ {2}The option region is waiting for set-up: it is required/m);
});
