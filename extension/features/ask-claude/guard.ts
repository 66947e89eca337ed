// Whether another extension provides AskClaude.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

const BRIDGE_SOURCE = /^npm:pi-claude-bridge(@.*)?$/;
const BRIDGE_FILE = "claude-bridge.json";

interface BridgeInputs {
  packages?: unknown;
  askClaude?: { enabled?: unknown } | null;
}

/** Returns why the tool must not be registered and how to change that, or nothing if it may be. */
export function reasonToStandDown(pi: ExtensionAPI, agentDir: string, cwd: string, name: string): string | undefined {
  const bridgeFile = fileThatEnablesBridge(pi, agentDir, cwd);
  if (bridgeFile) {
    return (
      `Skillway's ${name} stood down: pi-claude-bridge provides its own. To use Skillway's, put ` +
      `{ "askClaude": { "enabled": false } } in ${bridgeFile} or uninstall the bridge, then restart pi.`
    );
  }
  const rival = pi.getAllTools().find((tool) => tool.name === name);
  return (
    rival &&
    `Skillway's ${name} stood down: ${rival.sourceInfo.path} already registers a tool of that name. ` +
      "To use Skillway's, disable that extension and restart pi."
  );
}

function fileThatEnablesBridge(pi: ExtensionAPI, agentDir: string, cwd: string): string | undefined {
  // In pi's merged settings a project's list hides the user's, though pi loads both.
  const entry = bridgeEntry(pi.getSettings()) ?? bridgeEntry(read(join(agentDir, "settings.json")));
  if (!entry || (Array.isArray(entry.extensions) && entry.extensions.length === 0)) return undefined;
  for (const file of [join(cwd, ".pi", BRIDGE_FILE), join(agentDir, BRIDGE_FILE)]) {
    const enabled = read(file).askClaude?.enabled;
    if (enabled !== undefined) return enabled === true ? file : undefined;
  }
  return undefined;
}

function bridgeEntry({ packages }: BridgeInputs): { extensions?: unknown } | undefined {
  if (!Array.isArray(packages)) return undefined;
  return packages
    .map((entry) => (typeof entry === "string" ? { source: entry } : entry))
    .find((entry) => typeof entry?.source === "string" && BRIDGE_SOURCE.test(entry.source.trim()));
}

/** Reads a JSON file. One that cannot be read counts as empty, so that a typing error never takes the tool away. */
function read(file: string): BridgeInputs {
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return {};
    return JSON.parse(new TextDecoder().decode(readFileSync(file))) ?? {};
  } catch {
    return {};
  }
}
