// Uses a Claude Code plugin's skill, subagent and hook in real pi, without Skillway and with it, and shows
// what a scripted model receives. Usage: node examples/demo.mjs [PACKAGE], by default this checkout.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { styleText } from "node:util";
import { drivePi, toolResults, userTexts } from "../test/support/drive-pi.mjs";
import { PROMPT, playModel, setScene } from "./scene.mjs";

const EXPECTED = {
  body: /^Write the release notes for version 1\.5\.0\.\nThe last release was v1\.4\.0\.\n.* ~\/plugins\/release\//,
  script: /^- Add CSV export$/,
  subagent: /^I found no mistakes\.$/,
  hook: /A released tag must stay where it is\./,
};
const checkout = resolve(import.meta.dirname, "..");

/** Runs pi in a home of its own. `argsFor` is given the plugin's folder. */
async function play(argsFor) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "skillway-demo-")));
  try {
    const cwd = join(home, "project");
    const args = argsFor(setScene({ home, workspace: cwd }));
    const pi = join(checkout, "node_modules/.bin/pi");
    const { requests, stderr } = await drivePi({
      pi,
      home,
      cwd,
      args,
      mode: "print",
      prompts: [PROMPT],
      turns: playModel,
    });
    process.stderr.write(stderr);
    const last = requests.at(-1) ?? { messages: [] };
    const shorten = (text) => text.replaceAll(home, "~").trim();
    const message = shorten(userTexts(last).join("\n"));
    // Around the body are a tag and a note on paths.
    const body = /^Write .*(?=\n<\/skill>)/ms.exec(message)?.[0].trim() ?? message;
    const [script = "", subagent = "", hook = ""] = toolResults(last).map((text) => shorten(text).split("\n")[0]);
    return { body, script, subagent, hook };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

function show(title, colour, { body, script, subagent, hook }) {
  console.log(`\n${styleText("bold", title)}`);
  for (const line of body.split("\n")) console.log(`  ${line}`);
  const step = (what, result) => console.log(`  ${styleText("dim", what)} ${styleText(colour, result)}`);
  step("It runs that script:", script);
  step("It asks the plugin's subagent to proofread:", subagent);
  step("It moves a tag, which the plugin's hook forbids:", hook);
}

console.log(`In pi, with a Claude Code plugin installed and its hook allowed, you type: ${PROMPT}`);
// On its own pi would not even find the skill.
const plain = await play((plugin) => ["--skill", join(plugin, "skills")]);
show("Without Skillway (and with --skill, or pi finds nothing), the model reads", "red", plain);
const helped = await play(() => ["--extension", resolve(process.argv[2] ?? checkout)]);
show("With Skillway, the model reads", "green", helped);
for (const [part, expected] of Object.entries(EXPECTED)) {
  if (expected.test(helped[part])) continue;
  console.error(`That is wrong. With Skillway, the ${part} should match ${expected}`);
  process.exitCode = 1;
}
