// The hooks at the start and the stop of a subagent. Its tool calls pass through events/calls.ts.
import { randomUUID } from "node:crypto";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { EventResponse, Session, SessionEvent } from "../../../index.js";
import type { Runtime } from "../../runtime.js";
import { hooksOf } from "./index.js";
import type { Message } from "./model.js";

export interface SubagentHooks {
  /** Runs the `SubagentStart` hooks, and returns their texts for the subagent. */
  start(signal: AbortSignal): Promise<string[]>;
  /** Runs the `SubagentStop` hooks. A text means that the subagent should get it and go on. */
  stop(answer: string, messages: readonly Message[], signal: AbortSignal): Promise<string | undefined>;
}

/** `session` is the subagent's own. */
export function subagentHooks(runtime: Runtime, ctx: ExtensionContext, session: Session): SubagentHooks {
  const transcript = `agent-${randomUUID()}`;

  async function report(
    event: SessionEvent,
    signal: AbortSignal,
    messages?: readonly Message[],
  ): Promise<EventResponse | undefined> {
    const planned = session.plan(event);
    if (!planned) return undefined;
    const hooks = await hooksOf(runtime);
    const entries = messages?.map((message) => ({ type: "message", message }));
    const fields = entries && { agent_transcript_path: hooks.transcripts.write(transcript, entries) };
    const response = await hooks.run(ctx, session, planned, { signal, fields, messages });
    for (const notice of response.notices) runtime.notify(ctx, notice, "warning");
    return response;
  }

  return {
    start: async (signal) => (await report({ type: "start", reason: "new" }, signal))?.context ?? [],
    stop: async (answer, messages, signal) => (await report({ type: "stop", answer }, signal, messages))?.feedback,
  };
}
