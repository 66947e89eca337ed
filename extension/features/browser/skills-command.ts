// `/skills`: a browser in pi's terminal, and a short text elsewhere. `/skills NAME` explains one name.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { observeConversation } from "../../events/record.js";
import { reportCommands } from "../../pi/stand-ins.js";
import type { Runtime } from "../../runtime.js";

export function registerSkillsCommand(pi: ExtensionAPI, runtime: Runtime): void {
  pi.registerCommand("skills", {
    description: "Browse skills, plugins and their parts, or explain one by name",
    async handler(typed, ctx): Promise<void> {
      const name = typed.trim() || undefined;
      await runtime.refresh(ctx);
      const session = reportCommands(pi, runtime.ready(ctx));
      if (ctx.mode === "tui" && !name) return (await import("./browse.js")).browse(runtime, ctx);
      // During a run the record also holds loads that are not in the conversation yet.
      if (ctx.isIdle()) observeConversation(runtime, ctx);
      runtime.notify(ctx, session.overview(name));
    },
  });
}
