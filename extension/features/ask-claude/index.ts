// The AskClaude tool and the /claude command.
import type { ExtensionAPI, ToolRenderers } from "@earendil-works/pi-coding-agent";
import type { Addon, Host } from "../../host.js";
import { claudeCommand } from "./command.js";
import { reasonToStandDown } from "./guard.js";
import { renderers } from "./render.js";
import { askClaudeTool, TOOL_NAME } from "./tool.js";

/** Call this while the extension loads: on /reload and /resume pi draws old calls before the tool is back. */
export function registerAskClaudeRows(pi: ExtensionAPI, addon: Addon): void {
  pi.registerToolRenderer(
    (name, next) => next() ?? (name === TOOL_NAME ? (renderers(addon) as ToolRenderers) : undefined),
  );
}

export function registerAskClaude(pi: ExtensionAPI, host: Host): void {
  let decided = false;
  let stoodDown: string | undefined;

  // This event follows `session_start`, where other extensions may still register a tool of our name.
  pi.on("resources_discover", (_event, ctx) => {
    if (decided) return;
    decided = true;
    stoodDown = reasonToStandDown(pi, host.agentDir, ctx.cwd, TOOL_NAME);
    if (stoodDown) host.notify(ctx, stoodDown);
    else pi.registerTool(askClaudeTool(host));
  });

  pi.registerCommand("claude", {
    description: "Choose AskClaude's default model, mode and effort",
    handler: async (_args, ctx) => (stoodDown ? host.notify(ctx, stoodDown) : claudeCommand(host, ctx)),
  });
}
