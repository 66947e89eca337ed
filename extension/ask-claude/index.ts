// The AskClaude tool and the /claude command.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Host } from "../host.js";
import { claudeCommand } from "./command.js";
import { reasonToStandDown } from "./guard.js";
import { askClaudeTool, TOOL_NAME } from "./tool.js";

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
