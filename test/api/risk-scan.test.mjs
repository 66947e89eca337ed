import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { riskRules, scanScriptFile, scanScriptText } from "skillway";
import { folderWith } from "../support/folder.mjs";

const folder = folderWith({ after });

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("a finding has its category, line, rule and reason", () => {
  assert.deepEqual(scanScriptText("# 😀\nrm ~/.tool/é", "shell"), {
    clean: false,
    findings: [{ category: "out-of-skill-write", line: 2, rule: "outside-write", reason: "writes to ~/.tool/é" }],
    notScanned: null,
  });
});

test("the language decides what a text means", () => {
  assert.deepEqual(scanScriptText("fetch(url)", "python"), { clean: true, findings: [], notScanned: null });
  assert.equal(scanScriptText("fetch(url)", "javascript").findings[0].category, "network-egress");
  assert.throws(() => scanScriptText("", "ruby"), { code: "SKILLWAY_INVALID_ARGUMENT", message: /"ruby"/ });
});

test("a file saved on Windows gives the findings of its text", async () => {
  const text = "#!/usr/bin/env python3\nimport os\nos.setuid(0)\n";
  const scan = await scanScriptFile(saved("tool", `\ufeff${text.replaceAll("\n", "\r\n")}`));
  assert.deepEqual(scan, scanScriptText(text, "python"));
  assert.equal(scan.findings[0].line, 3);
});

test("what cannot be read is not clean", async () => {
  const huge = saved("huge.sh", "");
  truncateSync(huge, 2 ** 34);
  for (const [file, cause, reason] of [
    [saved("binary", "\x7fELF\0"), "binary", "it is a binary file"],
    [huge, "oversized", "it is larger than 4 MiB"],
    [saved("a.rb", "puts 1"), "unknown-language", "it is not shell, Python, JavaScript or TypeScript"],
    [saved("a.py", "a = 1\nb = ("), "unparsable", "its syntax is not understood at line 2"],
  ]) {
    assert.deepEqual(await scanScriptFile(file), { clean: false, findings: [], notScanned: { cause, reason } });
  }
});

test("a path that is no regular file is rejected with a code", async () => {
  execFileSync("mkfifo", [join(folder, "pipe.sh")]);
  await assert.rejects(scanScriptFile(join(folder, "pipe.sh")), { code: "SKILLWAY_NOT_A_FILE" });
  await assert.rejects(scanScriptFile(folder), { code: "SKILLWAY_NOT_A_FILE" });
  await assert.rejects(scanScriptFile(join(folder, "gone.sh")), { code: "SKILLWAY_FILE_NOT_FOUND", message: /gone/ });
});

test("an aborted scan is rejected", async () => {
  await assert.rejects(scanScriptFile(saved("a.sh", "ls"), AbortSignal.abort()), { code: "SKILLWAY_ABORTED" });
});

test("a finding's rule is in the list of rules", () => {
  const [{ rule }] = scanScriptText("sudo id", "shell").findings;
  assert.deepEqual(
    riskRules().find(({ id }) => id === rule),
    { id: rule, category: "privilege-escalation", summary: "A command runs as root or as another user." },
  );
});
