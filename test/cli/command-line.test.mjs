// What every command shares, natively and through the npm bin, under both names.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { CLI, isRunning, PACKAGE, sandbox, skill, until } from "../support/sandbox.mjs";

const COMMANDS =
  "list render scan check hook doctor trust approve plugin disable enable pin unpin install update status uninstall completions".split(
    " ",
  );
const ESCAPE = "\x1b";
const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** npm links each name to the one script. */
function npmBin(box, name) {
  mkdirSync(box.path("~/bin"), { recursive: true });
  symlinkSync(join(PACKAGE, "bin/skillway.js"), box.path(`~/bin/${name}`));
  return box.path(`~/bin/${name}`);
}
const RUNTIMES = { native: (_, name) => join(dirname(CLI), name), npm: npmBin };

const options = (box, env) => ({
  cwd: box.workspace,
  encoding: "utf8",
  maxBuffer: 2 ** 26,
  env: { PATH: process.env.PATH, HOME: box.home, ...env },
});

/** What a command shows on a pseudo-terminal. */
function onTerminal(box, words, { env, input = "" } = {}) {
  const line = words.map(quote).join(" ");
  const args = process.platform === "darwin" ? ["-q", "/dev/null", ...words] : ["-qec", line, "/dev/null"];
  return spawnSync("script", args, { ...options(box, { TERM: "xterm", ...env }), input }).stdout;
}

for (const [runtime, locate] of Object.entries(RUNTIMES)) {
  for (const name of ["skillway", "pi-skills"]) {
    test(`${runtime} ${name}: help, exit statuses and completions use its name`, (t) => {
      const box = sandbox(t);
      const program = locate(box, name);
      const run = (...args) => spawnSync(program, args, options(box));
      const help = run("--help");
      assert.ok(help.stdout.includes(`Usage: ${name} `) && help.stdout.includes("Exit status:"), help.stdout);
      assert.deepEqual(
        [...help.stdout.matchAll(/^ {2}([a-z]+) {2,}\S/gm)].map(([, word]) => word),
        [...COMMANDS, "help"],
      );
      const statuses = [help, run("--version"), run("render", "gone"), run("bogus"), run()].map(({ status }) => status);
      assert.deepEqual(statuses, [0, 0, 1, 2, 2]);

      const complete = (...words) => {
        const at = words.length;
        const call = `"$function" ${name} ${words.at(-1)} ${[name, ...words].at(-2)}`;
        const script = `${run("completions", "bash").stdout}
          function=$(complete -p ${name} | sed 's/.*-F \\([^ ]*\\).*/\\1/')
          COMP_WORDS=(${name} ${words.join(" ")}); COMP_CWORD=${at}; ${call}; echo "\${COMPREPLY[@]}"`;
        return execFileSync("bash", ["-c", script], options(box));
      };
      assert.deepEqual([complete("doc"), complete("scan", "--sa")], ["doctor\n", "--sarif\n"]);
      for (const shell of ["zsh", "fish"]) assert.ok(run("completions", shell).stdout.includes(name));
    });
  }

  test(`${runtime}: a closed pipe is quiet, and a slow reader gets everything`, (t) => {
    const box = sandbox(t, { "s/SKILL.md": skill("s", "A line.\n".repeat(100_000)) });
    const render = `${quote(locate(box, "skillway"))} render ./s`;
    const piped = (reader) => spawnSync("bash", ["-o", "pipefail", "-c", `${render} | ${reader}`], options(box));
    const { status, stdout, stderr } = piped("head -n 1");
    assert.deepEqual([status, stdout, stderr], [0, "A line.\n", ""]);
    assert.equal(piped("{ sleep 0.5; wc -l; }").stdout.trim(), "100000");
  });

  test(`${runtime}: an interruption ends the placeholders, and then the command`, async (t) => {
    const box = sandbox(t, { "s/SKILL.md": skill("s", "!`sleep 300 & echo $! > pid; wait`") });
    const child = spawn(locate(box, "skillway"), ["render", "./s", "--run"], options(box));
    const exit = once(child, "exit");
    await until(() => box.exists("pid") && box.read("pid").endsWith("\n"));
    child.kill("SIGINT");
    assert.deepEqual(await exit, [null, "SIGINT"]);
    await until(() => !isRunning(box.read("pid")));
  });

  test(`${runtime}: there is colour on a terminal only`, (t) => {
    const box = sandbox(t, { "~/.claude/skills/a/SKILL.md": skill("a", "Hi.") });
    const program = locate(box, "skillway");
    const { stdout, stderr } = spawnSync(program, ["list"], options(box));
    const shown = [onTerminal(box, [program, "list"]), onTerminal(box, [program, "list"], { env: { NO_COLOR: "1" } })];
    assert.deepEqual(
      [...shown, stdout + stderr].map((text) => [text.includes("About a."), text.includes(ESCAPE)]),
      [
        [true, true],
        [true, false],
        [true, false],
      ],
    );
  });
}

test("every command has help, and prints one JSON value even when it fails", (t) => {
  const box = sandbox(t, { "s/SKILL.md": skill("s", "Hi.") });
  const operands = {
    render: "./s",
    scan: "s",
    check: "s",
    approve: "./s",
    hook: "Stop",
    completions: "zsh",
    plugin: "list",
  };
  const failing = ["install", "update", "disable", "enable", "pin", "unpin"];
  for (const command of failing.slice(2)) operands[command] = "absent";
  for (const command of COMMANDS) {
    assert.match(box.cli([command, "--help"]).stdout, new RegExp(`^\\w.*Usage: skillway ${command}.*--json`, "s"));
    const { stdout } = box.cli([command, operands[command] ?? [], "--json"].flat(), { env: { PATH: "" } });
    assert.equal("error" in JSON.parse(stdout), failing.includes(command), command);
  }
});

test("other people's text cannot control the terminal", (t) => {
  const hidden = `${ESCAPE}[2K\x9b\u202e\u{e0041}`;
  const folder = `~/.claude/skills/a${hidden}`;
  const box = sandbox(t, {
    [`${folder}/SKILL.md`]: `---\nname: a\ndescription: x${hidden}y\nglobs: "[z-a]${hidden}"\n---\n!\`echo ${hidden}\` [a](${hidden}.md)`,
    [`${folder}/${hidden}.sh`]: "#!/bin/sh\ncurl https://example.com",
    [`p${hidden}/a.txt`]: "",
  });
  const runs = [
    ["list"],
    ["doctor", "a"],
    ["doctor", hidden],
    ["render", hidden],
    ["scan", folder],
    ["check", folder],
    ["approve", folder, "--dry-run"],
    ["trust", `p${hidden}`],
    ["trust", "--list"],
  ];
  const raw = [ESCAPE, "\x9b", "\u202e", "\u{e0041}"];
  for (const args of [...runs, ...runs.map((args) => [...args, "--json"]), ["render", "a", "--json"], [hidden]]) {
    const { stdout, stderr } = box.cli(args);
    assert.deepEqual(
      raw.filter((character) => (stdout + stderr).includes(character)),
      [],
      args.join(" "),
    );
    if (args.length > 1 || args[0] === "list") assert.match(stdout + stderr, /\\u{?202e/, args.join(" "));
  }
  assert.equal(JSON.parse(box.cli(["list", "--json"]).stdout)[0].description, `x${hidden}y`);
  assert.ok(box.cli(["render", "a"]).stdout.includes(hidden));
  assert.match(onTerminal(box, [CLI, "render", "a"], { env: { NO_COLOR: "1" } }), /echo \\u{1b}\[2K\\u{9b}\\u{202e}/);
});

test("render --run asks at a terminal, and refuses without one", (t) => {
  const box = sandbox(t, { ".claude/skills/p/SKILL.md": skill("p", "!`echo $((6 * 7))`") });
  box.cli(["trust"]);
  const ask = (input) => onTerminal(box, [CLI, "render", "p", "--run"], { input }).includes("42");
  const headless = () => box.cli(["render", "p", "--run"]).stdout.includes("42");
  assert.deepEqual(
    [headless(), ask("n\n"), ask("o\n"), headless(), ask("a\n"), headless()],
    [false, false, true, false, true, true],
  );
});
