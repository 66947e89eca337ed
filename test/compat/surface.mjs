// Describes what a build of Skillway offers to scripts and models, as a list of one-line facts: its
// commands and flags, the shape of its JSON, its settings and its tools. scripts/pin records the facts
// of a release, and surface.test.mjs requires every recorded fact of today's build.
//
// Add to the files and commands below freely. Changing one would change the facts that were recorded.
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { STAND_IN } from "../support/claude.mjs";
import { plugin, SETTINGS } from "../support/conversation.mjs";
import { PI, sandbox, skill } from "../support/sandbox.mjs";

const FILES = {
  "~/.claude/skills/mine/SKILL.md": skill("mine", "Hello $ARGUMENTS !`echo there`"),
  "~/.claude/commands/note.md": "Take a note.",
  "~/.pi/agent/skills/own/SKILL.md": skill("own", "One of pi's."),
  "~/.codex/skills/loose/SKILL.md": "---\nname: loose\ndescription: Use when: asked\n---\nSee scripts/gone.py.\n",
  "~/.codex/skills/broken/SKILL.md": "\0",
  ...plugin("~/kit", "kit", { "skills/tool/SKILL.md": skill("tool", "A tool.") }),
  [SETTINGS]: { plugins: ["~/kit"] },
  ".claude/skills/deploy/SKILL.md": skill("deploy", "!`curl https://example.com`"),
  ".claude/skills/deploy/send.sh": "#!/bin/sh\nsudo true\n",
  ".claude/skills/deploy/quiet.sh": "#!/bin/sh\ntrue\n",
  ".claude/skills/deploy/binary.sh": "#!/bin/sh\n\0",
  ...plugin("~/guard", "guard", {
    "hooks/hooks.json": { hooks: { PreToolUse: [{ hooks: [{ type: "command", command: "exit 2" }] }] } },
  }),
  "~/copy/package.json": { name: "skillway", version: "999.0.0", pi: {} },
};

/** Run in this order, each with `--json` unless it asks for SARIF. */
const COMMANDS = [
  "doctor",
  "trust --deny",
  "trust",
  "trust --list",
  "list",
  "list --commands",
  "list --all",
  "render mine --args=you",
  "render mine --run",
  "render nothing",
  "doctor mine",
  "doctor nothing",
  "scan .claude",
  "scan .claude --sarif",
  "scan .claude/skills/deploy/quiet.sh",
  "scan nowhere",
  "check ../home/.codex/skills/loose --strict --for claude-code,codex,pi",
  "check ../home/kit --quiet",
  "approve deploy --dry-run",
  "approve deploy --placeholders",
  "approve deploy --script send.sh",
  "approve --list",
  "approve --revoke deploy",
  "approve --revoke --all",
  "trust --revoke",
  "install ../home/copy",
  "status",
  "doctor",
  "update",
  "uninstall",
  "completions bash",
  "hook PreToolUse ../home/guard --match Bash",
  "plugin add ../home/guard",
  "plugin list",
  "approve --automation --list",
  "approve --automation guard",
  "disable guard",
  "enable guard",
  "pin mine",
  "plugin update guard",
  "plugin remove guard",
];

/** Keys whose values a script compares, so that the values are promised as well as their type. */
const WORD_KEYS = /\.(category|kind|level|origin|rule|scope|severity|state|status)$/;

/** One fact for each place in a JSON value, such as `.results[].line: number`. */
function shape(value, path = "") {
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((item) => shape(item, `${path}[]`))];
  if (value === null) return [`${path}: null`];
  if (typeof value === "object") return Object.entries(value).flatMap(([key, item]) => shape(item, `${path}.${key}`));
  return [`${path}: ${WORD_KEYS.test(path) ? JSON.stringify(value) : typeof value}`];
}

/** The arguments, flags and possible values in the help of a command and of its subcommands. */
function flagFacts(run, command = []) {
  const help = run([...command, "-h"]).stdout;
  const section = (title) => new RegExp(`^${title}:\n((?: .*\n)+)`, "m").exec(help)?.[1].trimEnd().split("\n") ?? [];
  const subcommands = section("Commands").map((line) => line.trim().split(" ")[0]);
  const facts = [...section("Arguments"), ...section("Options")].flatMap((line, at) => {
    const [, short, long, value] = /^ +(?:(-\w), )?(--[\w-]+)( <)?/.exec(line) ?? [];
    const names = long
      ? [short, long].filter(Boolean).map((flag) => flag + (value ? " VALUE" : ""))
      : [`argument ${at + 1}`];
    const choices = /\[possible values: (.*?)\]/.exec(line)?.[1].split(", ") ?? [];
    return [...names, ...choices.map((choice) => `${names.at(-1)} can be ${choice}`)];
  });
  return [
    ...facts.map((fact) => `${["skillway", ...command].join(" ")} takes ${fact}`),
    ...subcommands.filter((name) => name !== "help").flatMap((name) => flagFacts(run, [...command, name])),
  ];
}

function jsonFacts(run) {
  return COMMANDS.flatMap((command) => {
    const { stdout, status } = run([...command.split(" "), ...(command.endsWith("--sarif") ? [] : ["--json"])]);
    return [`exits with ${status}`, ...shape(JSON.parse(stdout))].map((fact) => `skillway ${command} => ${fact}`);
  });
}

/** Each setting's default, and that `skillway.json` can change it. */
function settingFacts(run, box) {
  function settingsWith(file) {
    box.write({ [SETTINGS]: file });
    return Object.entries(JSON.parse(run(["doctor", "--json"]).stdout).settings).map(([key, { value }]) => [
      key,
      value,
    ]);
  }
  const other = (value) => ({ boolean: !value, number: 1 })[typeof value] ?? (Array.isArray(value) ? ["~/kit"] : value);
  const defaults = settingsWith({});
  const changed = settingsWith(Object.fromEntries(defaults.map(([key, value]) => [key, other(value)])));
  return [
    ...defaults.map(([key, value]) => `setting ${key} defaults to ${JSON.stringify(value)}`),
    ...changed.map(([key, value]) => `setting ${key} can be ${JSON.stringify(value)}`),
  ];
}

async function toolFacts(box, extension) {
  const args = ["--tools", "+Agent,+Skill,+AskUserQuestion,+TodoWrite"];
  const { requests } = await box.pi({ extensions: [extension], args, env: { CLAUDE_BIN: STAND_IN }, prompts: ["Hi"] });
  const tools = requests[0].tools.map((tool) => tool.function);
  const ours = tools.filter(({ name }) => !["read", "bash", "edit", "write"].includes(name));
  return ours.flatMap(({ name, parameters: { properties, required = [] } }) => {
    const facts = Object.entries(properties).flatMap(([key, { description, enum: choices = [], ...schema }]) => [
      `takes ${key}: ${JSON.stringify(schema, ["type", "items", "minimum", "maximum"])}`,
      ...choices.map((choice) => `takes ${key}: "${choice}"`),
    ]);
    return [`requires only [${required.toSorted()}]`, ...facts].map((fact) => `tool ${name} ${fact}`);
  });
}

/** The facts of the executable `cli` and of the npm package in the folder `extension`. */
export async function surface(t, { cli, extension }) {
  const box = sandbox(t, FILES);
  // `doctor` reports the programs that it finds, so PATH holds the same few on every machine.
  mkdirSync(box.path("~/bin"));
  symlinkSync(process.execPath, box.path("~/bin/node"));
  symlinkSync("/bin/bash", box.path("~/bin/bash"));
  const env = { HOME: box.home, PATH: [box.path("~/bin"), dirname(PI)].join(delimiter), PI_OFFLINE: "1" };
  const run = (args) => spawnSync(cli, args, { cwd: box.workspace, env, encoding: "utf8" });
  const tools = await toolFacts(box, extension);
  return [...new Set([...flagFacts(run), ...jsonFacts(run), ...settingFacts(run, box), ...tools])];
}
