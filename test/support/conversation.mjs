// Shorthands for reading what the scripted model was sent, and for scripting it.
import { toolResults, userTexts } from "./drive-pi.mjs";
import { call } from "./sandbox.mjs";

export const bash = (command) => call("bash", { command });
export const read = (path, range) => call("read", { path, ...range });
export const say = { text: "ok" };
/** One model turn that makes all of these turns' calls at once. */
export const together = (...turns) => ({ calls: turns.flatMap(({ calls }) => calls) });

/** The user messages and the tool results of a run's last request. */
export const sent = (run) => userTexts(run.requests.at(-1));
export const results = (run) => toolResults(run.requests.at(-1));

/** What a block holds after its context. */
export const bodyOf = (text) => /<\/skill_context>\n\n(.*?)\n<\/skill>/s.exec(text)?.[1];
/** The names of the skills whose blocks a text holds, in order. */
export const blocksIn = (text) => [...text.matchAll(/^<skill name="([^"]+)"/gm)].map(([, name]) => name);
export const section = (text, name) => new RegExp(`<${name}>\n(.*?)\n</${name}>`, "s").exec(text)?.[1];

/** The files of a plugin at `root`. */
export const plugin = (root, name, files) => ({
  [`${root}/.claude-plugin/plugin.json`]: { name },
  ...Object.fromEntries(Object.entries(files).map(([path, content]) => [`${root}/${path}`, content])),
});
export const SETTINGS = "~/.pi/agent/skillway.json";
