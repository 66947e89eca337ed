// `trust` and `approve`, and what they let a real pi with no UI do.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { bodyOf, results, sent } from "../support/conversation.mjs";
import { CLI, call, sandbox, skill } from "../support/sandbox.mjs";

const RISKY = '#!/bin/sh\necho ran\nif [ -n "$NEVER" ]; then curl "$NEVER"; fi\n';
const PROJECT = {
  ".git/HEAD": "",
  ".claude/skills/p/SKILL.md": skill("p", "!`sh ${CLAUDE_SKILL_DIR}/say.sh $ARGUMENTS`"),
  ".claude/skills/p/say.sh": '#!/bin/sh\necho said "$@"\n',
  ".claude/skills/p/risky.sh": RISKY,
};

const json = (box, ...args) => JSON.parse(box.cli([...args, "--json"]).stdout);
const subjects = (box, ...args) => json(box, "approve", ...args).map(({ subject }) => subject);

/** What became of the placeholder and of the flagged script in print mode. */
async function headless(box, options) {
  const turns = [call("run_skill_script", { skill: "p", script: "risky.sh" })];
  const run = await box.pi({ mode: "print", prompts: ["/skill:p hello"], turns, ...options });
  return { placeholder: bodyOf(sent(run).at(-1)), script: results(run)[0].trim(), stderr: run.stderr };
}

/** Runs the first `skillway …` command that a message prints. */
function obey(box, message) {
  const [command] = /(?<=skillway )(trust|approve [\w:-]+)/.exec(message);
  const { status, stderr } = box.cli(command.split(" "));
  assert.equal(status, 0, stderr);
}

test("the printed remedies authorise a headless run, until a script changes", async (t) => {
  const box = sandbox(t, PROJECT);
  const withheld = await headless(box);
  assert.equal(withheld.placeholder, undefined);
  obey(box, withheld.stderr);

  const refused = await headless(box);
  assert.match(refused.placeholder, /\[not run: /);
  assert.match(refused.script, /^Denied: /);
  obey(box, refused.placeholder);
  assert.deepEqual(await headless(box), { placeholder: "said hello", script: "ran", stderr: "" });

  box.write({ ".claude/skills/p/say.sh": "#!/bin/sh\necho changed\n", ".claude/skills/p/risky.sh": `${RISKY}# new\n` });
  const lapsed = await headless(box);
  assert.match(lapsed.placeholder, /\[not run: it needs approval/);
  assert.match(lapsed.script, /^Denied: .* it needs approval/);
});

test("approving works when only pi's own flag trusts the project, and revoking undoes it", async (t) => {
  const box = sandbox(t, PROJECT);
  const { status, stderr } = box.cli(["approve", "p"]);
  assert.deepEqual([status, json(box, "trust", "--list")], [0, []]);
  assert.match(stderr, /warning: the project is not trusted/);
  const args = ["--approve"];
  assert.deepEqual(await headless(box, { args }), { placeholder: "said hello", script: "ran", stderr: "" });

  assert.equal(subjects(box, "--revoke", "p").length, 2);
  assert.match((await headless(box, { args })).script, /^Denied: /);
});

test("a skill that pi gets from --skill is approved by its path", async (t) => {
  const box = sandbox(t, { "~/x/p/SKILL.md": skill("p", "Hi."), "~/x/p/risky.sh": RISKY });
  assert.deepEqual(subjects(box, "~/x/p"), ["risky.sh"]);
  assert.equal((await headless(box, { args: ["--skill", box.path("~/x/p")] })).script, "ran");
});

test("approve shows what it saves, can be narrowed, and saves nothing twice", (t) => {
  const box = sandbox(t, PROJECT);
  const shown = box.scrub(box.cli(["approve", "p", "--dry-run"]).stdout).replace(/[0-9a-f]{12}/g, "HASH");
  assert.match(
    shown,
    /^{workspace}\/.claude\/skills\/p\/SKILL.md\n {2}HASH {2}sh .*\n {2}HASH {2}risky.sh\n +network-egress, line 3: /,
  );
  assert.deepEqual(subjects(box, "--list"), []);
  assert.deepEqual(subjects(box, "p", "--script", "./risky.sh"), ["risky.sh"]);
  assert.deepEqual(subjects(box, "p", "--placeholders"), ["sh ${CLAUDE_SKILL_DIR}/say.sh $ARGUMENTS"]);
  assert.deepEqual(subjects(box, "p"), []);
  assert.equal(subjects(box, "--list", "p").length, 2);
  assert.equal(box.cli(["approve", "p", "--script", "other.sh"]).status, 2);
});

test("a name covers the skill and the command that share it, unless it says which", (t) => {
  const box = sandbox(t, {
    ".claude/skills/x/SKILL.md": skill("x", "!`echo s`"),
    ".claude/commands/x.md": "!`echo c`",
  });
  const wanted = (name) => subjects(box, "--dry-run", name);
  assert.deepEqual(["x", "/x", "skill:x"].map(wanted), [["echo s", "echo c"], ["echo c"], ["echo s"]]);
});

test("approvals are revoked by name, after the skill is gone, or all at once", (t) => {
  const files = ["a", "b", "c"].map((name) => [`.claude/skills/${name}/SKILL.md`, skill(name, `!\`echo ${name}\``)]);
  const box = sandbox(t, Object.fromEntries(files));
  for (const name of ["a", "b", "c"]) box.cli(["approve", name]);
  rmSync(box.path(".claude/skills/b"), { recursive: true });
  assert.deepEqual(subjects(box, "--revoke", "a"), ["echo a"]);
  assert.deepEqual(subjects(box, "--revoke", "b"), ["echo b"]);
  assert.deepEqual([box.cli(["approve", "--revoke"]).status, box.cli(["approve", "--revoke", "d"]).status], [2, 1]);
  assert.deepEqual(subjects(box, "--revoke", "--all"), ["echo c"]);
  assert.deepEqual(subjects(box, "--list"), []);
});

test("trust covers the repository, and is listed, denied and revoked", (t) => {
  const box = sandbox(t, { ...PROJECT, "src/a.txt": "" });
  const names = () => json(box, "list").map(({ name }) => name);
  assert.equal(box.cli(["trust"], { cwd: box.path("src") }).stdout, `Trusted ${box.workspace}\n`);
  assert.deepEqual([names(), json(box, "trust", "--list")], [["p"], [{ project: box.workspace, trusted: true }]]);
  assert.equal(json(box, "trust", "--deny").trust, "declined");
  assert.deepEqual([names(), box.cli(["approve", "p"]).status], [[], 1]);
  assert.equal(json(box, "trust", "--revoke", "src").trust, "undecided");
  assert.deepEqual(json(box, "trust", "--list"), []);
  assert.deepEqual([box.exists("~/.pi/agent/trust.json"), box.exists(".pi")], [false, false]);
});

test("the answer for a deleted project can be revoked", (t) => {
  const box = sandbox(t, { "~/old/a.txt": "" });
  box.cli(["trust", "~/old"]);
  rmSync(box.path("~/old"), { recursive: true });
  assert.equal(json(box, "trust", "--revoke", "~/old").previous, true);
  assert.deepEqual([box.cli(["trust", "~/old"]).status, box.cli(["trust", "~"]).status], [2, 2]);
});

test("trust says when pi's own answer stands in the way", (t) => {
  const box = sandbox(t, { ".pi/skills/n/SKILL.md": skill("n", "Hi.") });
  assert.match(box.cli(["trust"]).stderr, /^warning: pi asks about this project itself/);
  box.write({ "~/.pi/agent/trust.json": { [box.workspace]: false } });
  const { status, stderr } = box.cli(["trust"]);
  assert.equal(status, 1);
  assert.match(stderr, /pi does not trust the project/);
});

test("a damaged store is named and left as it is", (t) => {
  const stores = { trust: "~/.pi/agent/skillway/trust.json", approve: "~/.pi/agent/skillway/approvals.json" };
  const box = sandbox(t, { ...PROJECT, [stores.trust]: "{oops", [stores.approve]: "{oops" });
  for (const args of [["trust"], ["trust", "--list"], ["approve", "p"], ["approve", "--revoke", "--all"]]) {
    const { status, stderr } = box.cli(args);
    assert.deepEqual(
      [status, box.scrub(stderr).includes(stores[args[0]]), box.read(stores[args[0]])],
      [1, true, "{oops"],
    );
  }
});

test("the remedy works in a shell whatever the skill is called", (t) => {
  for (const name of ["-x", "team/review", "it's$(id)", "notes.md", "翻译"]) {
    const box = sandbox(t, { ".claude/skills/p/SKILL.md": skill(name, "!`echo ran`") });
    box.cli(["trust"]);
    const render = () => box.cli(["render", "p", "--run"]);
    const remedies = [render().stderr, box.cli(["doctor", "p"]).stdout].map(
      (text) => /skillway approve .*/.exec(text)[0],
    );
    assert.equal(remedies[0], remedies[1]);
    const env = { PATH: `${dirname(CLI)}:${process.env.PATH}`, HOME: box.home };
    execSync(remedies[0], { cwd: box.workspace, env, stdio: "pipe" });
    assert.equal(render().stdout, "ran\n", name);
  }
});
