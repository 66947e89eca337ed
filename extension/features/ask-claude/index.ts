// The AskClaude tool and the /claude command.
import type { ExtensionAPI, ToolDefinition, ToolRenderers } from "@earendil-works/pi-coding-agent";
import type { Addon, Host } from "../../host.js";
import { toolOffers } from "../../pi/offer.js";
import { claudeCommand } from "./command.js";
import { reasonToStandDown } from "./guard.js";
import { renderers } from "./render.js";
import { askClaudeTool, TOOL_NAME } from "./tool.js";

/** Announces the tool and its rows. Call it while the extension loads. */
export function registerAskClaudeRows(pi: ExtensionAPI, addon: Addon): void {
  toolOffers(pi).announce(TOOL_NAME, renderers(addon) as ToolRenderers);
}

function hasCli(addon: Addon): boolean {
  try {
    return addon.findClaude(process.env) !== null;
  } catch {
    // CLAUDE_EXTRA_ARGS is malformed. The user means to use the CLI, and a call will name the fault.
    return true;
  }
}

export function registerAskClaude(pi: ExtensionAPI, host: Host): void {
  const offers = toolOffers(pi);
  let decided = false;
  let stoodDown: string | undefined;

  // This event follows `session_start`, where other extensions may still register a tool of our name.
  pi.on("resources_discover", (_event, ctx) => {
    if (decided) return;
    decided = true;
    stoodDown = reasonToStandDown(pi, host.agentDir, ctx.cwd, TOOL_NAME);
    if (stoodDown) host.notify(ctx, stoodDown);
    else offers.register(askClaudeTool(host) as ToolDefinition, { power: "runs", when: () => hasCli(host.addon) });
    offers.refresh(ctx);
  });

  pi.registerCommand("claude", {
    description: "Choose AskClaude's default model, mode and effort",
    handler: async (_args, ctx) => (stoodDown ? host.notify(ctx, stoodDown) : claudeCommand(host, ctx)),
  });
}
