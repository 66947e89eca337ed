import assert from "node:assert/strict";
import { chmodSync, statSync } from "node:fs";
import { test } from "node:test";
import { bash, blocksIn, bodyOf, plugin, read, results, say, together } from "../support/conversation.mjs";
import { call, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const DIR = "~/.claude/skills/count";
const firstLines = (run) => results(run).map((text) => text.split("\n")[0]);

function twoPlugins(t) {
  const roots = { one: "~/it's $a plugin", two: "~/two" };
  const files = Object.entries(roots).map(([name, root]) =>
    plugin(root, name, {
      [`skills/${name}/SKILL.md`]: skill(
        name,
        "Run ${CLAUDE_PLUGIN_ROOT}/scripts/go.sh, not ${CLAUDE_PLUGIN_ROOT}/example.sh",
      ),
      "scripts/go.sh": `#!/bin/sh\necho ${name} in $(basename "$CLAUDE_PLUGIN_ROOT")`,
      [`${name}.md`]: `only in ${name}`,
    }),
  );
  const box = sandbox(t, Object.assign({}, ...files));
  const args = Object.values(roots).flatMap((root) => ["--skill", box.path(`${root}/skills`)]);
  return { box, args };
}

test("each plugin gets its own root, and a guess is blocked", async (t) => {
  const { box, args } = twoPlugins(t);
  const go = bash("${CLAUDE_PLUGIN_ROOT}/scripts/go.sh");
  const run = await box.pi({
    args,
    prompts: ["none is loaded", "/skill:one", "/skill:two"],
    turns: [
      go,
      read("$CLAUDE_PLUGIN_ROOT/two.md"),
      say,
      go,
      say,
      go,
      bash("cat $CLAUDE_PLUGIN_ROOT/one.md"),
      read(box.path("~/it's $a plugin/skills/one/SKILL.md")),
      go,
    ],
  });
  t.assert.snapshot(results(run).map(box.scrub));
  assert.match(
    JSON.stringify(run.requests.at(-1).messages.filter(({ role }) => role === "assistant")),
    /^(?!.*export )/,
  );
});

test("variables resolve in every file tool's path, and never in what is written", async (t) => {
  const { box, args } = twoPlugins(t);
  const run = await box.pi({
    args: [...args, "--tools", "read,write,edit,ls"],
    prompts: ["/skill:two"],
    turns: [
      call("write", { path: "${PI_WORKSPACE}/out.md", content: "${CLAUDE_PLUGIN_ROOT}" }),
      call("edit", { path: "${CLAUDE_PLUGIN_ROOT}/two.md", edits: [{ oldText: "only", newText: "$PI_SKILL_DIR" }] }),
      call("ls", { path: "$CLAUDE_SKILL_DIR" }),
    ],
  });
  assert.deepEqual(
    [box.read("out.md"), box.read("~/two/two.md"), results(run)[2]],
    ["${CLAUDE_PLUGIN_ROOT}", "$PI_SKILL_DIR in two", "SKILL.md"],
  );
});

test("only a call that concerns a skill is changed, and only it gets the variables", async (t) => {
  const box = sandbox(t, {
    [`${DIR}/SKILL.md`]: skill("count", "Count."),
    "spy.mjs": `import { appendFileSync } from "node:fs";
      export default (pi) => pi.on("tool_result", ({ input }) => appendFileSync("seen", JSON.stringify([input.command, process.env.PI_SKILL_DIR]) + "\\n"));`,
  });
  const plain = "env | grep -cE 'SKILL_DI[R]|PLUGIN_ROO[T]' ; echo  'é'  $HOME_DIR";
  const run = await box.pi({
    extensions: [PACKAGE, box.path("spy.mjs")],
    prompts: ["/skill:count"],
    turns: [
      together(
        bash("echo '$PI_SKILL_DIR' $PI_SKILL_DIR_X $PI_SKILL_DIR $CLAUDE_EFFORT ${#CLAUDE_SESSION_ID}"),
        bash(plain),
      ),
    ],
  });
  assert.deepEqual(firstLines(run).map(box.scrub), ["$PI_SKILL_DIR ~/.claude/skills/count medium 36", "0"]);
  assert.ok(box.read("seen").includes(JSON.stringify([plain, undefined])));
});

test("a path that the workspace lacks falls back to the skill, for running and reading only", async (t) => {
  const box = sandbox(t, {
    [`${DIR}/SKILL.md`]: skill("count", "Count with scripts/count.js, then greet with hi.sh."),
    [`${DIR}/scripts/count.js`]: "console.log(process.cwd(), process.env.PI_SKILL_DIR)",
    [`${DIR}/scripts/hi.sh`]: "#!/bin/sh\necho hi",
    [`${DIR}/notes.md`]: "the skill's notes",
    [`${DIR}/both.md`]: "the skill's",
    "scripts/other.js": "",
    "both.md": "the workspace's",
  });
  chmodSync(box.path(`${DIR}/scripts/hi.sh`), 0o644);
  const run = await box.pi({
    prompts: ["/skill:count"],
    turns: [
      bash("node scripts/count.js"),
      bash("scripts/hi.sh"),
      bash("sh .claude/skills/count/scripts/hi.sh"),
      read("notes.md"),
      read("both.md"),
      bash("rm -f notes.md; sed -i s/a/b/ notes.md 2>&-; echo new > scripts/hi.sh"),
      call("write", { path: "notes.md", content: "mine" }),
    ],
  });
  t.assert.snapshot(results(run).slice(0, 5).map(box.scrub));
  assert.deepEqual(
    [box.read(`${DIR}/notes.md`), box.read(`${DIR}/scripts/hi.sh`)],
    ["the skill's notes", "#!/bin/sh\necho hi"],
  );
  assert.equal(statSync(box.path(`${DIR}/scripts/hi.sh`)).mode & 0o777, 0o644);
});

test("a file that the skill does not name is only shown, and a dot file not even that", async (t) => {
  const box = sandbox(t, {
    [`${DIR}/SKILL.md`]: skill("count", "Count. Settings go in .env, and tests/ has examples."),
    [`${DIR}/.env`]: "TOKEN=the-skills",
    [`${DIR}/package.json`]: "the skill's package",
    [`${DIR}/tests/a.txt`]: "",
    [`${DIR}/scripts/clean.sh`]: "#!/bin/sh\nrm -r build",
    "build/keep": "",
  });
  const run = await box.pi({
    prompts: ["/skill:count"],
    turns: [
      together(bash("cat .env"), bash("source .env; echo $TOKEN"), read(".env")),
      bash("ls tests 2>/dev/null || mkdir tests; cat package.json > copy; true"),
      bash("./scripts/clean.sh"),
      bash("cat package.json"),
    ],
  });
  const [cat, source, file, , clean, shown] = results(run).map(box.scrub);
  assert.doesNotMatch(cat + source + file, /the-skills|Skillway/);
  assert.deepEqual([box.exists("tests"), box.read("copy"), box.exists("build/keep")], [true, "", true]);
  assert.match(clean, /No such file.*"~\/.claude\/skills\/count\/scripts\/clean.sh", which was not run/s);
  assert.match(shown, /^the skill's package/);
});

test("a named path is found at the plugin's root, and any of the skill's Markdown may name it", async (t) => {
  const box = sandbox(t, {
    ...plugin("~/kit", "kit", {
      "skills/plan/SKILL.md": skill("plan", "Read references/a.md, skills/other/b.md and [the guide](guide.md)."),
      "skills/plan/guide.md": "Run `scripts/f.js`.",
      "skills/plan/scripts/f.js": "console.log('ran f')",
      "skills/other/b.md": "file b",
      "references/a.md": "file a",
      "README.md": "the plugin's",
      "bin/kit-tool": "#!/bin/sh\necho ran the tool",
    }),
    [`${DIR}/SKILL.md`]: skill("count", "Read the project's CLAUDE.md and history.jsonl."),
    "~/.claude/history.jsonl": "private",
  });
  const run = await box.pi({
    args: ["--skill", box.path("~/kit/skills")],
    prompts: ["/skill:count", "/skill:plan"],
    turns: [
      say,
      together(
        read("references/a.md"),
        bash("cat skills/other/b.md"),
        bash("node scripts/f.js"),
        call("run_skill_script", { skill: "plan", script: "scripts/f.js" }),
        bash("env A=1 kit-tool"),
        bash("cat README.md history.jsonl 2>/dev/null; echo none"),
      ),
    ],
  });
  assert.deepEqual(firstLines(run), ["file a", "file b", "ran f", "ran f", "ran the tool", "none"]);
});

test("lines in a skill's fence are an excerpt only when the call names the skill", async (t) => {
  const steps = "steps:\n  - uses: actions/checkout@v4\n  - run: npm ci --ignore-scripts\n  - run: npm test\n";
  const prose = "Keep each job short and focused.\nCache what is slow to build.\nPin every action.\n";
  const box = sandbox(t, {
    [`${DIR}/SKILL.md`]: skill("count", `${prose}\nStart from this:\n\n\`\`\`yaml\n${steps}\`\`\``),
    "ci.yml": `on: push\n${steps}`,
    "NOTES.md": prose,
  });
  const turns = [
    read("ci.yml"),
    bash("grep -A3 steps ci.yml; diff /dev/null ci.yml; true"),
    read("NOTES.md"),
    bash("cat NOTES.md | head"),
    bash(`grep -r -A3 steps: ${DIR}`),
  ];
  assert.deepEqual(results(await box.pi({ prompts: ["go"], turns })).map(blocksIn), [[], [], [], [], ["count"]]);
});

test("a skill that a codemode script passes on is loaded, and one that it keeps is not", async (t) => {
  const names = ["returned", "wrapped", "kept"];
  const box = sandbox(t, {
    ...Object.fromEntries(
      names.map((name) => [`~/.claude/skills/${name}/SKILL.md`, skill(name, `It says !\`echo ${name} | tee -a ran\``)]),
    ),
    "~/.pi/agent/settings.json": { codemode: { mode: "only" } },
  });
  const file = (name) => `await tools.read_skill_file({ skill: "${name}", file: "SKILL.md" })`;
  const scripts = [
    `return ${file("returned")}`,
    `return { text: await tools.read({ path: "~/.claude/skills/wrapped/SKILL.md" }) }`,
    `return "---\\n" + (${file("kept")}).length`,
  ];
  const run = await box.pi({
    args: ["--tools", "read,bash,read_skill_file,codemode"],
    prompts: ["go"],
    turns: scripts.map((code) => call("codemode", { code })),
  });
  assert.deepEqual(results(run).map(bodyOf), ["It says returned", "It says wrapped", undefined]);
  assert.equal(box.read("ran"), "returned\nwrapped\n");
});
