// A home in which Claude Code has installed the example plugin, and a repository to use it in.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Returns the plugin's folder. */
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
