// Shorthands for writing hooks in tests.
import { plugin, SETTINGS } from "./conversation.mjs";

export const command = (text, more) => ({ type: "command", command: text, ...more });
/** A command that prints `answer` as JSON. */
export const answering = (answer, more) => command(`echo '${JSON.stringify(answer)}'`, more);
/** A command that prints the `hookSpecificOutput` of `event`. */
export const specific = (event, fields, more) =>
  answering({ hookSpecificOutput: { hookEventName: event, ...fields } }, more);
/** A command that appends its payload to `file`, for `logged` to read. */
export const logging = (file = "log") => command(`cat >> ${file}`);
export const logged = (box, file = "log") =>
  box.exists(file) ? box.read(file).trim().split("\n").map(JSON.parse) : [];

/** One group of hooks, for all names or for those that `matcher` takes. */
export const on = (...hooks) => [{ hooks }];
export const matching = (matcher, ...hooks) => [{ matcher, hooks }];

/** The files of an allowed plugin `p` that has these events and these other files. */
export const allowedPlugin = (hooks, files = {}) => ({
  ...plugin("~/p", "p", { "hooks/hooks.json": { hooks }, ...files }),
  [SETTINGS]: { plugins: ["~/p"], automation: "allow" },
});

/** How often `text` occurs in a request. */
export const occurrences = (request, text) => JSON.stringify(request.messages).split(text).length - 1;
