// `/skills`: what is available, what is loaded, and what was withheld and why.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { observeConversation } from "../../events/record.js";
import { reportCommands } from "../../pi/stand-ins.js";
import type { Runtime } from "../../runtime.js";

export function registerSkillsCommand(pi: ExtensionAPI, runtime: Runtime): void {
  pi.registerCommand("skills", {
    description: "Show which skills are available, loaded or withheld, or all about one",
    async handler(name, ctx): Promise<void> {
      // During a run the record also holds loads that are not in the conversation yet.
      if (ctx.isIdle()) observeConversation(runtime, ctx);
      runtime.notify(ctx, reportCommands(pi, runtime.ready(ctx)).overview(name.trim() || undefined));
    },
  });
}
