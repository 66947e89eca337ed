// The ways to get Skillway that compile it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { assertMainJob, run, withRust } from "../package/installing.mjs";
import { PACKAGE, PI, sandbox } from "../support/sandbox.mjs";

/** Serves the last commit over git's plain HTTP protocol, because pi takes no `file:` URL. */
async function serveRepository(t, box) {
  const served = join(box.root, "served");
  const bare = join(served, "example/skillway.git");
  await run(box, "git", ["clone", "--bare", "--no-local", PACKAGE, bare]);
  await run(box, "git", ["update-server-info"], { cwd: bare });
  const server = createServer((request, response) =>
    readFile(join(served, new URL(request.url, "http://localhost").pathname)).then(
      (data) => response.end(data),
      () => response.writeHead(404).end(),
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/example/skillway.git`;
}

test("installed from a git URL, it builds without dev dependencies and does the main job", async (t) => {
  const box = sandbox(t);
  const url = await serveRepository(t, box);
  await run(box, PI, ["install", url], { env: { ...withRust(), npm_config_offline: "true" } });

  const modules = box.path("~/.pi/agent/git/127.0.0.1/example/skillway/node_modules");
  assert.ok(existsSync(join(modules, "../prebuilds")));
  const installed = existsSync(modules) ? readdirSync(modules, { recursive: true }) : [];
  assert.deepEqual(
    installed.filter((file) => file.endsWith("/package.json")),
    [],
  );
  await assertMainJob(box);
});

test("every published crate builds from its own archive", async (t) => {
  const box = sandbox(t);
  const cargo = (...args) => run(box, "cargo", args, { cwd: PACKAGE, env: withRust() });
  const { packages } = JSON.parse(await cargo("metadata", "--format-version=1", "--no-deps"));
  const published = packages.filter(({ publish }) => publish === null);
  // Cargo takes a crate that it has unpacked once to be the same for ever, so the folder is a new one.
  await cargo(
    "package",
    ...published.map(({ name }) => `--package=${name}`),
    "--allow-dirty",
    "--target-dir",
    box.root,
  );
  for (const { name, version } of published) assert.ok(existsSync(join(box.root, `package/${name}-${version}.crate`)));
});
