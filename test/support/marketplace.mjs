// Local git repositories to install plugins from. GitHub is redirected to the folder ~/github.
import { execFileSync } from "node:child_process";
import { skill } from "./sandbox.mjs";

/** git may use only files and plain HTTP, so a test that misses the redirection fails without reaching out. */
export const GIT_ENV = { GIT_CONFIG_NOSYSTEM: "1", GIT_ALLOW_PROTOCOL: "file:http" };

/** Writes files into ~/github/REPOSITORY.git and commits them. Returns the commit. */
export function commit(box, repository, files) {
  const folder = `~/github/${repository}.git`;
  box.write({
    "~/.gitconfig": `[user]\nname = Test\nemail = test@example.invalid
      [url "file://${box.path("~/github")}/"]\ninsteadOf = https://github.com/\n`,
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content])),
  });
  const options = {
    cwd: box.path(folder),
    encoding: "utf8",
    env: { PATH: process.env.PATH, HOME: box.home, ...GIT_ENV },
  };
  const git = (...args) => execFileSync("git", args, { ...options, stdio: "pipe" }).trim();
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Change");
  return git("rev-parse", "HEAD");
}

/** A hook that adds a line to the file `ran` in the workspace on each prompt. */
export const COUNTING_HOOK = {
  hooks: { UserPromptSubmit: [{ hooks: [{ type: "command", command: "echo x >> ran" }] }] },
};

/** Commits the marketplace acme/shop. It holds `guard`, and lists `notes` from acme/notes. */
export function publishShop(box) {
  const notes = commit(box, "acme/notes", {
    ".claude-plugin/plugin.json": { name: "notes", version: "1.0.0" },
    "commands/jot.md": "Jot one.",
    "skills/tidy/SKILL.md": skill("tidy", "Tidy up."),
  });
  const shop = commit(box, "acme/shop", {
    ".claude-plugin/marketplace.json": {
      name: "shop",
      plugins: [
        { name: "guard", description: "Blocks risky edits", source: "./guard" },
        { name: "notes", description: "Keep a journal", source: { source: "github", repo: "acme/notes" } },
      ],
    },
    "guard/.claude-plugin/plugin.json": {
      name: "guard",
      userConfig: { level: { type: "number", default: 1 }, token: { type: "string", sensitive: true } },
    },
    "guard/commands/check.md": "Check at level ${user_config.level}.",
    "guard/hooks/hooks.json": COUNTING_HOOK,
    "guard/setup.sh": "#!/bin/sh\nsudo true\n",
  });
  return { notes, shop };
}
