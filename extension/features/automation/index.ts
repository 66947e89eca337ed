import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Runtime } from "../../runtime.js";

export function registerAutomation(_pi: ExtensionAPI, _runtime: Runtime): void {}
