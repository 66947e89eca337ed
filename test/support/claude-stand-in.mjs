#!/usr/bin/env node
// Takes the place of the Claude Code CLI. `standIn` in claude.mjs describes what it does.
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const STREAMS = join(import.meta.dirname, "../../crates/claude-delegate/tests/streams");
const { log, recording, lines, events = [], repeat = 1, hang, exit = 0, stderr } = JSON.parse(process.env.STAND_IN);
const write = (data) => new Promise((resolve) => process.stdout.write(data, resolve));

const pids = [process.pid];
if (hang) pids.push(spawn("sleep", ["600"], { stdio: "ignore" }).pid);
const call = { args: process.argv.slice(2), cwd: process.cwd(), env: process.env, pids };
appendFileSync(log, `${JSON.stringify({ ...call, prompt: await text(process.stdin) })}\n`);

const made = events.map((event) => `${JSON.stringify(event)}\n`).join("");
for (let n = 0; n < repeat; n++) await write(made);

if (recording) {
  const recorded = readFileSync(join(STREAMS, `${recording}.jsonl`), "utf8").replaceAll("{WORKSPACE}", process.cwd());
  const bytes = Buffer.from(`${recorded.split("\n").slice(0, lines).join("\n")}\n`);
  for (let at = 0, size = 1; at < bytes.length; at += size, size = ((size * 31) % 97) + 1) {
    await write(bytes.subarray(at, at + size));
  }
}
if (stderr) process.stderr.write(stderr);
process.exitCode = exit;
