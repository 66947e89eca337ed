import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { listSkillScripts, rankSkills, readSkillFile } from "skillway";
import { folderWith } from "../support/folder.mjs";

function skillWith(t, files) {
  const folder = join(folderWith(t), "my café");
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return { folder, skillFile: join(folder, "SKILL.md") };
}

test("skills rank by name, then trigger, then description", () => {
  const skills = [
    { name: "a", description: "Reviews code" },
    { name: "b", description: "翻译文档" },
    { name: "c", description: "", triggers: ["review"] },
    { name: "review", description: "" },
  ];
  assert.deepEqual(rankSkills("review", skills), [3, 2, 0]);
  assert.deepEqual(rankSkills("请帮我翻译", skills), [1]);
  assert.deepEqual(rankSkills(" ", skills), [0, 1, 2, 3]);
});

test("a read stays inside the skill, and each refusal has its code", async (t) => {
  const { folder, skillFile } = skillWith(t, {
    "SKILL.md": "\ufeffbody",
    "../secret": "no",
    image: "\0",
    huge: "x".repeat(2 * 1024 * 1024 + 1),
  });
  symlinkSync("../secret", join(folder, "link"));
  execFileSync("mkfifo", [join(folder, "pipe")]);

  assert.equal(await readSkillFile(skillFile, skillFile), "body");
  for (const [file, code] of [
    ["link", "SKILLWAY_PATH_ESCAPES"],
    ["../missing", "SKILLWAY_PATH_ESCAPES"],
    ["missing", "SKILLWAY_FILE_NOT_FOUND"],
    ["pipe", "SKILLWAY_NOT_A_FILE"],
    ["huge", "SKILLWAY_FILE_TOO_LARGE"],
    ["image", "SKILLWAY_BINARY_FILE"],
  ]) {
    await assert.rejects(readSkillFile(skillFile, file), { code });
  }
});

test("a listed script can be spawned as described", async (t) => {
  const { folder, skillFile } = skillWith(t, {
    "SKILL.md": "Run hi.sh.",
    "hi.sh": 'echo "hi $1"',
    "unnamed.sh": "",
  });
  const scripts = await listSkillScripts(skillFile);
  assert.deepEqual(scripts, [{ path: "hi.sh", program: "bash", args: [join(folder, "hi.sh")], via: "bash" }]);
  const [{ program, args }] = scripts;
  assert.equal(execFileSync(program, [...args, "you"], { encoding: "utf8" }), "hi you\n");
  await assert.rejects(listSkillScripts(join(folder, "gone", "SKILL.md")), { code: "SKILLWAY_FILE_NOT_FOUND" });
});
