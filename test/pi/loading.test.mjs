import assert from "node:assert/strict";
import { rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { bash, blocksIn, bodyOf, read, results, SETTINGS, say, sent, together } from "../support/conversation.mjs";
import { call, notices, PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const user = (name) => `~/.claude/skills/${name}/SKILL.md`;
const lines = (name, count) =>
  Array.from({ length: count }, (_, n) => `Step ${n} of "${name}" has its own words.`).join("\n");
const COUNTED = "Runs: !`echo x >> runs; wc -l < runs | tr -d ' '`";

test("a first read is whole and rendered, and later reads are the file's own bytes", async (t) => {
  const box = sandbox(t, { [user("a")]: skill("a", `${lines("a", 2500)}\n${COUNTED}`) });
  symlinkSync(box.path("~/.claude/skills/a"), box.path("alias"));
  const run = await box.pi({
    prompts: ["go"],
    turns: [read("alias/SKILL.md", { offset: 9000, limit: 2 }), read(user("a"), { offset: 2505 })],
  });
  const [first, later] = results(run);
  assert.equal(bodyOf(first), skill("a", `${lines("a", 2500)}\nRuns: 1`).trimEnd());
  assert.equal(later, `${COUNTED}\n`);
});

test("what the model sees on each route", async (t) => {
  const body = (name) => `${lines(name, 4)}\n$ARGUMENTS: !\`echo ran\` !\`rm -r build/$1\``;
  const box = sandbox(t, {
    ...Object.fromEntries(["read", "printed", "excerpt"].map((name) => [user(name), skill(name, body(name))])),
    [user("manual")]: skill("manual", body("manual"), "disable-model-invocation: true"),
    [user("glob")]: skill("glob", "!`echo ran` `/ref`", "globs: **/*.tsx"),
    [user("ref")]: skill("ref", "!`echo ran`"),
    "a.tsx": "code",
  });
  const turns = [
    read(user("read")),
    bash(`head -n 2 ${user("printed")}`),
    bash(`grep -n -A2 'Step 1' ${user("excerpt")}`),
    read(user("manual")),
    read("a.tsx"),
  ];
  t.assert.snapshot(results(await box.pi({ prompts: ["go"], turns })).map(box.scrub));
});

test("a long skill that is read with head arrives whole", async (t) => {
  const box = sandbox(t, { [user("a")]: skill("a", `${lines("a", 399)}\nNever push.`) });
  const [text] = results(
    await box.pi({ prompts: ["go"], turns: [bash("cd ~/.claude/skills/a && head -n 150 SKILL.md")] }),
  );
  assert.equal(bodyOf(text), `${lines("a", 399)}\nNever push.`);
});

test("an excerpt is known through prefixes and escapes, once, and a hit or an edit is none", async (t) => {
  const names = ["numbered", "json", "nested", "hit", "counted", "edited", "binary"];
  const box = sandbox(
    t,
    Object.fromEntries(names.map((name) => [user(name), skill(name, `${lines(name, 6)}\n!\`touch ran\``)])),
  );
  const json = (name, wraps) =>
    bash(`node -p '${"JSON.stringify(".repeat(wraps)}fs.readFileSync(0, "utf8")${")".repeat(wraps)}' < ${user(name)}`);
  const turns = [
    bash(`nl -ba ${user("numbered")}`),
    json("json", 1),
    json("nested", 2),
    json("json", 1),
    bash(`cat ${user("hit")} | grep 'Step 3'`),
    bash(`cat ${user("counted")} > copy; cat ${user("counted")} | wc -l; true || cat ${user("counted")}`),
    call("edit", { path: user("edited"), edits: [{ oldText: "Step 3", newText: "Step three" }] }),
    bash("head -c 300000 /dev/urandom"),
  ];
  const run = await box.pi({ prompts: ["go"], turns });
  assert.deepEqual(results(run).map(blocksIn), [["numbered"], ["json"], ["nested"], [], [], [], [], []]);
  assert.equal(box.exists("ran"), false);
});

test("PI_BETTER_SKILLS_PARTIAL_SKILL_READS keeps partial reads partial", async (t) => {
  const box = sandbox(t, { [user("a")]: skill("a", lines("a", 9)) });
  const turns = [read(user("a"), { limit: 8 }), bash(`head -n 9 ${user("a")}`), read(user("a"))];
  const run = await box.pi({ env: { PI_BETTER_SKILLS_PARTIAL_SKILL_READS: "1" }, prompts: ["go"], turns });
  assert.deepEqual(results(run).map(blocksIn), [[], [], ["a"]]);
});

test("parallel reads load once, and a blocked, failed or nested read does not count", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill("a", COUNTED),
    "other.mjs": `export default (pi) => {
      pi.on("tool_call", ({ input }) => (input.offset === 7 || input.veto ? { block: true, reason: "vetoed" } : undefined));
      pi.registerTool({ name: "peek", label: "peek", description: "peek", parameters: { type: "object" },
        async execute(_id, { path }, _signal, _update, ctx) {
          const inner = await ctx.executeTool("read", { path });
          return { content: [{ type: "text", text: String(JSON.stringify(inner).includes("skill_context")) }] };
        } });
    };`,
  });
  const turns = [
    read(user("a"), { veto: true }),
    bash(`head -n 1 ${user("a")}; false`),
    call("peek", { path: user("a") }),
    together(read(user("a")), read(user("a"))),
  ];
  const run = await box.pi({ extensions: [PACKAGE, box.path("other.mjs")], prompts: ["go"], turns });
  const [blocked, failed, nested, ...parallel] = results(run);
  assert.deepEqual([blocked, blocksIn(failed), nested], ["vetoed", [], "false"]);
  assert.deepEqual([parallel.flatMap(blocksIn), box.read("runs")], [["a"], "x\n"]);
});

test("an unregistered SKILL.md is a plain file, with a warning", async (t) => {
  const box = sandbox(t, { "clone/SKILL.md": skill("x", "!`touch ran`") });
  const run = await box.pi({ prompts: ["go"], turns: [read("clone/SKILL.md")] });
  assert.deepEqual([results(run), box.exists("ran")], [[box.read("clone/SKILL.md")], false]);
  assert.deepEqual(notices(run).map(box.scrub), [
    "Skipped !`cmd` expansion in unregistered {workspace}/clone/SKILL.md",
  ]);
});

test("a skill that is edited or deleted meanwhile gives no stale body and no error", async (t) => {
  const box = sandbox(
    t,
    Object.fromEntries(["a", "b", "c"].map((name) => [user(name), skill(name, lines(name, 5), `globs: "*.${name}"`)])),
  );
  box.write({ old: lines("a", 5) + lines("b", 5), "x.b": "" });
  function change() {
    box.write({ [user("a")]: skill("a", lines("new a", 5)), [user("c")]: skill("c", "new c") });
    rmSync(box.path("~/.claude/skills/b"), { recursive: true });
  }
  const turns = [bash("seq 100"), say, bash("cat old x.b"), bash(`grep Step ${user("a")}`)];
  const run = await box.pi({ prompts: ["first", change, "/skill:b", "/skill:c"], turns });
  assert.deepEqual(results(run).map(bodyOf), [undefined, undefined, lines("new a", 5)]);
  assert.deepEqual(
    sent(run)
      .slice(1)
      .map((text) => bodyOf(text) ?? text),
    ["/skill:b ", "new c"],
  );
  assert.deepEqual(
    run.events.filter(({ type }) => type === "extension_error"),
    [],
  );
});

test("globs add a skill once, for any tool that names a matching path", async (t) => {
  const box = sandbox(t, {
    [user("list")]: skill("list", "L", "globs:", '  - "**/*.{tsx,jsx}"'),
    [user("flow")]: skill("flow", "F", 'globs: [".env*", "docs/*.md"]'),
    [user("bare")]: skill("bare", "B", 'paths: "Dockerfile*"'),
    [user("custom")]: skill("custom", "C", "globs: *.ipynb"),
    [user("manual")]: skill("manual", "M", "globs: **/*", "disable-model-invocation: true"),
    "app/Dockerfile": "",
    "app/.env.local": "",
    "cell.mjs": `export default (pi) => pi.registerTool({ name: "cell", label: "cell", description: "cell", parameters: { type: "object" }, execute: async () => ({ content: [{ type: "text", text: "ok" }] }) });`,
  });
  const write = (path) => call("write", { path, content: "see Dockerfile" });
  const turns = [
    bash("ls -A app; echo Dockerfile"),
    write("~/outside.tsx"),
    together(write("src/a.jsx"), write("b.tsx")),
    read(box.path("app/.env.local")),
    bash("wc -l app/Dockerfile"),
    call("cell", { target: { notebook: "n/x.ipynb" } }),
    read("b.tsx"),
  ];
  const run = await box.pi({ extensions: [PACKAGE, box.path("cell.mjs")], prompts: ["go"], turns });
  assert.deepEqual(results(run).slice(0, 2).flatMap(blocksIn), []);
  assert.deepEqual(results(run).flatMap(blocksIn), ["list", "flow", "bare", "custom"]);
});

test("references are transitive, cycle-safe and reach skills that pi did not load", async (t) => {
  const box = sandbox(t, {
    "~/own/a/SKILL.md": skill("a", "Use `/b` and `/skill:c`, not `/typo` or `/usr/bin`. $ARGUMENTS"),
    [user("b")]: skill("b", "`/a` `/d` !`touch ran`", "model: mock/secondary"),
    "~/.pi/agent/skills/c/SKILL.md": skill("c", "`/d`", "disable-model-invocation: true"),
    "~/.agents/skills/d/SKILL.md": skill("d", "D"),
    [user("e")]: skill("e", "E"),
  });
  const run = await box.pi({
    args: ["--no-skills", "--skill", box.path("~/own")],
    prompts: ["/skill:a `/e`", "/skill:a"],
  });
  assert.deepEqual(sent(run).flatMap(blocksIn), ["b", "c", "d", "a", "a"]);
  assert.deepEqual([box.exists("ran"), run.requests[0].model], [false, "primary"]);
});

test("passive bodies share a budget, and those past it are listed", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill("a", "`/b` `/c` `/d`"),
    [user("b")]: skill("b", "b".repeat(40_000)),
    [user("c")]: skill("c", "c".repeat(40_000), "globs: '*.c'"),
    [user("d")]: skill("d", "d"),
    "x.c": "",
  });
  const texts = sent(await box.pi({ prompts: ["/skill:a"] }));
  assert.deepEqual(texts.map(blocksIn), [["b"], ["d"], [], ["a"]]);
  t.assert.snapshot(box.scrub(texts[2]));

  box.write({ [SETTINGS]: { passiveBudget: 1000 } });
  const run = await box.pi({ prompts: ["go"], turns: [read("x.c"), read("x.c")] });
  assert.deepEqual(
    results(run).map((text) => text.includes('<listed name="c"')),
    [true, false],
  );
});

test("bytes that are not UTF-8 deep in a body are reported on every route", async (t) => {
  const latin = (name) => Buffer.from(skill(name, `${lines(name, 1000)}\nCaf\u00e9`), "latin1");
  const names = ["typed", "referred", "read"];
  const box = sandbox(t, {
    ...Object.fromEntries(names.map((name) => [user(name), latin(name)])),
    [user("a")]: skill("a", "See `/referred`"),
  });
  const run = await box.pi({ prompts: ["/skill:typed", "/skill:a"], turns: [say, read(user("read"))] });
  assert.deepEqual(
    notices(run).map(box.scrub),
    names.map((name) => `${user(name)}:1005: the file is not UTF-8, so characters are lost; save it as UTF-8`),
  );
});

test("globs match a path that leads into the workspace by a link, and an option's value", async (t) => {
  const box = sandbox(t, {
    ...Object.fromEntries(["py", "rb", "go"].map((kind) => [user(kind), skill(kind, kind, `globs: src/*.${kind}`)])),
    ...Object.fromEntries(["src/a.py", "src/a.rb", "~/src/a.go"].map((name) => [name, "text"])),
  });
  symlinkSync(box.workspace, box.path("~/link"));
  const turns = [read("~/link/src/a.py"), bash("true --file=src/a.rb"), read("~/src/a.go")];
  assert.deepEqual(results(await box.pi({ prompts: ["go"], turns })).map(blocksIn), [["py"], ["rb"], []]);
});

test("a command of bare words that prints part of a skill loads it too", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill("a", `${lines("a", 20)}\nNever push.`),
    "~/.pi/agent/bin/show": "#!/bin/sh\nhead -n 12 ~/.claude/skills/a/SKILL.md\n",
  });
  const [short, excerpt] = results(await box.pi({ prompts: ["go"], turns: [bash("echo hello"), bash("show it")] }));
  assert.equal(short.trim(), "hello");
  assert.equal(bodyOf(excerpt), `${lines("a", 20)}\nNever push.`);
});
