// Adds Claude Code's instruction files and the output style to pi's system prompt.

import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Session } from "../../../index.js";
import type { Runtime } from "../../runtime.js";
import { section } from "../../text.js";

const STYLE = "output-style";

export function registerInstructions(pi: ExtensionAPI, runtime: Runtime): void {
  pi.on("before_agent_start", ({ systemPromptOptions: options }) => {
    const known = new Set(options.contextFiles.map(({ path }) => path));
    const files = runtime.session.instructions(options.contextFiles);
    const added = files.filter(({ path }) => !known.has(path));
    const style = runtime.session.outputStyle();
    if (added.length > 0) options.contextFiles = files;
    if (style) options.sections[STYLE] = style;

    // An earlier extension may have turned pi's prompt into fixed text, which takes no more sections.
    if (!options.forceSystemPrompt?.includes("<cwd>")) return;
    for (const { path, content } of added) {
      options.forceSystemPrompt += `\n\n<project_instructions path="${path}">\n${content}\n</project_instructions>`;
    }
    if (style) options.forceSystemPrompt += `\n\n${section(STYLE, style)}`;
  });
}

/**
 * Asks about the project if the last call went into a subfolder whose instructions or skills wait for trust.
 * Returns the texts to add to the call's result.
 */
export async function releaseSubfolders(runtime: Runtime, ctx: ExtensionContext, session: Session): Promise<string[]> {
  if (runtime.shutdown.aborted || !session.withholdsSubfolders()) return [];
  await runtime.askTrust(ctx, "a subfolder's instructions or skills");
  const { notes, notices } = session.releaseSubfolders();
  for (const notice of notices) runtime.notify(ctx, notice, "warning");
  return notes;
}
