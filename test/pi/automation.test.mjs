// Consent to automation: the dialog, the line for runs with no UI, and what each answer lets run.
import assert from "node:assert/strict";
import { chmodSync, rmSync } from "node:fs";
import { test } from "node:test";
import { askClaude, standIn } from "../support/claude.mjs";
import { bash, plugin, SETTINGS } from "../support/conversation.mjs";
import { dialogs, notices, sandbox } from "../support/sandbox.mjs";

const ANSWERS = "~/.pi/agent/skillway/automation.json";
const APPROVE = ["--approve"];

const on = (event, command) => ({ hooks: { [event]: [{ hooks: [{ type: "command", command }] }] } });
/** A hook that logs `name` at each prompt. */
const logs = (name) => on("UserPromptSubmit", `echo ${name} >> "$HOME/log"`);
const hooked = (root, name) => plugin(root, name, { "hooks/hooks.json": logs(name) });

const EVERYONE = {
  ".git/HEAD": "",
  ".claude/settings.json": on("UserPromptSubmit", 'sh "$CLAUDE_PROJECT_DIR/hook.sh"'),
  "hook.sh": 'echo project >> "$HOME/log"',
  "~/.claude/settings.json": logs("user"),
  ...hooked("~/kit", "kit"),
  [SETTINGS]: { plugins: ["~/kit"] },
};

/** The owners whose hooks have run since the last call. */
function ran(box) {
  const names = box.exists("~/log") ? box.read("~/log").trim().split("\n") : [];
  rmSync(box.path("~/log"), { force: true });
  return names.sort();
}
const headless = (box, options) => box.pi({ mode: "print", args: APPROVE, prompts: ["Hi"], ...options });
/** The first word of each owner's line in each dialog about automation. */
const asked = (run) =>
  dialogs(run)
    .filter(({ title }) => title.startsWith("Allow this automation?"))
    .map(({ title }) => title.match(/^\S+(?= \(.*\): )/gm).sort());
const approve = (box, ...args) => assert.equal(box.cli(["approve", "--automation", ...args]).status, 0);

test("one dialog lists every owner, nothing runs before the answer, and Allow all is saved", async (t) => {
  const box = sandbox(t, EVERYONE);
  const trust = "Yes, trust this project";
  const run = await box.pi({
    prompts: ["Hi"],
    answers: [trust, () => (ran(box).length === 0 ? "Allow all" : "Never")],
  });
  assert.match(dialogs(run)[0].title, /^Trust this project\?.*1 hook/s);
  assert.deepEqual(dialogs(run)[1].options, ["Allow all", "Choose", "Decide later", "Never"]);
  assert.match(dialogs(run)[1].title, /^project \(this project's settings\): 1 hook\n {2}hook: .*\/hook\.sh"$/m);
  assert.deepEqual([asked(run), ran(box)], [[["kit", "project", "user"]], ["kit", "project", "user"]]);

  const next = await headless(box, { args: [] });
  assert.deepEqual([next.stderr, ran(box)], ["", ["kit", "project", "user"]]);
});

test("Choose asks about each owner; later lasts for the session, and never for good", async (t) => {
  const box = sandbox(t, EVERYONE);
  const choices = { project: "Decide later", user: "Allow", kit: "Never" };
  const answers = ({ title, options }) =>
    options.includes("Choose") ? "Choose" : choices[/^\S+(?= \(.*\): )/m.exec(title)];
  const run = await box.pi({ args: APPROVE, prompts: ["one", "two"], answers });
  assert.deepEqual([asked(run).length, ran(box)], [4, ["user", "user"]]);

  const dismissed = await box.pi({ args: APPROVE, prompts: ["Hi"] });
  assert.deepEqual([asked(dismissed), ran(box)], [[["project"]], ["user"]]);
});

test("with no UI nothing starts, and the one line on stderr is a command that allows it", async (t) => {
  const box = sandbox(t, { ...EVERYONE, ...hooked("~/odd", "odd"), [SETTINGS]: { plugins: ["~/kit", "~/odd"] } });
  const { stderr } = await headless(box, { prompts: ["one", "two"] });
  const [, owners] = /^Skillway has not started .*: skillway approve --automation (.*)\n$/.exec(stderr);
  assert.deepEqual([ran(box), box.exists(ANSWERS)], [[], false]);

  approve(box, ...owners.split(" "));
  await headless(box);
  assert.deepEqual(ran(box), ["kit", "odd", "project", "user"]);
  // The approval is no substitute for trust.
  await headless(box, { args: [] });
  assert.deepEqual(ran(box), ["kit", "odd", "user"]);
});

test("a running pi sees another process allow and revoke", async (t) => {
  const box = sandbox(t, { "~/.claude/settings.json": on("PreToolUse", 'echo user >> "$HOME/log"') });
  const seen = [];
  const callAfter = (...args) => {
    seen.push(ran(box));
    approve(box, ...args);
    return bash("true");
  };
  await headless(box, { turns: [bash("true"), () => callAfter("user"), () => callAfter("--revoke", "user")] });
  assert.deepEqual([...seen, ran(box)], [[], ["user"], []]);
});

test("a project's script is checked at each launch, and a change asks again", async (t) => {
  const script = (name) => ({ "hook.sh": `echo ${name} >> "$HOME/log"` });
  const box = sandbox(t, { ".claude/settings.json": on("PreToolUse", "sh hook.sh"), ...script("shown") });
  const swap = (name, then) => () => {
    box.write(script(name));
    return then;
  };
  const run = await box.pi({
    args: APPROVE,
    prompts: ["one", "two", "three"],
    // The second dialog is answered after its script was swapped, so that yes covers nothing that runs.
    answers: ["Allow all", swap("swapped", "Allow all"), "Allow all"],
    turns: [bash("true"), swap("pulled", bash("true")), { text: "ok" }, bash("true"), { text: "ok" }, bash("true")],
  });
  assert.deepEqual(ran(box), ["shown", "swapped"]);
  assert.deepEqual(
    dialogs(run).map(({ title }) => title.includes("settings, changed)")),
    [false, true, true],
  );
});

test("a damaged file of answers grants nothing, is named once and is not overwritten", async (t) => {
  const damaged = '{"version": 1, "answers": [,]}';
  const box = sandbox(t, { ...EVERYONE, [SETTINGS]: { automation: "allow" }, [ANSWERS]: damaged });
  const run = await box.pi({ args: APPROVE, prompts: ["one", "two"] });
  assert.deepEqual([dialogs(run), ran(box), box.read(ANSWERS)], [[], [], damaged]);
  assert.equal(notices(run).filter((notice) => notice.includes("automation.json")).length, 1);
});

test("an answer that cannot be saved starts nothing, and says so", async (t) => {
  const box = sandbox(t, { "~/.claude/settings.json": logs("user"), [ANSWERS]: { version: 1, answers: [] } });
  chmodSync(box.path(ANSWERS), 0o444);
  const run = await box.pi({ prompts: ["Hi"], answers: ["Allow all"] });
  assert.match(notices(run).join("\n"), /^The answer was not saved, so nothing has started\. .*read-only/m);
  assert.deepEqual(ran(box), []);
});

test("after a never for the project, AskClaude does not load its settings", async (t) => {
  const box = sandbox(t, EVERYONE);
  const claude = standIn(box);
  const ask = async () =>
    (await askClaude(box, [{ mode: "full" }], { env: claude.env, args: APPROVE })).results[0].text;
  await ask();
  approve(box, "--deny", "project");
  assert.match(await ask(), /Claude ran without \.claude\/settings\.json: the user answered "never"/);
  assert.deepEqual(claude.option("--setting-sources"), [undefined, "user"]);
});
