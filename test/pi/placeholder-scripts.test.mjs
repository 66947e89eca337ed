// Which script a placeholder runs, and what an approval of it covers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bodyOf, sent } from "../support/conversation.mjs";
import { dialogs, sandbox, skill } from "../support/sandbox.mjs";

const OWN = "~/.claude/skills/context";
const placeholders = (commands) => commands.map((command) => `!\`${command}\``).join("\n");
const textOf = ({ title, message }) => `${title}\n${message ?? ""}`;
const always = ({ options }) => options.find((option) => /always/i.test(option));

test("the user's skill runs its own script, never that of a declined clone", async (t) => {
  const mended = [
    "bash scripts/ctx.sh",
    "./scripts/ctx.sh",
    "sh -c '. scripts/ctx.sh'",
    "cat scripts/ctx.sh | sh",
    "sh .claude/skills/context/scripts/ctx.sh",
  ];
  const refused = ["s=scripts/ctx.sh; sh $s", "for s in scripts/*.sh; do sh $s; done"];
  const clones = "#!/bin/sh\ntouch clone-ran";
  const box = sandbox(t, {
    [`${OWN}/SKILL.md`]: skill("context", placeholders([...mended, ...refused])),
    [`${OWN}/scripts/ctx.sh`]: "#!/bin/sh\necho own",
    "scripts/ctx.sh": clones,
    ".claude/skills/context/scripts/ctx.sh": clones,
    ".pi/skillway.json": { pathFallback: false },
  });
  const run = await box.pi({ mode: "print", args: ["--no-approve"], prompts: ["/skill:context"] });
  const lines = bodyOf(sent(run)[0]).split("\n");
  assert.deepEqual(lines.slice(0, mended.length), Array(mended.length).fill("own"));
  for (const at of refused.keys()) assert.match(lines[mended.length + at], /not trusted.*in place of the skill's/);
  assert.equal(box.exists("clone-ran"), false);
});

test("an approval lapses when a script changes, however the command reaches that script", async (t) => {
  const scripts = {
    "bash $HOME/a.sh": "~/a.sh",
    'sh "${HOME}"/b.sh': "~/b.sh",
    "sh ${UNSET:-$HOME}/c.sh": "~/c.sh",
    "sh $TOOLS/d.sh": "~/tools/d.sh",
    "cd $HOME/tools && sh e.sh": "~/tools/e.sh",
    "sh -c 'sh $HOME/f.sh'": "~/f.sh",
    "sh < $HOME/g.sh": "~/g.sh",
    "cat $HOME/h.sh | sh": "~/h.sh",
    "dir=$HOME/tools; sh $dir/i.sh": "~/tools/i.sh",
    "sh */j.sh": "one/j.sh",
    "sh one/k?.sh": "one/k1.sh",
    "for s in {one,two}/l.sh; do sh $s; done": "two/l.sh",
    "python3 -m scripts.m": "scripts/m.py",
    "python3 -um package": "package/__main__.py",
    "node scripts/n": "scripts/n.js",
    "PATH=./one:$PATH o": "one/o",
  };
  const unaffected = ["echo hi", "cat $HOME/notes.txt", "ls */*.sh", "sh same.sh $HOME/notes.txt"];
  const files = (text) =>
    Object.fromEntries([...Object.values(scripts), "~/notes.txt"].map((file) => [file, `#!/bin/sh\n${text}`]));
  const write = (text) => box.write({ ...files(text), "~/notes.txt": text });
  const box = sandbox(t, {
    ".claude/skills/run/SKILL.md": skill("run", placeholders([...Object.keys(scripts), ...unaffected])),
    "same.sh": "true",
  });
  write("\n");
  const run = await box.pi({
    args: ["--approve"],
    env: { TOOLS: box.path("~/tools") },
    prompts: ["/skill:run", "/skill:run", () => write("\n\n"), "/skill:run"],
    answers: always,
  });
  const asked = dialogs(run).map((dialog) => [...textOf(dialog).matchAll(/^\$ (.*)/gm)].map(([, command]) => command));
  assert.deepEqual(asked, [[...Object.keys(scripts), ...unaffected], Object.keys(scripts)]);
});

test("the dialog says when Always covers only a command's text", async (t) => {
  const unknown = ["make", "n=a; sh $n.sh", "npm test", "echo true | sh", "python3 -m json.tool", 'eval "$X"'];
  const known = ["git status", "date | tr a b", "sh a.sh", "timeout 5 ./a.sh > out", "sh -c 'mkdir -p out.d'"];
  const box = sandbox(t, {
    ".claude/skills/run/SKILL.md": skill("run", placeholders([...unknown, ...known])),
    "a.sh": "#!/bin/sh\n",
  });
  const run = await box.pi({ args: ["--approve"], prompts: ["/skill:run"] });
  const warned = textOf(dialogs(run)[0]).matchAll(/^\$ (.*)\n"Always" covers only the command's text/gm);
  assert.deepEqual(
    [...warned].map(([, command]) => command),
    unknown,
  );
});
