import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { blocksIn, bodyOf, read, results, say, together } from "../support/conversation.mjs";
import { toolNames } from "../support/drive-pi.mjs";
import { call, dialogs, isRunning, sandbox, skill, until } from "../support/sandbox.mjs";

const DIR = "~/.claude/skills/demo";
const readFile = (file, name = "demo") => call("read_skill_file", { skill: name, file });
const runScript = (script, ...args) => call("run_skill_script", { skill: "demo", script, args });
const RISKY =
  '#!/bin/sh\n# sudo is only a word here\nif false; then curl https://example.invalid; fi\necho "risky ran"';
const demo = (t, files) =>
  sandbox(t, {
    [`${DIR}/SKILL.md`]: skill("demo", "Run scripts/named.js. !`echo rendered`"),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`${DIR}/${name}`, text])),
  });

test("the tools are offered as the model sees them, and obey --tools", async (t) => {
  const box = demo(t, {});
  const run = await box.pi({ prompts: ["hi"] });
  t.assert.snapshot(run.requests[0].tools.map((tool) => tool.function).filter(({ name }) => name.includes("skill")));
  assert.deepEqual(toolNames((await box.pi({ args: ["--tools", "read"], prompts: ["hi"] })).requests[0]), ["read"]);
});

test("search ranks foreign skills, in any writing system", async (t) => {
  const described = (name, description, ...keys) => [
    `~/.claude/skills/${name}/SKILL.md`,
    `---\ndescription: ${description}\n${keys.join("\n")}\n---\nBody`,
  ];
  const box = sandbox(t, {
    ...Object.fromEntries([
      described("a", "Helps to review code"),
      described("b", "Other", "trigger: review"),
      described("review-helper", "Other"),
      described("review", "Other"),
      described("hidden", "review", "disable-model-invocation: true"),
      described("zh", "把文章翻译成英文"),
    ]),
    "~/.pi/agent/skills/native/SKILL.md": skill("native", "review"),
  });
  const queries = [{ query: "review" }, { query: "翻译文章", limit: 1 }, { query: "nothing-like-it" }, {}];
  const texts = results(
    await box.pi({ prompts: ["go"], turns: queries.map((args) => call("get_available_skills", args)) }),
  );
  assert.deepEqual(
    texts.map((text) => JSON.parse(text).skills.map(({ name }) => name)),
    [["review", "review-helper", "b", "a"], ["zh"], [], ["a", "b", "review", "review-helper", "zh"]],
  );
  t.assert.snapshot(JSON.parse(box.scrub(texts[1])));
});

test("a search gives few skills by default, and only the warnings about those", async (t) => {
  const box = sandbox(t, {
    ...Object.fromEntries(
      Array.from({ length: 12 }, (_, n) => [`~/.claude/skills/lint-${n}/SKILL.md`, skill(`lint-${n}`, "Hi.")]),
    ),
    "~/.claude/skills/long/SKILL.md": `---\ndescription: ${"word ".repeat(2000)}\nglobs: "[z-a]"\n---\nHi.`,
    "~/.claude/skills/binary/SKILL.md": Buffer.from([0, 1, 2]),
  });
  const turns = [{ query: "lint" }, { query: "lint", limit: 11 }, { query: "long" }];
  const run = await box.pi({ prompts: ["go"], turns: turns.map((args) => call("get_available_skills", args)) });
  const [few, more, long] = results(run).map((text) => JSON.parse(text));
  assert.deepEqual([few.pagination, few.warnings], [{ totalMatched: 12, returned: 8, truncated: true }, []]);
  assert.equal(more.skills.length, 11);
  assert.equal(long.skills[0].description.length, 1024);
  assert.match(long.warnings.join("\n"), /^[^\n]*long\/SKILL.md[^\n]*z-a[^\n]*$/);
});

test("read_skill_file loads once, lists scripts, and stays inside the skill", async (t) => {
  const box = demo(t, {
    "notes.md": "notes",
    "scripts/a.sh": "#!/bin/sh",
    "scripts/named.js": "",
    "scripts/unnamed.js": "",
    blob: Buffer.from([0, 1, 2]),
    "huge.md": "x".repeat(2 ** 21 + 1),
  });
  box.write({ "~/secret": "secret", "~/.pi/agent/skills/native/SKILL.md": skill("native", "N") });
  symlinkSync(box.path("~/secret"), box.path(`${DIR}/link`));
  execFileSync("mkfifo", [box.path(`${DIR}/pipe`)]);
  const files = [
    "./SKILL.md",
    box.path(`${DIR}/SKILL.md`),
    "notes.md",
    "../../../secret",
    "link",
    "/dev/zero",
    "missing.md",
    "pipe",
    "blob",
    "huge.md",
  ];
  const run = await box.pi({
    prompts: ["go"],
    turns: [
      ...files.map((file) => readFile(file)),
      readFile("x", "no\u001bbody"),
      readFile("SKILL.md", "native"),
      read(`${DIR}/SKILL.md`),
    ],
  });
  t.assert.snapshot(results(run).slice(0, -2).map(box.scrub));
  assert.deepEqual(results(run).slice(-2).map(blocksIn), [["native"], []]);
});

test("a clean script runs in the workspace with its arguments as they are", async (t) => {
  const box = demo(t, {
    "scripts/args.sh": '#!/bin/sh\nprintf "[%s]" "$@" "$PWD" "$PI_SKILL_DIR"',
    "scripts/named.js": "console.log('named')",
    "scripts/fail.sh": "#!/usr/bin/env -S sh -e\r\necho oops >&2; exit 4",
    "scripts/loud.sh": "#!/bin/sh\nyes",
  });
  const turns = [
    runScript("./scripts/args.sh", "a b", "$(touch ran)", ""),
    runScript(box.path(`${DIR}/scripts/named.js`)),
    runScript("scripts/fail.sh"),
    runScript("args.sh"),
    runScript("scripts/loud.sh"),
  ];
  const run = await box.pi({ prompts: ["go"], turns });
  t.assert.snapshot(results(run).slice(0, 4).map(box.scrub));
  assert.match(results(run)[4].slice(2 ** 19 - 4), /^y\ny\n\[stopped: output truncated at the limit of 512 KiB]$/);
  assert.deepEqual([dialogs(run), box.exists("ran")], [[], false]);
});

test("a finding asks: refused, once, always until it changes, swapped, and with no UI", async (t) => {
  const box = demo(t, { "net.sh": RISKY });
  const go = runScript("net.sh", "\u001b[2K");
  const change = (text) => () => box.write({ [`${DIR}/net.sh`]: text });
  const swap = () => {
    change("#!/bin/sh\ntouch ran")();
    return "Yes, once";
  };
  const run = await box.pi({
    prompts: ["go", change(`${RISKY} again`), "go"],
    turns: [go, go, go, go, say, go],
    answers: ["No", "Yes, once", "Always", swap],
  });
  t.assert.snapshot({ results: results(run), dialog: box.scrub(dialogs(run)[0].title) });
  assert.deepEqual([dialogs(run).length, box.exists("ran")], [4, false]);

  const headless = async () => results(await box.pi({ mode: "print", prompts: ["go"], turns: [go] }))[0];
  change(RISKY)();
  assert.equal(await headless(), "risky ran\n");
  change(`${RISKY} again`)();
  assert.match(await headless(), /^Denied: .* skillway approve demo\.\nnetwork-egress, line 3: /);
});

test("what cannot be scanned asks too, one dialog at a time", async (t) => {
  const box = demo(t, {
    "a.awk": "#!/usr/bin/awk -f\nBEGIN { print 1 }",
    "big.sh": `#!/bin/sh\n${"#\n".repeat(2 ** 21)}`,
  });
  const run = await box.pi({ prompts: ["go"], turns: [together(runScript("a.awk"), runScript("big.sh"))] });
  assert.deepEqual(
    dialogs(run).map(({ title }) => /\nnot scanned: /.test(title)),
    [true, true],
  );
  assert.deepEqual(
    results(run).map((text) => text.startsWith("Denied")),
    [true, true],
  );
});

test("a time-out ends the script and its children", async (t) => {
  const box = demo(t, { "hang.sh": "#!/bin/sh\nsleep 600 &\necho $! > pid\necho started\nwait" });
  const run = await box.pi({
    env: { PI_SKILLS_SCRIPT_TIMEOUT_MS: "2000" },
    prompts: ["go"],
    turns: [runScript("hang.sh")],
  });
  assert.equal(results(run)[0], "started\n[timed out after 2000 ms, the limit that PI_SKILLS_SCRIPT_TIMEOUT_MS sets]");
  await until(() => !isRunning(box.read("pid")));
});

test("a script that cannot work says why", async (t) => {
  const box = demo(t, {
    "gone.sh": "#!/no/such/bash\necho hi",
    "windows.sh": "#!/bin/bash\r\nif true; then\r\n  echo hi\r\nfi\r\n",
    "windows.js": "#!/usr/bin/env node\r\nprocess.exit(3);\r\n",
  });
  const turns = ["gone.sh", "windows.sh", "windows.js"].map((script) => runScript(script));
  const [gone, shell, node] = results(await box.pi({ prompts: ["go"], turns }));
  assert.match(gone, /because its interpreter \/no\/such\/bash cannot be started/);
  assert.match(shell, /\[exit status 2]\n\[the script has CRLF line ends/);
  assert.equal(node, "[exit status 3]");
});

test("a skill that is one loose file answers to SKILL.md, and owns nothing beside it", async (t) => {
  const box = sandbox(t, {
    "~/.pi/agent/skills/loose.md": skill("loose", "On its own."),
    "~/.pi/agent/skills/other/notes.txt": "Another skill's.",
  });
  const turns = [readFile("./SKILL.md", "loose"), readFile("other/notes.txt", "loose")];
  const [own, other] = results(await box.pi({ prompts: ["go"], turns }));
  assert.match(bodyOf(own), /On its own\.$/);
  assert.equal(other, "Denied: the requested path escapes the skill directory.");
});
