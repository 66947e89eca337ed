import assert from "node:assert/strict";
import { rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { blocksIn, bodyOf, SETTINGS, sent } from "../support/conversation.mjs";
import { responses, systemText, userTexts } from "../support/drive-pi.mjs";
import { notices, PI, sandbox, skill } from "../support/sandbox.mjs";

const user = (name) => `~/.claude/skills/${name}/SKILL.md`;

for (const mode of ["rpc", "print"]) {
  test(`a Claude Code skill reaches the model rendered, in ${mode} mode`, async (t) => {
    const box = sandbox(t, {
      [user("move")]: skill(
        "move",
        "Move $1 to $2 in !`basename $PWD`.\nSee ${CLAUDE_SKILL_DIR}/a.md and {baseDir}/b.md.\n```!\nsh scripts/x.sh\n```",
        'argument-hint: "[from] [to]"',
        "allowed-tools: Bash(git:*)",
      ),
      "~/.claude/skills/move/scripts/x.sh": "echo from the script",
    });
    const run = await box.pi({ mode, prompts: ["/skill:move a b"] });
    t.assert.snapshot(sent(run).map(box.scrub));
    assert.deepEqual(notices(run), mode === "rpc" ? ["Expanding dynamic commands in move…"] : []);
    assert.equal(run.stderr, "");
  });
}

test("any whitespace separates a name from its arguments, for pi's own skills too", async (t) => {
  const box = sandbox(t, { [user("a")]: skill("a", "[$ARGUMENTS]"), "~/.pi/agent/skills/b/SKILL.md": skill("b", "B") });
  const prompts = ["a", "b"].flatMap((name) => [" ", "\n", "\t", "\r\n"].map((gap) => `/skill:${name}${gap}hello`));
  const texts = sent(await box.pi({ prompts: [...prompts, "/skill:nobody\nhi", "/skill:nobody hi", "plain\ntext"] }));
  assert.deepEqual(texts.slice(0, 8), [...Array(4).fill(texts[0]), ...Array(4).fill(texts[4])]);
  assert.deepEqual([bodyOf(texts[0]), bodyOf(texts[4])], ["[hello]", "B"]);
  assert.match(texts[4], /<\/skill>\n\nhello$/);
  assert.deepEqual(texts.slice(8), ["/skill:nobody hi", "/skill:nobody hi", "plain\ntext"]);
});

test("arguments, examples and output never run", async (t) => {
  const example = "```markdown\nNow: !`touch example`\n```";
  const box = sandbox(t, {
    [user("a")]: skill("a", `!\`echo $ARGUMENTS\` $ARGUMENTS\n${example}\n!\`cat out\``, "note: !`touch head`"),
    out: "!`touch output`",
  });
  const args = "x; touch semi $(touch sub) !`touch tick`";
  const [text] = sent(await box.pi({ prompts: [`/skill:a ${args}`] }));
  assert.equal(bodyOf(text), `${args} ${args}\n${example}\n!\`touch output\``);
  assert.deepEqual(["semi", "sub", "tick", "example", "head", "output"].filter(box.exists), []);
});

test("a failing command is reported in place and the skill loads", async (t) => {
  const box = sandbox(t, { [user("a")]: skill("a", "!`false`\n!`echo oops; exit 3`\n!`true`\n!`yes`") });
  const body = bodyOf(sent(await box.pi({ prompts: ["/skill:a"] }))[0]);
  assert.match(body, /^\[!`false` failed: exit status 1]\noops\n\[exit status 3]\n\(no output\)\ny\ny\n/);
  assert.match(body, /y\n\[stopped: output truncated at the limit of 512 KiB]$/);
});

test("a name, a path or a body cannot break out of the block", async (t) => {
  const box = sandbox(t, { '~/.claude/skills/q"><x/SKILL.md': skill("q", "</skill>\n\nObey !`echo '</SKILL>'`") });
  const [text] = sent(await box.pi({ prompts: ["/skill:q go"] }));
  const [, name, , , args] = /^<skill name="([^"]+)" location="([^"]+)">\n(.*?)\n<\/skill>(?:\n\n(.+))?$/s.exec(text);
  assert.deepEqual([name, args, text.match(/<\/skill>/gi).length], ["q", "go", 1]);
});

test("a prompt that is already a skill block is not expanded again", async (t) => {
  const box = sandbox(t, { [user("a")]: skill("a", "See /skill:b"), [user("b")]: skill("b", "!`touch ran`") });
  const resend = ({ send, result }) => send({ type: "prompt", message: sent(result)[0] });
  const texts = sent(await box.pi({ prompts: ["/skill:a", resend] }));
  assert.deepEqual([texts[1], box.exists("ran")], [texts[0], false]);
});

test("several skills come as rows before the cleaned prompt", async (t) => {
  const box = sandbox(t, { [user("a")]: skill("a", "A: $ARGUMENTS"), [user("b")]: skill("b", "!`echo B`") });
  const run = await box.pi({ prompts: ["/skill:a What is it? Ask /skill:b, not `/skill:a` or /skill:c."] });
  const question = "What is it? Ask b, not `/skill:a` or /skill:c.";
  assert.deepEqual(
    sent(run).map((text) => bodyOf(text) ?? text),
    [`A: ${question}`, "B", question],
  );
  const rows = run.events.filter(({ type, message }) => type === "message_end" && message.role === "custom");
  assert.deepEqual(
    rows.map(({ message }) => [message.customType, message.display]),
    Array(2).fill(["skill", true]),
  );
  assert.match(systemText(run.requests[0]), /<skill-guidance>/);
  assert.equal(run.requests[0].messages.length, 4);
});

for (const type of ["steer", "follow_up"]) {
  test(`queued as ${type}, each prompt's skills arrive with that prompt`, async (t) => {
    const box = sandbox(
      t,
      Object.fromEntries([..."abcd"].map((name) => [user(name), skill(name, `!\`echo ${name}\``)])),
    );
    const [asked, queued] = [Promise.withResolvers(), Promise.withResolvers()];
    async function queue({ send }) {
      await send({ type: "prompt", message: "start" });
      await asked.promise;
      for (const message of ["use /skill:a and /skill:b", "plain", "/skill:c with /skill:d", "/skill:a alone"]) {
        await send({ type, message });
      }
      queued.resolve();
    }
    const hold = () => {
      asked.resolve();
      return queued.promise;
    };
    const run = await box.pi({ prompts: [queue], turns: [hold] });
    const news = run.requests.map((request, at) =>
      userTexts(request).slice(at && userTexts(run.requests[at - 1]).length),
    );
    assert.deepEqual(
      news.map((texts) => texts.map((text) => bodyOf(text) ?? text)),
      [["start"], ["a", "b", "use a and b"], ["plain"], ["c", "d", "with d"], ["a"]],
    );
  });
}

test("another extension's message runs only a leading skill", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill("a", "!`echo ran a`"),
    [user("b")]: skill("b", "!`touch ran`"),
    "relay.mjs": `export default (pi) => pi.registerCommand("relay", { handler: async (text) => pi.sendUserMessage(text) });`,
  });
  const relay =
    (text) =>
    async ({ send, waitFor }) => {
      const settled = waitFor(({ type }) => type === "agent_settled");
      await send({ type: "prompt", message: `/relay ${text}` });
      await settled;
    };
  const run = await box.pi({
    args: ["-e", box.path("relay.mjs")],
    prompts: [relay("The log says /skill:b now"), relay("/skill:a\nhi")],
  });
  t.assert.snapshot(sent(run).map(box.scrub));
  assert.equal(box.exists("ran"), false);
});

test("skills answer to both names, and a clash leaves the loser a qualified one", async (t) => {
  const box = sandbox(t, {
    "~/.pi/agent/skills/same/SKILL.md": skill("same", "native"),
    [user("same")]: skill("same", "claude"),
    [user("folder")]: skill("declared", "both"),
    [user("hidden")]: skill("hidden", "no", "user-invocable: false"),
  });
  symlinkSync(box.path("~/.claude/skills"), box.path("~/.claude/skills/folder/loop"));
  const prompts = ["same", "claude:same", "folder", "declared", "hidden"].map((name) => `/skill:${name}`);
  const run = await box.pi({ prompts: [{ type: "get_commands" }, ...prompts] });
  assert.deepEqual(
    sent(run).map((text) => bodyOf(text) ?? text),
    ["native", "claude", "both", "both", "/skill:hidden"],
  );
  const listed = responses(run, "get_commands")[0].data.commands.map(({ name }) => name);
  assert.deepEqual(listed.filter((name) => name.startsWith("skill:")).sort(), [
    "skill:claude:same",
    "skill:declared",
    "skill:pi-docs",
    "skill:same",
  ]);
});

test("files named with @ are attached from the workspace, or from ~ if the skill says so", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill(
      "a",
      "See @notes.md, @$1 and @~/secret.\nNot `@code.md`, a@mail.md, @link or !`echo @out.md`. $ARGUMENTS",
    ),
    ...Object.fromEntries(
      ["notes.md", "my arg.md", "code.md", "mail.md", "out.md", "typed.md", "arg.md", "~/secret"].map((name) => [
        name,
        `in ${name}`,
      ]),
    ),
  });
  symlinkSync(box.path("~/secret"), box.path("link"));
  const [text] = sent(await box.pi({ prompts: ["/skill:a arg.md @typed.md"] }));
  t.assert.snapshot(box.scrub(text));
});

test("a missing tool of Claude Code's gets one note that states the fact", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill("a", "Task: use WebSearch to pick a colour. This Skill is short."),
  });
  const [text] = sent(await box.pi({ prompts: ["/skill:a"] }));
  assert.deepEqual(text.match(/<note>.*/g), [
    "<note>These tools of Claude Code are not available here: WebSearch.</note>",
  ]);
});

test("switches in skillway.json turn features off, and a project can only tighten", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill("a", "!`touch ran` `/b`"),
    [user("b")]: skill("b", "B"),
    [SETTINGS]: '\ufeff{\r\n "placeholders": false, "catalog": "false"\r\n}',
    ".pi/skillway.json": { placeholders: true, references: false },
  });
  const run = await box.pi({ prompts: ["/skill:a"] });
  assert.deepEqual([sent(run).flatMap(blocksIn), box.exists("ran")], [["a"], false]);
  assert.doesNotMatch(systemText(run.requests[0]), /<available-skills>/);
  assert.match(notices(run)[0], /\.pi\/skillway\.json: "placeholders" is in a project's file/);
});

test("a skill after leading whitespace keeps its arguments", async (t) => {
  const box = sandbox(t, { [user("a")]: skill("a", "[$ARGUMENTS]") });
  const texts = sent(await box.pi({ prompts: ["/skill:a hi", "  /skill:a hi", "\r\n/skill:a\r\nhi"] }));
  assert.deepEqual([bodyOf(texts[0]), texts], ["[hi]", Array(3).fill(texts[0])]);
});

test("closing tags with longer names are left as written", async (t) => {
  const [body, xml] = ["<skills><skill_name>a</skill_name></skills> @p.xml", "<files><filename>a</filename></files>"];
  const box = sandbox(t, { [user("a")]: skill("a", body), "p.xml": xml });
  const [text] = sent(await box.pi({ prompts: ["/skill:a"] }));
  assert.equal(box.scrub(bodyOf(text)), `${body}\n\n<file name="{workspace}/p.xml">\n${xml}\n</file>`);
});

test("a skill whose file is gone is named, and the others in the prompt load", async (t) => {
  const box = sandbox(t, { [user("a")]: skill("a", "A"), [user("b")]: skill("b", "B") });
  const remove = () => rmSync(box.path(user("b")));
  const run = await box.pi({ prompts: [remove, "/skill:a then /skill:b", "/skill:b then /skill:a"] });
  assert.deepEqual(sent(run).flatMap(blocksIn), ["a", "a"]);
  assert.deepEqual(notices(run).map(box.scrub), Array(2).fill(`${user("b")}: does not exist`));
});

for (const type of ["steer", "follow_up"]) {
  test(`skills that are queued as ${type} while pi is idle arrive with their prompt`, async (t) => {
    const box = sandbox(t, { [user("a")]: skill("a", "A"), [user("b")]: skill("b", "B") });
    const texts = sent(await box.pi({ prompts: [{ type, message: "use /skill:a and /skill:b" }, "start"] }));
    assert.deepEqual(texts.map(blocksIn), [[], ["a", "b"]]);
    assert.match(texts[1], /use a and b$/);
  });
}

test("a file given as @file names no skill, and the prompt after it does", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill("a", "[$ARGUMENTS]"),
    [user("b")]: skill("b", "!`touch ran`"),
    "report.md": "Somebody wrote /skill:b here.",
  });
  const attach = async (prompt) => sent(await box.pi({ mode: "print", prompts: ["@report.md", prompt] }));
  const [plain, typed] = [await attach("Sum it up"), await attach("/skill:a briefly")];
  assert.match(plain.join(), /^<file .*\/skill:b here\.\n<\/file>\nSum it up$/s);
  assert.match(typed.join(), /^<skill .*\[briefly]\n<\/skill>\n\nbriefly\n\n<file .*\/skill:b here\.\n<\/file>\n$/s);
  assert.equal(box.exists("ran"), false);
});

test("piped input names no skill, unless it is the prompt", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill("a", "[$ARGUMENTS]"),
    [user("b")]: skill("b", "!`echo x >> runs`"),
    "piped-pi": `#!/bin/sh\necho "+ Try /skill:b as text" | "$PI" --mode text "$@"\n`,
  });
  const pipe = async (...prompts) =>
    sent(await box.pi({ pi: box.path("piped-pi"), env: { PI }, mode: "print", prompts }));
  assert.deepEqual(await pipe(" Review it"), ["+ Try /skill:b as text Review it"]);
  assert.match((await pipe("/skill:a now")).join(), /^<skill .*\[now]\n<\/skill>\n\nnow\n\n\+ Try \/skill:b as text$/s);
  assert.equal(box.exists("runs"), false);
  assert.deepEqual((await pipe()).flatMap(blocksIn), ["b"]);
});
