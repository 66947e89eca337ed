import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { editSystemText } from "../../dist/extension/pi/payload.js";
import { bash, read, results, section } from "../support/conversation.mjs";
import { systemText } from "../support/drive-pi.mjs";
import { PACKAGE, sandbox, skill } from "../support/sandbox.mjs";

const DOCS = "~/.pi/agent/cache/pi-better-skills/pi-docs/SKILL.md";
const FILES = { "~/.claude/skills/a/SKILL.md": skill("a", "A") };
const forcing = (prompt) =>
  `export default (pi) => pi.on("before_agent_start", ({ systemPrompt }) => ({ systemPrompt: ${prompt} }));`;
/** How often the docs block, the docs skill, the catalog and the guidance occur. */
const parts = (text) =>
  ["Pi documentation (read only", "<name>pi-docs</name>", "<available-skills>", "<skill-guidance>"].map(
    (part) => text.split(part).length - 1,
  );

test("every request has the same guidance and no docs block, and pi's saved session is untouched", async (t) => {
  const box = sandbox(t, FILES);
  const stock = await box.pi({ extensions: [], args: ["--no-session"], prompts: ["hi"] });
  const run = await box.pi({ prompts: ["one", "/skill:a"], turns: [read(DOCS), bash("true")] });
  const [system, ...others] = new Set(run.requests.map(systemText));
  assert.deepEqual([parts(system), others], [[0, 1, 1, 1], []]);
  t.assert.snapshot(section(system, "skill-guidance"));
  assert.ok(results(run)[0].includes(section(systemText(stock.requests[0]), "docs")));

  const folder = box.path("~/.pi/agent/sessions");
  const saved = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".jsonl"));
  const head = readFileSync(join(folder, saved[0]), "utf8")
    .split("\n")
    .find((line) => line.includes('"role":"system"'));
  assert.deepEqual(parts(head), [1, 1, 1, 0]);

  const written = statSync(box.path(DOCS)).mtimeMs;
  await box.pi({ prompts: ["again"] });
  assert.equal(statSync(box.path(DOCS)).mtimeMs, written);
});

test("the docs block stays unless its skill has really loaded", async (t) => {
  const cases = [
    [{}, { env: { PI_BETTER_SKILLS_NO_PI_DOCS: "1" } }],
    [{ "~/.pi/agent/skills/pi-docs/SKILL.md": skill("pi-docs", "Mine") }],
    [{ "~/.claude/skills/pi-docs/SKILL.md": skill("pi-docs", "Mine") }],
    [{ "~/.pi/agent/cache/pi-better-skills": "a file, so nothing can be written" }],
    [{}, { args: ["--system-prompt", "<docs>\nPi documentation (read only if you like)\n</docs>"] }],
  ];
  for (const [at, [files, options]] of cases.entries()) {
    const box = sandbox(t, files);
    const run = await box.pi({
      mode: "print",
      prompts: ["hi"],
      ...options,
      env: { PI_BETTER_SKILLS_DEBUG: "1", ...options?.env },
    });
    assert.deepEqual([parts(systemText(run.requests[0]))[0], box.exists(DOCS)], [1, false], `case ${at}`);
    assert.equal(/^\[skillway] pi-docs: /.test(run.stderr), at > 0);
  }
});

for (const order of ["before", "after"]) {
  test(`a prompt forced ${order} Skillway is mended if it was built from pi's, and else left alone`, async (t) => {
    const box = sandbox(t, {
      ...FILES,
      "built.mjs": forcing('systemPrompt + "\\n\\nBe terse."'),
      "own.mjs": forcing('"Mine alone."'),
    });
    const beside = (file) => (order === "before" ? [box.path(file), PACKAGE] : [PACKAGE, box.path(file)]);
    const built = await box.pi({ extensions: beside("built.mjs"), prompts: ["one", "two"], turns: [bash("true")] });
    const [system, ...others] = new Set(built.requests.map(systemText));
    assert.deepEqual([parts(system), system.includes("Be terse."), others], [[0, 1, 1, 1], true, []]);
    const own = await box.pi({ extensions: beside("own.mjs"), prompts: ["one"] });
    assert.equal(systemText(own.requests[0]), "Mine alone.");
  });
}

/** Records each request to another family's endpoint. Only what is sent matters, so it answers with an error. */
async function recordingProvider(t, api) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(JSON.parse(Buffer.concat(await request.toArray())));
    response.writeHead(400, { "content-type": "application/json" }).end('{"error":{"message":"recorded"}}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const model = {
    id: "m",
    name: "m",
    reasoning: false,
    input: ["text"],
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: 200_000,
    maxTokens: 1000,
  };
  const config = { api, baseUrl: `http://127.0.0.1:${server.address().port}`, apiKey: "made-up", models: [model] };
  return { bodies, extension: `export default (pi) => pi.registerProvider("other", ${JSON.stringify(config)});` };
}

for (const api of ["anthropic-messages", "openai-responses", "google-generative-ai", "mistral-conversations"]) {
  test(`requests to an ${api} endpoint are mended, forced or not`, async (t) => {
    const { bodies, extension } = await recordingProvider(t, api);
    const box = sandbox(t, { ...FILES, "provider.mjs": extension, "built.mjs": forcing('systemPrompt + "!"') });
    for (const others of [[], [box.path("built.mjs")]]) {
      await box.pi({
        extensions: [...others, PACKAGE, box.path("provider.mjs")],
        args: ["--provider", "other", "--model", "m"],
        prompts: ["/skill:a"],
      });
    }
    assert.deepEqual(
      bodies.map((body) => parts(JSON.stringify(body))),
      Array(2).fill([0, 1, 1, 1]),
    );
  });
}

test("the payloads that need a signed-in account are known by their shape, and others pass", () => {
  const edit = (payload) => editSystemText(payload, (text) => text.toUpperCase());
  assert.deepEqual(edit({ system: [{ text: "a" }, { cachePoint: {} }], messages: [] }), {
    system: [{ text: "A" }, { cachePoint: {} }],
    messages: [],
  });
  assert.deepEqual(edit({ instructions: "a", input: [{ role: "user", content: "b" }] }), {
    instructions: "A",
    input: [{ role: "user", content: "b" }],
  });
  for (const unknown of [null, "a", { prompt: "a" }, { messages: [{ role: "user", content: "a" }] }])
    assert.equal(edit(unknown), undefined);
});

test("when_to_use extends the description of one of pi's own skills", async (t) => {
  const box = sandbox(t, { "~/.pi/agent/skills/a/SKILL.md": skill("a", "A", "when_to_use: When it rains.") });
  const run = await box.pi({ prompts: ["go"] });
  assert.match(systemText(run.requests[0]), /<description>About a\. - When it rains\.<\/description>/);
});
