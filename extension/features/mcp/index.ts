import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Runtime } from "../../runtime.js";

export function registerMcp(_pi: ExtensionAPI, _runtime: Runtime): void {}
