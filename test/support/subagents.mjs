// Scripts for a model that plays the main agent and its subagents at once.
import { systemText, toolResults, userTexts } from "./drive-pi.mjs";
import { call } from "./sandbox.mjs";

/** The text of an agent's file. `keys` are further frontmatter lines. */
export const agent = (name, prompt, ...keys) =>
  ["---", `name: ${name}`, `description: About ${name}.`, ...keys, "---", prompt, ""].join("\n");

/** A model turn that gives `prompt` to a subagent. */
export const delegate = (prompt, subagent_type, more) =>
  call("Agent", { description: "A task", prompt, subagent_type, ...more });

export const isSubagent = (request) => systemText(request).includes("You are a subagent");
const hasTask = (request, task) => isSubagent(request) && userTexts(request)[0].split("\n").includes(task);

/**
 * Makes the `turns` of a run. `main` is the main agent's replies. Each key of `tasks` is a line of a
 * subagent's first message, and its value is that subagent's replies. A reply may be a function.
 */
export function cast(main, tasks = {}) {
  let mainTurns = 0;
  return (request) => {
    const [, script = []] = Object.entries(tasks).find(([task]) => hasTask(request, task)) ?? [];
    const turn = request.messages.filter(({ role }) => role === "assistant").length;
    const reply = isSubagent(request) ? script[turn] : main[mainTurns++];
    return typeof reply === "function" ? reply(request) : reply;
  };
}

export const mainRequests = (run) => run.requests.filter((request) => !isSubagent(request));
export const requestsFor = (run, task) => run.requests.filter((request) => hasTask(request, task));
/** The tool results that the subagent with this task got. */
export const resultsFor = (run, task) => toolResults(requestsFor(run, task).at(-1));
