// A pi extension that uses one function of the addon. `/placeholders FILE` lists the commands that a
// skill would run when it loads, and runs none of them. Try it with: pi -e examples/extension.mts
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { findPlaceholders } from "skillway";

export default function placeholders(pi: ExtensionAPI): void {
  pi.registerCommand("placeholders", {
    description: "List the commands that a skill file would run",
    async handler(file, ctx) {
      const text = await readFile(resolve(ctx.cwd, file.trim()), "utf8");
      // The file is someone else's text, and JSON spells out the escapes that would drive a terminal.
      const commands = findPlaceholders(text).map(({ command }) => JSON.stringify(command));
      ctx.ui.notify(commands.length > 0 ? `It would run ${commands.join(", ")}` : "It runs nothing", "info");
    },
  });
}
