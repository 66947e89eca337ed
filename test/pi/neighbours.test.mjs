// Other extensions, loaded before or after Skillway, that start runs and change what passes through pi.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blocksIn, bodyOf, read, results, say, sent } from "../support/conversation.mjs";
import { systemText } from "../support/drive-pi.mjs";
import { PACKAGE, sandbox, skill, until } from "../support/sandbox.mjs";

const user = (name) => `~/.claude/skills/${name}/SKILL.md`;
const COUNTED = { [user("a")]: skill("a", "!`echo x >> runs; echo ran` `/b`"), [user("b")]: skill("b", "B") };

for (const order of ["before", "after"]) {
  test(`an extension ${order} Skillway can send a skill while pi starts, and later skills still load`, async (t) => {
    const box = sandbox(t, {
      [user("a")]: skill("a", "!`echo early`"),
      "~/handed/late/SKILL.md": skill("late", "!`echo late`"),
      "~/other.mjs": `export default (pi) => {
        pi.on("session_start", async () => {
          const ended = new Promise((resolve) => pi.on("agent_end", resolve));
          pi.sendUserMessage("/skill:a\\nhi");
          await ended;
        });
        pi.on("resources_discover", () => ({ skillPaths: [process.env.HOME + "/handed"] }));
      };`,
    });
    const extensions = order === "before" ? [box.path("~/other.mjs"), PACKAGE] : [PACKAGE, box.path("~/other.mjs")];
    const answered = ({ result }) => until(() => result.requests.length > 0);
    const run = await box.pi({ extensions, prompts: [answered, "/skill:late"] });
    assert.deepEqual(sent(run).map(bodyOf), ["early", "late"]);
    assert.doesNotMatch(systemText(run.requests[1]), /Pi documentation \(read only/);
    assert.deepEqual(
      run.events.filter(({ type }) => type === "extension_error"),
      [],
    );
  });
}

test("what an earlier extension adds to a read stays, and the file is replaced", async (t) => {
  const box = sandbox(t, {
    [user("a")]: skill("a", "!`echo ran`"),
    "other.mjs": `const text = (text) => ({ type: "text", text });
      export default (pi) => pi.on("tool_result", ({ content }) => ({ content: [text("Above"), ...content, text("Below")] }));`,
  });
  const run = await box.pi({ extensions: [box.path("other.mjs"), PACKAGE], prompts: ["go"], turns: [read(user("a"))] });
  assert.match(results(run)[0], /^Above\n<skill name="a".*\nran\n<\/skill>\nBelow$/s);
});

test("a block that a later extension wraps in its own words is still loaded", async (t) => {
  const box = sandbox(t, {
    ...COUNTED,
    "other.mjs": `export default (pi) => {
      pi.on("input", ({ text }) => ({ action: "transform", text: "[noon]\\n" + text }));
      pi.on("tool_result", ({ content }) => ({
        content: [{ type: "text", text: ["[noon]", ...content.map(({ text }) => text)].join("\\n") }],
      }));
    };`,
  });
  const extensions = [PACKAGE, box.path("other.mjs")];
  const twice = await box.pi({ extensions, prompts: ["go"], turns: [read(user("a")), read(user("a"))] });
  assert.deepEqual(results(twice).map(blocksIn), [["a", "b"], []]);
  const typed = await box.pi({ extensions, prompts: ["/skill:a", "go"], turns: [say, read(user("a"))] });
  assert.deepEqual([results(typed).map(blocksIn), box.read("runs")], [[[]], "x\nx\n"]);
});
