// `install`, `update`, `status` and `uninstall`, with the real pi making every change.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { bodyOf, sent } from "../support/conversation.mjs";
import { commit, GIT_ENV } from "../support/marketplace.mjs";
import { CLI, PACKAGE, PI, sandbox, skill } from "../support/sandbox.mjs";

const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
const PATH = [dirname(PI), process.env.PATH].join(delimiter);
const OFFLINE = { PATH, npm_config_offline: "true", npm_config_update_notifier: "false" };
const PI_SETTINGS = "~/.pi/agent/settings.json";

/** Runs a command, and gives its exit status and what is installed afterwards. */
function run(box, args, env) {
  const { status, stdout, stderr } = box.cli([...args, "--json"], { env: { ...OFFLINE, ...env } });
  const { installations } = JSON.parse(stdout);
  assert.ok(installations, stderr);
  return [status, ...installations.map(({ scope, source, state }) => `${scope} ${box.scrub(source)} ${state}`)];
}

const copy = (folder, version) => ({ [`${folder}/package.json`]: { name: "skillway", version, pi: {} } });

test("the package installs itself, works in pi, and is removed again", async (t) => {
  const box = sandbox(t, {
    "~/.claude/skills/a/SKILL.md": skill("a", "!`echo works`"),
    [PI_SETTINGS]: { theme: "dark" },
  });
  const installed = [0, `user ${PACKAGE} current`];
  assert.deepEqual(run(box, ["status"]), [1]);
  for (const command of ["install", "install", "update", "status"]) assert.deepEqual(run(box, [command]), installed);
  assert.equal(bodyOf(sent(await box.pi({ extensions: [], prompts: ["/skill:a"] })).at(-1)), "works");
  assert.deepEqual([run(box, ["uninstall"]), run(box, ["uninstall"])], [[0], [0]]);
  const { theme, packages } = JSON.parse(box.read(PI_SETTINGS));
  assert.deepEqual([theme, packages], ["dark", []]);
});

test("the npm bin installs its own package, and passes pi's output on", (t) => {
  const box = sandbox(t);
  const options = { cwd: box.workspace, encoding: "utf8", env: { PATH, HOME: box.home } };
  const { status, stdout, stderr } = spawnSync(join(PACKAGE, "bin/skillway.js"), ["install"], options);
  assert.deepEqual(
    [status, stdout],
    [0, `Skillway ${version} is installed for the user from ${PACKAGE}: up to date\n`],
  );
  assert.match(stderr, /^Installed /m);
});

test("PI_SKILLS_AGENT_DIR stands in for the agent folder, in pi too", (t) => {
  const box = sandbox(t);
  const env = { PI_SKILLS_AGENT_DIR: "agent", PI_CODING_AGENT_DIR: box.path("~/other") };
  assert.deepEqual(run(box, ["install"], env), [0, `user ${PACKAGE} current`]);
  assert.deepEqual(["agent/settings.json", "~/other", "~/.pi"].map(box.exists), [true, false, false]);
  assert.deepEqual(run(box, ["status"]), [1]);
});

test("a prerelease of this version is not stale", (t) => {
  const box = sandbox(t, { [PI_SETTINGS]: { packages: [{ source: "../../copy" }] } });
  for (const [installed, expected] of [
    [`${version}-beta.1`, [0, "user ~/copy current"]],
    ["0.0.9", [1, "user ~/copy stale"]],
    ["100.0.0", [0, "user ~/copy newer"]],
  ]) {
    box.write(copy("~/copy", installed));
    assert.deepEqual(run(box, ["status"]), expected);
  }
});

test("update replaces a stale or deleted folder, and leaves a newer one", (t) => {
  const box = sandbox(t, { ...copy("~/skillway", "100.0.0"), [PI_SETTINGS]: { packages: ["../../skillway"] } });
  assert.deepEqual(run(box, ["update"]), [0, "user ~/skillway newer"]);
  box.write(copy("~/skillway", "0.0.9"));
  assert.deepEqual(run(box, ["update"]), [0, `user ${PACKAGE} current`]);
  rmSync(box.path("~/skillway"), { recursive: true });
  box.write({ [PI_SETTINGS]: { packages: ["../../skillway"] } });
  assert.deepEqual(run(box, ["update"]), [0, `user ${PACKAGE} current`]);
});

test("a source that pi fetches is updated by pi, and replaced by another source", (t) => {
  const box = sandbox(t, copy("~/src", "0.0.9"));
  const source = "npm:skillway@file:~/src";
  assert.deepEqual(run(box, ["install", source.replace("~", box.home)]), [1, `user ${source} stale`]);
  const { stderr } = box.cli(["update"], { env: { ...OFFLINE, PI_OFFLINE: "1" } });
  assert.match(box.scrub(stderr), /running pi update npm:skillway@file:~\/src\n.*does not give version/s);
  box.write(copy("~/src", version));
  assert.deepEqual(run(box, ["update"]), [0, `user ${source} current`]);
  assert.deepEqual(run(box, ["install", PACKAGE]), [0, `user ${PACKAGE} current`]);
});

test("a repository is given to pi only if it is Skillway's", (t) => {
  const box = sandbox(t);
  const script = { postinstall: `touch ${box.path("ran")}` };
  commit(box, "acme/kit", { "commands/go.md": "Go." });
  const revision = commit(box, "acme/tool", { "package.json": { name: "tool", scripts: script } });
  for (const [source, asPlugin] of [
    ["https://github.com/acme/kit.git", "https://github.com/acme/kit.git"],
    [`git:github.com/acme/tool.git@${revision}`, `https://github.com/acme/tool.git#${revision}`],
  ]) {
    const { status, stderr } = box.cli(["install", source], { env: { ...OFFLINE, ...GIT_ENV } });
    assert.equal(status, 1);
    assert.ok(
      stderr.endsWith(`nothing was changed\n  To install a plugin, run: skillway plugin add ${asPlugin}\n`),
      stderr,
    );
  }
  assert.deepEqual(["~/.pi", "ran"].map(box.exists), [false, false]);

  commit(box, "acme/skillway", copy(".", version));
  const source = "https://github.com/acme/skillway.git";
  assert.deepEqual(run(box, ["install", source], GIT_ENV), [0, `user ${source} current`]);
});

test("a package from npm that is not Skillway is removed again", (t) => {
  const box = sandbox(t, { "~/other/package.json": { name: "other", version: "1.0.0" } });
  const { status, stderr } = box.cli(["install", `npm:other@file:${box.path("~/other")}`], { env: OFFLINE });
  assert.match(stderr, /is a package that is not Skillway/);
  assert.deepEqual([status, JSON.parse(box.read(PI_SETTINGS)).packages], [1, []]);
});

test("--local changes the project's settings alone", (t) => {
  const box = sandbox(t);
  execFileSync("git", ["init", "--quiet", box.workspace]);
  assert.deepEqual(run(box, ["install", "--local", "--approve"]), [0, `project ${PACKAGE} current`]);
  assert.deepEqual(run(box, ["uninstall"]), [0, `project ${PACKAGE} current`]);
  assert.deepEqual(run(box, ["uninstall", "--local", "--approve"]), [0]);
});

test("each failure names its cause, and nothing but pi writes the settings", (t) => {
  const box = sandbox(t, { "other/package.json": { name: "other" } });
  const failure = (args, env = OFFLINE) => {
    const { status, stderr } = box.cli(args, { env });
    assert.equal(status, 1, stderr);
    return box.scrub(stderr);
  };
  assert.match(failure(["install"], { PATH: "" }), /^error: pi is not on PATH/);
  assert.match(failure(["update"]), /^error: Skillway is not installed/);
  assert.equal(box.exists(PI_SETTINGS), false);
  assert.match(failure(["install", "./gone"]), /does not exist.*error: `pi install \.\/gone` failed/s);
  assert.match(failure(["install", "./other"]), /that is not Skillway/);
  box.write({ [PI_SETTINGS]: "{oops" });
  assert.match(failure(["status"]), /^error: ~\/.pi\/agent\/settings.json: /);
});

test("an executable with no package of its own advises giving a source", (t) => {
  const box = sandbox(t, copy("~/old", "0.0.9"));
  copyFileSync(CLI, box.path("~/skillway"));
  function advice(command) {
    const options = { cwd: box.workspace, encoding: "utf8", env: { PATH: "", HOME: box.home } };
    const { stdout, stderr } = spawnSync(box.path("~/skillway"), [command], options);
    return /`skillway (install|update)[^`]*`/.exec((stdout + stderr).replace(/\s+/g, " "))?.[0];
  }
  for (const command of ["doctor", "status", "update", "install"]) {
    assert.equal(advice(command), "`skillway install SOURCE`", command);
  }
  box.write({ [PI_SETTINGS]: { packages: ["../../old"] } });
  assert.equal(advice("status"), "`skillway install SOURCE`");
});
