// `/plugin`, and the line that says at start-up what came along.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Runtime } from "../../runtime.js";

/** What may follow `/plugin`, for the editor's completion. */
const ACTIONS: Record<string, string> = {
  add: "Install NAME@MARKETPLACE, OWNER/REPO, a git URL or a folder",
  search: "Search your marketplaces",
  list: "List the plugins",
  update: "Bring one plugin, or all, up to date",
  remove: "Remove a plugin",
  config: "Show or set a plugin's options",
  disable: "Switch off a plugin, skill, command or agent",
  enable: "Switch it on again",
  "marketplace add": "Add a marketplace",
  "marketplace list": "List your marketplaces",
  "marketplace update": "Fetch their current lists",
  "marketplace remove": "Forget a marketplace",
};

export function registerPlugins(pi: ExtensionAPI, runtime: Runtime): void {
  pi.registerCommand("plugin", {
    description: "Install, update, remove or switch off plugins",
    getArgumentCompletions: (typed) =>
      Object.entries(ACTIONS)
        .filter(([action]) => action.startsWith(typed) && action !== typed)
        .map(([action, description]) => ({ value: `${action} `, label: action, description })),
    handler: async (words, ctx) => (await import("./command.js")).runPluginCommand(runtime, ctx, words),
  });

  pi.on("session_start", (event, ctx) => {
    if (ctx.mode !== "tui" || (event.reason !== "startup" && event.reason !== "reload")) return;
    if (pi.getSettings().quietStartup === true) return;
    // pi does not wait for this line.
    runtime.session.welcome().then(
      (line) => line && runtime.notify(ctx, line),
      (error) => runtime.debug(`no start-up line: ${error}`),
    );
  });
}
