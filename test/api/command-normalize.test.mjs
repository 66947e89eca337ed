import assert from "node:assert/strict";
import { test } from "node:test";
import { findSkillMentions, normalizeSkillCommand } from "skillway";

test("any whitespace after a skill's name becomes one space", () => {
  for (const gap of ["\n", "\t", "\r\n", "\u3000"]) {
    assert.equal(normalizeSkillCommand(`/skill:demo${gap}hello\nthere`), "/skill:demo hello\nthere");
  }
});

test("a prompt that needs no change gives null", () => {
  for (const prompt of ["", "/skill:demo hello", "hello\n\ud83d", "/other\nhello"]) {
    assert.equal(normalizeSkillCommand(prompt), null);
  }
});

test("mentions are found outside code, at UTF-16 offsets", () => {
  const prompt = "🚀 \ud83d /skill:翻译, `/skill:no` and /skill:git:commit.";
  assert.deepEqual(
    findSkillMentions(prompt).map(({ name, start, end }) => [name, prompt.slice(start, end)]),
    [
      ["翻译", "/skill:翻译"],
      ["git:commit", "/skill:git:commit"],
    ],
  );
});
