// The Session's life inside pi: opening it, telling it pi's own skills, and asking about trust.
import type { ExtensionAPI, ExtensionContext, SlashCommandInfo } from "@earendil-works/pi-coding-agent";
import type { NativeSkill, Session, SessionNews } from "../index.js";
import type { Addon, Host } from "./host.js";
import type { Opener } from "./pi/opening.js";

type ChangeListener = (ctx: ExtensionContext) => void | Promise<void>;
type TextListener = (ctx: ExtensionContext, session: Session, text: string) => void;
type Level = "info" | "warning" | "error";

const TRUST = "Yes, trust this project";
const DECLINE = "No";

/** Print mode has no UI, and its stdout is the answer. */
export function tell(ctx: ExtensionContext, message: string, level: Level): void {
  if (ctx.hasUI) ctx.ui.notify(message, level);
  else process.stderr.write(`${message}\n`);
}

function nativeSkill({ sourceInfo: { path, scope, source, origin, baseDir } }: SlashCommandInfo): NativeSkill {
  // "temporary" covers both the command line, which is the user's, and what extensions hand over.
  const temporary = source.startsWith("extension:") ? undefined : "user";
  return {
    file: path,
    scope: scope === "temporary" ? temporary : scope,
    package: origin === "package" ? baseDir : undefined,
  };
}

export class Runtime implements Host {
  readonly addon: Addon;
  /** Blocks that were delivered, and have not been seen at the start of a text since. */
  readonly unconfirmed = new Set<string>();
  /** The conversations of the running subagents, by the id of the tool call that runs each. */
  readonly subagents = new Map<string, Session>();
  readonly #pi: ExtensionAPI;
  readonly #changeListeners: ChangeListener[] = [];
  readonly #textListeners: TextListener[] = [];
  readonly #ending = new AbortController();
  readonly #debugging = /^(1|true|yes|on)$/i.test(process.env.PI_SKILLS_DEBUG?.trim() ?? "");
  #session: Session | undefined;
  #started: Promise<void> | undefined;
  #nativeSkillCount: number | undefined;
  #trustQuestion: Promise<void> | undefined;
  #lastDialog: Promise<unknown> = Promise.resolve();

  constructor(pi: ExtensionAPI, addon: Addon, open: Opener) {
    this.#pi = pi;
    this.addon = addon;
    const start = (ctx: ExtensionContext, reason = "startup"): Promise<void> =>
      (this.#started ??= this.#start(ctx, open(ctx, reason)));
    pi.on("session_start", ({ reason }, ctx) => start(ctx, reason));
    // Another extension may start a run from its own `session_start`: before ours, and before pi has all its skills.
    pi.on("before_agent_start", (_event, ctx) => start(ctx));
    pi.on("input", async (_event, ctx) => {
      await start(ctx);
      await this.refresh(ctx, { nativeSkills: this.#newNativeSkills() });
    });
    // The model's calls come next, and a plugin may have been updated while it was writing.
    pi.on("message_end", async ({ message }, ctx) => {
      if (message.role === "assistant" && message.stopReason === "toolUse") await this.refresh(ctx);
    });
    pi.on("session_shutdown", () => this.#ending.abort());
  }

  get shutdown(): AbortSignal {
    return this.#ending.signal;
  }

  get agentDir(): string {
    return this.session.configDir;
  }

  /** The session, from `session_start` on. It may not know pi's own skills yet: see `ready`. */
  get session(): Session {
    if (!this.#session) throw new Error("Skillway has not started");
    return this.#session;
  }

  /** The session, complete. Not for start-up events: other extensions add skills after those. */
  ready(ctx: ExtensionContext): Session {
    const { session } = this;
    const skills = this.#nativeSkillCount === undefined && this.#newNativeSkills();
    if (skills) {
      session.setNativeSkills(skills);
      this.#tellNews(ctx);
    }
    return session;
  }

  /** Takes in `news`, and any settings or plugins that have changed on disk. The work is done off the main thread. */
  async refresh(ctx: ExtensionContext, news: SessionNews = {}): Promise<void> {
    const { session } = this;
    const changed = news.trusted !== undefined || session.isStale();
    if (!changed && !news.nativeSkills) return;
    const notices = await session.refresh(news);
    session.catchUp();
    for (const notice of notices) this.notify(ctx, notice, "warning");
    if (changed && !this.shutdown.aborted) await this.workspaceChanged(ctx);
    else this.#tellNews(ctx);
  }

  /** Asks about an undecided project if it holds something that needs trust. */
  async settleTrust(ctx: ExtensionContext): Promise<void> {
    const held = this.session.awaitingTrust();
    if (held) await this.askTrust(ctx, held);
  }

  async askTrust(ctx: ExtensionContext, what: string): Promise<void> {
    if (this.session.trust() !== "undecided") return;
    this.#trustQuestion ??= this.#putTrustQuestion(ctx, what);
    await this.#trustQuestion;
  }

  /** Calls `listener` each time that the workspace has changed, for example after an answer about trust. */
  onWorkspaceChange(listener: ChangeListener): void {
    this.#changeListeners.push(listener);
  }

  /** Tells the listeners, and the user, what is new in the workspace. */
  async workspaceChanged(ctx: ExtensionContext): Promise<void> {
    this.#tellNews(ctx);
    for (const listener of this.#changeListeners) await listener(ctx);
  }

  /** Calls `listener` each time that a skill, a command or a hook has given `session`'s model a text. */
  onTextLoaded(listener: TextListener): void {
    this.#textListeners.push(listener);
  }

  /** Tells the listeners of a text that is entering `session`'s context. */
  textLoaded(ctx: ExtensionContext, session: Session, text: string): void {
    for (const listener of this.#textListeners) listener(ctx, session, text);
  }

  /**
   * The conversation that a tool call belongs to, and the id of the call that made it, unless that
   * conversation's own model did. pi gives a nested call the id of its parent, a slash and a number.
   */
  conversationOf(parentCallId: string | undefined): { session: Session; parent?: string } {
    for (let id = parentCallId; id; id = id.slice(0, Math.max(id.lastIndexOf("/"), 0))) {
      const session = this.subagents.get(id);
      if (session) return { session, parent: id === parentCallId ? undefined : parentCallId };
    }
    return { session: this.session, parent: parentCallId };
  }

  /** Shows one dialog at a time: in pi's terminal a second would replace the first. */
  choose(ctx: ExtensionContext, title: string, options: string[], signal: AbortSignal): Promise<string | undefined> {
    return this.#inTurn(() => ctx.ui.select(title, options, { signal, blockedKind: "permission" }));
  }

  /** Asks for a line of text, in turn with the other dialogs. */
  input(ctx: ExtensionContext, title: string, signal: AbortSignal): Promise<string | undefined> {
    return this.#inTurn(() => ctx.ui.input(title, undefined, { signal }));
  }

  #inTurn<T>(show: () => Promise<T>): Promise<T> {
    const answer = this.#lastDialog.then(show);
    this.#lastDialog = answer.catch(() => {});
    return answer;
  }

  notify(ctx: ExtensionContext, message: string, level: Level = "info"): void {
    // pi's context throws once its session has ended.
    if (!this.shutdown.aborted) tell(ctx, this.addon.visibleText(message), level);
  }

  debug(message: string): void {
    if (this.#debugging) process.stderr.write(`[skillway] ${this.addon.visibleText(message).replaceAll("\n", " ")}\n`);
  }

  /** Gives the session the values of `CLAUDE_SESSION_ID` and `CLAUDE_EFFORT` as they are now. */
  describeConversation(ctx: ExtensionContext): void {
    this.session.setConversation(ctx.sessionManager.getSessionId(), this.#pi.getThinkingLevel());
  }

  /** pi's own skills, unless the session has been told of them already. */
  #newNativeSkills(): NativeSkill[] | undefined {
    const skills = this.#pi.getCommands().filter(({ source }) => source === "skill");
    if (skills.length === this.#nativeSkillCount) return undefined;
    this.#nativeSkillCount = skills.length;
    this.debug(`took ${skills.length} skills from pi`);
    return skills.map(nativeSkill);
  }

  async #start(ctx: ExtensionContext, session: Promise<Session>): Promise<void> {
    this.#session = await session;
    if (this.#debugging) for (const root of this.session.roots()) this.debug(`found ${root.count} in ${root.path}`);
    this.#tellNews(ctx);
    // In RPC mode pi reads no answer until start-up is over, so there the first prompt asks.
    if (ctx.mode !== "rpc") await this.settleTrust(ctx);
    this.debug(`active; the project is ${this.session.trust()}`);
  }

  async #putTrustQuestion(ctx: ExtensionContext, what: string): Promise<void> {
    const root = this.addon.visibleText(this.session.projectRoot);
    const question = `Trust this project?\n${root}\n\nIt holds ${what}, which can instruct the model and ask to run commands.`;
    const answer = ctx.hasUI ? await this.choose(ctx, question, [TRUST, DECLINE], this.shutdown) : undefined;
    if (answer === TRUST || answer === DECLINE) {
      await this.refresh(ctx, { trusted: answer === TRUST });
    } else {
      const remedy =
        "To trust it, run `skillway trust` there, start pi with --approve, or set SKILLWAY_TRUST_PROJECT=1.";
      this.notify(ctx, `Skillway withheld ${what} in ${root}, which is not trusted yet. ${remedy}`, "warning");
    }
  }

  #tellNews(ctx: ExtensionContext): void {
    const news = this.session.takeNotices();
    if (news.length > 0) this.notify(ctx, news.join("\n"), "warning");
  }
}
