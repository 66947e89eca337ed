#!/usr/bin/env node
// A program that embeds pi through its SDK. It takes the arguments that drive-pi gives pi in print mode, and the
// options of pi's resource loader as JSON in LOADER_OPTIONS. Any other flag is the program's own.
import { homedir } from "node:os";
import { join } from "node:path";
import {
  createAgentSession,
  DefaultResourceLoader,
  ModelRuntime,
  SessionManager,
} from "@earendil-works/pi-coding-agent";

const args = process.argv.slice(2);
const after = (flag) => args[args.indexOf(flag) + 1];
const usual = join(homedir(), ".pi", "agent");
const options = { cwd: process.cwd(), agentDir: usual, ...JSON.parse(process.env.LOADER_OPTIONS ?? "{}") };
const resourceLoader = new DefaultResourceLoader({ ...options, additionalExtensionPaths: [after("-e")] });
await resourceLoader.reload();
const modelRuntime = await ModelRuntime.create({ modelsPath: join(usual, "models.json") });
const { session } = await createAgentSession({
  cwd: options.cwd,
  agentDir: options.agentDir,
  model: modelRuntime.getModel(after("--provider"), after("--model")),
  modelRuntime,
  resourceLoader,
  sessionManager: SessionManager.inMemory(),
});
await session.bindExtensions({});
for (const prompt of args.slice(args.indexOf("--print") + 1)) await session.prompt(prompt);
session.dispose();
