// Invokes a Claude Code skill in real pi, without Skillway and with it, and shows what a scripted
// model receives. Usage: node examples/demo.mjs [PACKAGE], where PACKAGE is this checkout by default.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { isDeepStrictEqual, styleText } from "node:util";
import { drivePi, toolResults, userTexts } from "../test/support/drive-pi.mjs";
import { setScene } from "./scene.mjs";

const PROMPT = "/skill:release-notes 1.5.0";
const EXPECTED = {
  body: [
    "Write the release notes for version 1.5.0.",
    "The last release was v1.4.0.",
    "To list what changed, run ~/plugins/release/scripts/changes.sh",
  ],
  output: "- Add CSV export",
};
const checkout = resolve(import.meta.dirname, "..");

/** The model's one move: it runs the command that the skill names, as the skill spells it. */
function runTheScript(request) {
  const command = /, run (.*)/.exec(userTexts(request).join("\n"))?.[1];
  return command ? { calls: [{ name: "bash", args: { command } }] } : { text: "I was given no skill." };
}

async function invoke(home, workspace, args) {
  const pi = join(checkout, "node_modules/.bin/pi");
  const options = { pi, home, cwd: workspace, args, mode: "print", prompts: [PROMPT], turns: [runTheScript] };
  const { requests, stderr } = await drivePi(options);
  process.stderr.write(stderr);
  const last = requests.at(-1) ?? { messages: [] };
  const shorten = (texts) => texts.join("\n").replaceAll(home, "~").trim();
  const message = shorten(userTexts(last));
  // Around the body are a tag and a note on paths.
  const body = /^Write .*(?=\n<\/skill>)/ms.exec(message)?.[0] ?? message;
  return { body: body.trim().split("\n"), output: shorten(toolResults(last)).split("\n")[0] };
}

function show(title, colour, { body, output }) {
  console.log(`\n${styleText("bold", title)}`);
  for (const line of body) console.log(`  ${line}`);
  console.log(`  ${styleText("dim", "It runs that and gets:")} ${styleText(colour, output)}`);
}

const home = realpathSync(mkdtempSync(join(tmpdir(), "skillway-demo-")));
try {
  const workspace = join(home, "project");
  const plugin = setScene({ home, workspace });
  console.log(`In pi, with a Claude Code plugin installed, you type: ${PROMPT}`);
  // On its own pi would not even find the skill.
  const plain = await invoke(home, workspace, ["--skill", join(plugin, "skills")]);
  show("Without Skillway (and with --skill, or pi finds nothing), the model reads", "red", plain);
  const helped = await invoke(home, workspace, ["--extension", resolve(process.argv[2] ?? checkout)]);
  show("With Skillway, the model reads", "green", helped);
  if (!isDeepStrictEqual(helped, EXPECTED)) {
    console.error(`\nThat is wrong. With Skillway it should be ${JSON.stringify(EXPECTED, null, 2)}`);
    process.exitCode = 1;
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
