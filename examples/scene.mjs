// A home in which Claude Code has installed the example plugin, a repository to use it in, and a
// scripted model that uses each of its parts.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { systemText, toolResults, userTexts } from "../test/support/drive-pi.mjs";

export const PROMPT = "/skill:release-notes 1.5.0";

/** The model's next move: it runs the skill's script, asks the subagent, and tries to move a tag. */
export function playModel(request) {
  if (systemText(request).includes("You proofread release notes.")) return { text: "I found no mistakes." };
  const command = /, run (.*)/.exec(userTexts(request).join("\n"))?.[1];
  if (!command) return { text: "I was given no skill." };
  const task = { subagent_type: "release:proofreader", description: "Proofread", prompt: "1.5.0 adds CSV export." };
  const call = [
    { name: "bash", args: { command } },
    { name: "Agent", args: task },
    { name: "bash", args: { command: "git tag --force v1.4.0" } },
  ][toolResults(request).length];
  return call ? { calls: [call] } : { text: "done" };
}

/** Writes the home and the repository, and returns the plugin's folder. */
export function setScene({ home, workspace }) {
  const plugin = join(home, "plugins/release");
  cpSync(join(import.meta.dirname, "plugin"), plugin, { recursive: true });
  mkdirSync(join(home, ".claude/plugins"), { recursive: true });
  const write = (name, value) => writeFileSync(join(home, ".claude", name), JSON.stringify(value));
  write("settings.json", { enabledPlugins: { "release@examples": true } });
  write("plugins/installed_plugins.json", {
    version: 2,
    plugins: { "release@examples": [{ scope: "user", installPath: plugin }] },
  });

  // A user would answer a dialog, or run `skillway approve --automation release`.
  mkdirSync(join(home, ".pi/agent"), { recursive: true });
  writeFileSync(join(home, ".pi/agent/skillway.json"), JSON.stringify({ automation: "allow" }));

  mkdirSync(workspace, { recursive: true });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Demo", "-c", "user.email=demo@example.com", ...args], {
      cwd: workspace,
      env: { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1" },
      stdio: "pipe",
    });
  git("init");
  git("commit", "--allow-empty", "--message", "Start");
  git("tag", "v1.4.0");
  git("commit", "--allow-empty", "--message", "Add CSV export");
  return plugin;
}
