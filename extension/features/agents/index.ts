// Subagents and the Claude Code tools that skills ask for: Agent, Skill, AskUserQuestion and TodoWrite.
// Each is registered inactive, and offered to the model once something needs it.

import type { ExtensionAPI, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Session } from "../../../index.js";
import { toolOffers } from "../../pi/offer.js";
import type { Runtime } from "../../runtime.js";
import { textOf } from "../../text.js";
import type { ApplyOverride } from "../skills/overrides.js";
import { renderers } from "./rows.js";
import type { Subagents } from "./subagents.js";
import { registerTodoList, todoTool } from "./todos.js";
import { agentTool, questionTool, skillTool } from "./tools.js";

export function registerAgents(pi: ExtensionAPI, runtime: Runtime, applyOverride: ApplyOverride): void {
  const offers = toolOffers(pi);
  /** The tools that Skillway has registered, and those that it has left to another extension. */
  const ours = new Map<string, ToolDefinition>();
  const others = new Set<string>();
  let registered = false;
  /** The tools that texts asked for before the tools were registered. */
  const neededEarly: string[] = [];

  let loading: Promise<Subagents> | undefined;
  const subagents = (): Promise<Subagents> =>
    (loading ??= import("./subagents.js").then(
      ({ Subagents }) => new Subagents({ pi, runtime, applyOverride, offer, describeTools }),
    ));

  function offer(session: Session, names: string[]): void {
    for (const name of names) {
      if (ours.has(name) && session.toolAccess(name) !== "denied") offers.offer(name);
    }
  }

  /** Tells a conversation which tools its model has now, and which it gets when a text asks for them. */
  function describeTools(session: Session, present: string[]): void {
    // pi does not list a tool that `--tools` or `--exclude-tools` rules out.
    const allowed = pi.getAllTools().filter(({ name }) => ours.has(name) && session.toolAccess(name) !== "denied");
    const names = allowed.map(({ name }) => name);
    session.setTools([...present, ...names.filter((name) => offers.canOffer(name))], names.includes("Skill"));
  }

  function register(): void {
    if (registered) return;
    registered = true;
    const { session } = runtime;
    const tools = [
      ...(session.isOn("agents") ? [agentTool(runtime, subagents)] : []),
      ...(session.isOn("claudeTools") ? [skillTool(runtime, subagents), questionTool(runtime), todoTool(runtime)] : []),
    ];
    for (const tool of tools) {
      if (offers.register(tool, { power: "none" })) ours.set(tool.name, tool);
      else others.add(tool.name);
    }
    offer(session, [...session.toolsNeeded(), ...neededEarly]);
    describeTools(session, pi.getActiveTools());
  }

  /** The catalog of agents is in the tool's description, so a new agent means registering the tool again. */
  function refreshCatalog(): void {
    const tool = ours.has("Agent") && agentTool(runtime, subagents);
    if (!tool || tool.description === ours.get("Agent")?.description) return;
    ours.set("Agent", tool);
    offers.redefine(tool);
  }

  for (const [name, rows] of renderers(runtime.addon)) offers.announce(name, rows);
  registerTodoList(pi, runtime);
  // This event follows `session_start`, where other extensions may still register tools of these names.
  pi.on("resources_discover", register);
  runtime.onWorkspaceChange(refreshCatalog);
  runtime.onTextLoaded((_ctx, session, text) => {
    if (registered) offer(session, session.toolsNeeded(text));
    else neededEarly.push(...session.toolsNeeded(text));
  });

  let toldOfOtherAgent = false;
  pi.on("before_agent_start", (_event, ctx) => {
    register();
    const session = runtime.ready(ctx);
    const needed = session.toolsNeeded();
    offer(session, needed);
    describeTools(session, pi.getActiveTools());
    if (others.has("Agent") && needed.includes("Agent") && !toldOfOtherAgent) {
      toldOfOtherAgent = true;
      runtime.notify(
        ctx,
        "Skillway leaves the Agent tool to the extension that registered it, which has its own agents.",
      );
    }
  });

  // A forked skill that the user typed needs the Skill tool, so under a preset the model has it for that run.
  pi.on("input", ({ text }, ctx) => {
    if (!runtime.session.awaitsSkillCall()) return;
    if (ctx.isIdle() && !ctx.hasPendingMessages()) runtime.session.forgetTypedForks(text);
    if (!offers.offer("Skill")) offers.lend("Skill");
  });
  pi.on("agent_settled", () => runtime.session.forgetTypedForks());

  pi.on("tool_result", ({ toolName, isError, content, parentToolCallId }) => {
    if (toolName !== "read_skill_file" || isError) return;
    const { session } = runtime.conversationOf(parentToolCallId);
    offer(session, session.toolsNeeded(textOf(content)));
  });

  // `Task` is the tool's former name. Renaming the call costs no tokens, as a second tool would.
  pi.on("message_end", ({ message }) => {
    if (message.role !== "assistant" || !ours.has("Agent")) return;
    const isTask = (part: (typeof message.content)[number]): boolean =>
      part.type === "toolCall" && part.name === "Task";
    if (!message.content.some(isTask) || pi.getActiveTools().includes("Task")) return;
    const content = message.content.map((part) => (isTask(part) ? { ...part, name: "Agent" } : part));
    return { message: { ...message, content } };
  });
}
