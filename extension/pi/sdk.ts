// What a program that embeds pi through its SDK has told pi's resource loader.
//
// pi 1.10.0 gives extensions no way to read `agentDir`, `noSkills` and the loader's other options. So this
// watches one public method of the loader's class, to learn which loader holds this extension. It changes
// nothing that pi does. If pi's layout is not as expected, Skillway goes by pi's default folder.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** The fields of pi's `DefaultResourceLoader` that matter here. */
export interface LoaderOptions {
  agentDir?: string;
  noSkills?: boolean;
  noExtensions?: boolean;
  noContextFiles?: boolean;
  additionalSkillPaths?: string[];
  additionalExtensionPaths?: string[];
}

type Marker = (() => undefined) & { loader?: LoaderOptions };
interface Loader extends LoaderOptions {
  getExtensions(): { extensions?: { messageRenderers?: Map<string, Marker> }[] };
}

const MARKER = "skillway-loader";
const WATCHED = Symbol.for("skillway.watchesResourceLoader");

function watch(prototype: Loader & { [WATCHED]?: true }): void {
  if (prototype[WATCHED]) return;
  prototype[WATCHED] = true;
  const { getExtensions } = prototype;
  prototype.getExtensions = function (this: Loader) {
    const result = getExtensions.call(this);
    for (const extension of result?.extensions ?? []) {
      const marker = extension.messageRenderers?.get(MARKER);
      if (marker) marker.loader = this;
    }
    return result;
  };
}

/**
 * Call this while the extension loads, with the stack trace of that call, which names pi's own files. The function
 * that it returns gives the options from `session_start` on.
 */
export async function watchLoader(pi: ExtensionAPI, stack: string): Promise<() => LoaderOptions> {
  const marker: Marker = () => undefined;
  const core = /(file:\/\/\S+\/core\/)extensions\/loader\.js/.exec(stack)?.[1];
  const sdk = core && (await import(`${core}resource-loader.js`).catch(() => undefined));
  if (typeof sdk?.DefaultResourceLoader?.prototype?.getExtensions === "function") {
    watch(sdk.DefaultResourceLoader.prototype);
    pi.registerMessageRenderer(MARKER, marker);
  }
  return () => marker.loader ?? {};
}
