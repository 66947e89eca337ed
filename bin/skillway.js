#!/usr/bin/env node
// The `skillway` and `pi-skills` commands. The command line itself is in the addon.
const { basename, dirname } = require("node:path");

/** @type {NodeJS.Signals[]} */
const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"];

async function main() {
  const { runCli } = require("../loader.js");
  // Placeholders lead their own process groups, so the terminal's Ctrl-C does not reach them.
  const interruption = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => interruption.abort(signal));

  const [, program = __filename, ...rest] = process.argv;
  const argv = [basename(program, ".js"), ...rest];
  process.exitCode = await runCli(argv, dirname(__dirname), interruption.signal);

  // A shell ends a loop only when its child dies of the signal.
  const { aborted, reason } = interruption.signal;
  if (aborted) process.removeAllListeners(reason).kill(process.pid, reason);
}

main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
