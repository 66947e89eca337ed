// Asks the user for the plugin options that a hook or a server lacks.

import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { MissingOption } from "../../../index.js";
import type { Runtime } from "../../runtime.js";
import { messageOf } from "../../text.js";

/** How often a value that does not suit its option is asked for. */
const MAX_TRIES = 3;

/** Asks for each option that is not in `asked`, and saves the answers. */
export async function askOptions(
  runtime: Runtime,
  ctx: ExtensionContext,
  missing: MissingOption[],
  asked: Set<string>,
): Promise<void> {
  for (const option of missing) {
    const id = `${option.root}\0${option.key}`;
    if (asked.has(id)) continue;
    asked.add(id);
    await askOption(runtime, ctx, option);
  }
}

async function askOption(runtime: Runtime, ctx: ExtensionContext, option: MissingOption): Promise<void> {
  const { plugin, root, key, title, description, sensitive } = option;
  const question = [
    `The plugin ${plugin} needs its option ${key}${title ? ` (${title})` : ""}.`,
    description,
    sensitive ? "It shows as you type. It is saved in a file that only you can read, and not sent to the model." : "",
  ];
  let refusal = "";
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const text = runtime.addon.visibleText([...question, refusal].filter(Boolean).join("\n"));
    const value = await runtime.input(ctx, text, runtime.shutdown);
    if (!value?.trim()) return;
    try {
      runtime.session.setOption(root, key, value);
      return;
    } catch (error) {
      refusal = `That was not saved: ${messageOf(error)}.`;
    }
  }
}
