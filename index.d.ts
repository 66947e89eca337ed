// Generated from bindings-node by ./dev build.

/** The choice of an agent for one task. Give it to `Session.startSubagent`. */
export declare class Assignment {
  /** The agent, and how to run it. */
  get details(): AssignmentDetails
}

/** A question about the owners whose automation has no answer yet. */
export declare class AutomationQuestion {
  /** The text of a dialog that lists every owner and what it would do. */
  get text(): string
  /** The text of one dialog for each owner, for a user who wants to choose. */
  get each(): Array<string>
  /** One line that says how to allow the automation, for a run that has no UI. */
  get advice(): string
  /**
   * Saves the replies, which are in the order of `each`. A missing reply is `later`, which saves
   * nothing. Returns what to tell the user if they could not be saved.
   */
  answer(replies: Array<'allow' | 'later' | 'never'>): string | null
}

/** An `async` hook that is still running. */
export declare class BackgroundHook {
  /** Waits for what it says. Give that to `Session.applyLateHook`. An abort ends it and gives null. */
  finish(signal?: AbortSignal): Promise<LateHook | null>
}

/** The hooks that an event has to wait for. Run it once, and give the results to `Session.applyHooks`. */
export declare class HookPlan {
  /** The line to show while the hooks run. It is safe for a terminal. */
  get status(): string
  /**
   * Adds the fields that only the harness knows to every payload, such as `transcript_path`, and
   * says whether the harness can wake an idle model. Returns what the hooks of type `prompt` ask:
   * put each question to a model while the plan runs.
   */
  prepare(fields: Record<string, any>, canWake: boolean): Array<ModelQuestion>
  /** Runs the commands in parallel. An abort ends those that are awaited. */
  run(signal?: AbortSignal): Promise<HookResults>
}

/** What came of running a `HookPlan`. */
export declare class HookResults {
  /**
   * Takes the `async` hooks that are still running. Call it before `Session.applyHooks`, which
   * ends those that are left.
   */
  takeBackground(): Array<BackgroundHook>
}

/** What an `async` hook said when it ended. */
export declare class LateHook {}

/** An MCP server that may start, with its variables expanded. */
export declare class McpLaunch {
  /** The name to give it in the harness. */
  get name(): string
  /** What to call it at the start of a message. */
  get label(): string
  /** A folder to create before it starts. */
  get dataDir(): string | null
  /** How long it may take to list its tools, in milliseconds. */
  get startTimeoutMs(): number
  /** The settings for pi's `registerMcpServer`. They hold secrets. */
  piConfig(): object
  /** Takes the server's secrets out of a result or an error. Returns nothing if there were none. */
  redact(text: string, isError: boolean): string | null
}

/** Skills that are about to be loaded. Run it once, and give the result to `Session.deliver`. */
export declare class Plan {
  /** What to ask the user first. The texts are safe for a terminal. */
  get questions(): Array<string>
  /** The names of the skills whose commands run, given these answers. */
  running(given?: Array<'once' | 'always' | 'no' | 'unavailable'>): Array<string>
  /**
   * Runs what is permitted, and renders. A missing answer is `unavailable`. An abort ends every
   * command, and the skills are still rendered, with a note in place of what did not finish.
   */
  run(given?: Array<'once' | 'always' | 'no' | 'unavailable'>, signal?: AbortSignal): Promise<Rendered>
}

/** A plan that has been carried out. Read it before `Session.deliver`, which uses it up. */
export declare class Rendered {
  /** The text to send in place of the user's, if the plan came from a prompt. */
  get prompt(): string | null
  /** What to tell the user. */
  get notices(): Array<string>
}

/** A script that is about to run. */
export declare class ScriptPlan {
  /** What to ask the user first, if the scan found something. The text is safe for a terminal. */
  get question(): string | null
  /** Runs the script, if it needs no answer or the answer is a yes. An abort ends it. */
  run(given?: 'once' | 'always' | 'no' | 'unavailable', signal?: AbortSignal): Promise<ScriptResult>
}

/**
 * The skills of one conversation, what the model has of them, and what they may do. Events go in
 * and decisions come out; what has to run comes out as a plan.
 */
export declare class Session {
  /** Lists the agents for the model, one to a line, within a budget. */
  agentCatalog(): string
  /**
   * Which of `Agent`, `Skill`, `AskUserQuestion` and `TodoWrite` a loaded `text` asks for. With
   * no text, which of them are needed from the start.
   */
  toolsNeeded(text?: string | undefined | null): Array<string>
  /**
   * Records the tools that the model has or will be offered. `forks` says whether one of them is
   * a `Skill` tool that calls `planSkillCall`.
   */
  setTools(tools: Array<string>, forks: boolean): void
  /** Chooses the agent for a call of the `Agent` tool. The message of its error is for the model. */
  assign(agent?: string | undefined | null): Assignment
  /** A session for the subagent that carries out `assignment`. `id` tells this run from others. */
  startSubagent(id: string, assignment: Assignment): Session
  /** Prepares a subagent's first request. Call it on the subagent's session, after `setTools`. */
  planSubagentStart(): SubagentStart
  /**
   * Whether this subagent's definition bars one of the harness's tools, names it, or allows it
   * by having no list of tools.
   */
  toolAccess(tool: string): 'denied' | 'named' | 'inherited'
  /** Decides what a call of the `Skill` tool does. The message of its error is for the model. */
  planSkillCall(skill: string, args: string): SkillCall
  /** Whether the user has typed a forked skill that the model has not called yet. */
  awaitsSkillCall(): boolean
  /**
   * Forgets the forked skills that the user typed, but for those that `prompt` asks for. Call it
   * with the prompt that starts a run, and with none when the run ends.
   */
  forgetTypedForks(prompt?: string | undefined | null): void
  /**
   * The question to put to the user about automation, if there is one. A session returns each
   * owner once, and again only if its automation changes.
   */
  takeAutomationQuestion(): AutomationQuestion | null
  /**
   * The question about the one owner that has this source, even if it was asked before or the
   * user answered "never". It is null if a yes would change nothing.
   */
  automationQuestionFor(source: string): AutomationQuestion | null
  /** Finds the `ask-claude.json` files that count. */
  delegationFiles(): DelegationFiles
  /** Decides how Claude Code may run in `folder`, for a call that asks for `mode`. */
  planDelegation(folder: string, mode?: 'full' | 'read' | 'none'): Delegation
  /** Decides what to do about an event, or returns null if nothing. */
  plan(event: SessionEvent): EventResponse | null
  /**
   * Takes a plan that has been run, and decides what follows from it. Call it once, at the moment
   * that the plan's text enters the conversation.
   */
  apply(done: Rendered): EventResponse
  /**
   * Whether a tool's output of this length could be part of a skill. If so, wait for `prepare`
   * before reporting it.
   */
  couldBeExcerpt(length: number): boolean
  /**
   * The length below which the output of a pending call needs nothing done, so that `afterTool`
   * can be left out. It is 0 if every result of the call has to be reported.
   */
  minOutputToReport(id: string): number
  /** Which texts `observe` and `restore` need. The others can be left out. */
  get textFilter(): TextFilter
  /**
   * Acts on the answers of an event's hooks, and returns the event's response, which may hold
   * more hooks. `replies` has one entry for each of the plan's questions. Set `cancelled` if the
   * user interrupted while those were being asked.
   */
  applyHooks(results: HookResults, replies: Array<ModelReply>, cancelled?: boolean | undefined | null): EventResponse
  /**
   * Acts on what an `async` hook said. Send the response's context with the next request. If it
   * has feedback, start a turn with that even if the model is idle. If it has `hooks`, run those first.
   */
  applyLateHook(late: LateHook): EventResponse
  /** Whether any plugin, settings file, skill or agent has a hook, allowed or not. */
  get hasHooks(): boolean
  /** What the hooks need after a reload or a resume. Store it with the conversation when it changes. */
  get hookRecord(): string | null
  /** Takes back the last `hookRecord` of this conversation. Call it before the start event. */
  restoreHookRecord(record: string): void
  /**
   * What the `SessionStart` hooks have said. Put it at the start of every request, and keep it
   * out of the saved conversation.
   */
  get startContext(): string | null
  /** Whether a hook has ended the present turn, so that no further request should be sent. */
  get isHalted(): boolean
  /**
   * Whether a permission rule or a hook may refuse a tool call. If so, do not run a call that
   * could not be reported.
   */
  get guardsCalls(): boolean
  /**
   * The instruction files for the system prompt, in order. `sent` are those that the harness has
   * loaded itself. They come back unchanged, with Skillway's between them.
   */
  instructions(sent: Array<InstructionFile>): Array<InstructionFile>
  /** The text of the output style that is in use. */
  outputStyle(): string | null
  /**
   * Whether the last call named a file in a subfolder whose instructions or skills wait for the
   * user's trust. Ask about the project, and then call `releaseSubfolders`.
   */
  withholdsSubfolders(): boolean
  /** What was withheld from the last call's result, if the project is trusted by now. */
  releaseSubfolders(): SubfolderNotes
  /** The MCP servers that may run now. Call it at the start, and again when the workspace changes. */
  selectServers(): McpSelection
  /** Records the MCP tools that the harness has now, including those of its own servers. */
  setMcpTools(tools: Array<McpTool>): void
  /** The MCP tools and servers that a text names, as entries for `mcpToolsCoveredBy`. */
  mcpNamesIn(text: string): Array<string>
  /** The harness's name for an MCP tool that was written in Claude Code's spelling or its own. */
  mcpToolName(written: string): string | null
  /**
   * The harness's names of the tools that an entry covers: a tool's name, `mcp__SERVER`, or the
   * start of a name and then `*`.
   */
  mcpToolsCoveredBy(entry: string): Array<string>
  /** Whether an entry may cover a tool of `server`, which need not have listed its tools yet. */
  mayCoverMcpServer(entry: string, server: string): boolean
  /** The options to ask the user for, because a hook or a server that may run lacks them. */
  optionsToAsk(): Array<MissingOption>
  /**
   * Saves an option of the plugin at `root`. Throws `SKILLWAY_INVALID_ARGUMENT` if the value does
   * not suit the option, and `SKILLWAY_NOT_SAVED` if the file of options is damaged or cannot be
   * written. The message never quotes the value.
   */
  setOption(root: string, key: string, value: string): void
  /** Decides what a wish means among `models`, of which the one at `current` is in use. */
  chooseModel(wish: ModelWish, models: Array<KnownModel>, current?: number | undefined | null): ModelChoice
  /**
   * Runs `skillway plugin WORDS` off the main thread, without printing or asking anything.
   * The text is fitted to `columns`, and `onProgress` is given each step of long work.
   * Aborting ends git, and changes nothing.
   */
  runPluginCommand(words: string, columns: number | undefined | null, onProgress: (step: string) => void, signal?: AbortSignal): Promise<PluginCommandResult>
  /** Lists every part of every plugin and set-up with its state, off the main thread. */
  partGroups(): Promise<Array<PartGroup>>
  /** The beginning of the text of the skill or command in `file`. It is safe for a terminal. */
  previewOf(file: string): string | null
  /**
   * Saves whether a plugin, skill, command or agent is on. It takes effect at the next refresh.
   * Resolves to what to tell the user if nothing was saved.
   */
  saveEnabled(kind: string, name: string, enabled: boolean): Promise<string | null>
  /** Saves whether a skill is pinned, as `saveEnabled` does. */
  savePinned(name: string, pinned: boolean): Promise<string | null>
  /**
   * One line on what came along from other harnesses and what needs attention, if anything did.
   * It is worked out off the main thread.
   */
  welcome(): Promise<string | null>
  /** The same as `completions`, with the names of one skill or command together. */
  completionGroups(kind: 'skill' | 'command'): Array<Array<Completion>>
  /** Whether a file of settings, trust or installed plugins has changed. If so, call `refresh`. */
  isStale(): boolean
  /**
   * Takes in `news` and any changed files, off the main thread. Call `catchUp` afterwards.
   * Resolves to what the user should be told.
   */
  refresh(news?: SessionNews | undefined | null): Promise<Array<string>>
  /** Takes in what `refresh` or another session has changed. */
  catchUp(): void
  /**
   * Searches off the main thread, and resolves to a short JSON text for a model. It has the shape
   * of `search`'s, with 8 skills by default and only the warnings about those skills.
   */
  searchForModel(query?: string | undefined | null, limit?: number | undefined | null): Promise<string>
  /** Whether any skill can be used, not counting the one whose file is `except`. */
  hasSkills(except?: string | undefined | null): boolean
  /**
   * Decides what a prompt loads, or returns null if it passes as it is. A `program` may be quoting
   * anyone, so only a leading name of its is invoked.
   */
  planPrompt(text: string, sender?: 'user' | 'program'): Effect | null
  /** Decides what to change in a call, or returns null if nothing. */
  beforeCall(call: ToolCall): CallDecision | null
  /** Decides what a call's output loads, or returns null if it passes as it is. */
  afterCall(id: string, output: string, failed?: boolean | undefined | null, truncated?: boolean | undefined | null): Effect | null
  /**
   * Records a load as part of the context, and adds the skills that come with it. Call it once,
   * at the moment that the text enters the conversation.
   */
  deliver(rendered: Rendered): Delivery
  /** The JSON text of `get_available_skills`. */
  search(query?: string | undefined | null, limit?: number | undefined | null): string
  /**
   * Reads a file inside a skill. Throws `SKILLWAY_UNKNOWN_SKILL`, or a code of the function
   * `readSkillFile`.
   */
  readSkillFile(skill: string, file: string): SessionFile
  /**
   * Finds and scans a script. Rejects with `SKILLWAY_UNKNOWN_SKILL`, `SKILLWAY_UNKNOWN_SCRIPT` or
   * a code of the function `readSkillFile`.
   */
  planScript(skill: string, script: string, args?: Array<string> | undefined | null): Promise<ScriptPlan>
  /** Reads the settings and finds the skills, off the main thread. */
  static open(options: SessionOptions): Promise<Session>
  /** The folder of `skillway.json` and of stored trust and approvals. */
  get configDir(): string
  /** The folder to which trust is given. */
  get projectRoot(): string
  /** Whether a feature is on, by its key in `skillway.json`. */
  isOn(feature: string): boolean
  /** The trust in this project or, going by saved answers alone, in the one that holds `folder`. */
  trust(folder?: string | undefined | null): 'declined' | 'undecided' | 'trusted'
  /** What an undecided project holds that needs trust, such as "2 skills". Ask when there is any. */
  awaitingTrust(): string | null
  /** Takes the user's answer about the project, and saves it. */
  setTrust(trusted: boolean): void
  /** Gives the skills that the harness has loaded itself. Those that it dropped by accident are rescued. */
  setNativeSkills(skills: Array<NativeSkill>): void
  /**
   * Records the harness's own command names. A Claude Code command with one of these names can
   * then only be typed as `/plugin:name`.
   */
  setNativeCommands(names: Array<string>): void
  /** Gives the values of `CLAUDE_SESSION_ID` and `CLAUDE_EFFORT`. */
  setConversation(id?: string | undefined | null, effort?: string | undefined | null): void
  /** Builds the index that recognises a skill in a tool's output, off the main thread. */
  prepare(): Promise<void>
  /**
   * Rebuilds the record from the texts that the model is about to be sent. Call it before each
   * request. Only the texts that pass `textFilter` matter.
   */
  observe(texts: Array<string>): void
  /** Rebuilds which skills are in use from a whole branch of the conversation, oldest first. */
  restore(history: Array<HistoryItem>): void
  /** The places that were searched. */
  roots(): Array<SearchedRoot>
  /** Every skill that can be used, and then every command. */
  skills(): Array<SessionSkill>
  /** The skill that answers to a name, bare or qualified. */
  skill(name: string): SessionSkill | null
  /** The first `limit` of what the user can type after a slash and the harness does not know. */
  completions(kind: 'skill' | 'command', limit?: number | undefined | null): Array<Completion>
  /** What to put right in the harness's own list of skills before the model sees it. */
  corrections(): Array<Correction>
  /** The content of the `available-skills` section. `withTools` says whether the model has the skill tools. */
  catalog(withTools: boolean): string | null
  /** The guidance on paths and commands, to add to every request. */
  guidance(): string | null
  /** What the user should hear without asking, and has not heard yet. */
  takeNotices(): Array<string>
  /** What is available, loaded or withheld and why; or, given a name, all about that one. */
  overview(name?: string | undefined | null): string
}

/** The globs of many skills, compiled once. */
export declare class SkillGlobs {
  /** A bad pattern loses only itself, and is named in `errors`. */
  constructor(skills: Array<GlobCandidate>)
  /** A message for each pattern that is ignored. */
  get errors(): Array<string>
  /** The positions of the skills whose globs match a path, which is relative to the workspace. */
  matching(path: string): Array<number>
}

/** What a harness needs to know to run an `Assignment`. */
export interface AssignmentDetails {
  /** The agent's full name. */
  agent: string
  /** The agent's file. A built-in agent has none. */
  file?: string
  /** The model that is asked for, as written. */
  model?: string
  /** The thinking level that is asked for. */
  effort?: string
  /** The most requests that the subagent may send. */
  maxTurns?: number
  /** The names in the agent's `tools`, as written. Without any, it has its parent's tools. */
  tools?: Array<string>
  /** What to tell the parent's model, if this is not the agent that was asked for. */
  note?: string
}

/** A text for the model. */
export interface Block {
  /** A label for the user. */
  name: string
  /** The text. */
  text: string
  /** Where it goes, relative to the prompt or the tool's output. */
  place: 'before' | 'instead' | 'after'
}

/** A file that comes with a skill. */
export interface BundledFile {
  /** The skill's name. */
  skill: string
  /** The absolute path. */
  path: string
}

/** What to change in a call. */
export interface CallDecision {
  /** The command or path to use instead. */
  rewritten?: string
  /** Whether to drop the range, because this read loads a skill. */
  whole: boolean
  /** Why the call must not run, for the model. */
  block?: string
}

/**
 * Finds the rule in the `permissions` of parsed settings that restricts a call, or null. A `deny`
 * rule wins over an `ask` rule. Throws `SKILLWAY_INVALID_ARGUMENT` if no rule restricts the call
 * but one of them cannot be read.
 */
export declare function checkPermissions(settings: Record<string, any>, query: PermissionQuery): PermissionMatch | null

/** The properties of the `Error` that `delegateToClaude` rejects with. */
export interface ClaudeFailure {
  /**
   * `SKILLWAY_INVALID_ARGUMENT`, `SKILLWAY_ABORTED`, or `SKILLWAY_CLAUDE_` and one of
   * `NOT_INSTALLED`, `SPAWN_FAILED`, `NOT_LOGGED_IN`, `API_ERROR`, `UNKNOWN_SESSION`,
   * `FULL_MODE_AS_ROOT`, `FAILED`, `NO_RESULT` and `TIMED_OUT`. More may be added.
   */
  code: string
  /** The cause and the remedy. */
  message: string
  /** What the run got done, if the CLI was started. */
  run?: ClaudeRun
}

/** One step of a run. */
export interface ClaudeProgress {
  /** The kind of step, such as `reading`, `running` or `tool error`. */
  activity: string
  /** The path, pattern, command, address or cause. It may be empty. */
  subject: string
  /** The activity and the subject as one short line that is safe to print. */
  line: string
}

/** One task for Claude Code. */
export interface ClaudeRequest {
  /** The task. It is sent on stdin. */
  prompt: string
  /** What Claude may do: edit and run anything, only read, or use no tool. */
  mode: 'full' | 'read' | 'none'
  /** The folder that Claude works in. By default, the current one. */
  cwd?: string
  /** An alias such as `sonnet`, or a full id. By default the CLI chooses. */
  model?: string
  /** How hard Claude thinks. */
  effort?: 'default' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'
  /** The conversation to continue. */
  sessionId?: string
  /** Replaces Claude Code's system prompt. */
  systemPrompt?: string
  /** Text to add to the end of the system prompt. */
  appendSystemPrompt?: string
  /** How long the run may take. By default, ten minutes. */
  timeoutMs?: number
  /** Whether full mode loads the project's settings, hooks and MCP servers. By default it does not. */
  loadProjectSettings?: boolean
  /**
   * The CLI's whole environment, in which `CLAUDE_BIN` names the executable and
   * `CLAUDE_EXTRA_ARGS` adds arguments. The default is `process.env`.
   */
  env?: Record<string, string | undefined>
}

/** What a run of Claude Code produced. */
export interface ClaudeRun {
  /** Claude's answer. After a failure, the end of what it had said so far. */
  text: string
  /** The id that continues this conversation. */
  sessionId?: string
  /** The full id of the model. */
  model?: string
  /** The tokens of this run. */
  usage?: ClaudeUsage
  /** The CLI's estimate in US dollars. For a continued conversation it includes the earlier runs. */
  costUsd?: number
  /** The number of turns, as the CLI counts them. */
  turns?: number
  /**
   * Where the CLI found the API key that pays for this run, such as `ANTHROPIC_API_KEY`.
   * It is absent if the CLI reports no key, as under a subscription.
   */
  apiKeySource?: string
  /** Sentences for the user about extra arguments or output that the run ignored. */
  warnings: Array<string>
}

/** What the `ask-claude.json` files add up to. */
export interface ClaudeSettings {
  /** The model of a call that names none. */
  defaultModel: string
  /** The mode of a call that names none: `read` in place of a `full` that is not allowed. */
  defaultMode: 'full' | 'read' | 'none'
  /** The effort of a call that names none. */
  defaultEffort: 'default' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'
  /** Whether a call may use full mode. */
  allowFullMode: boolean
  /** The message for a call that asks for full mode, if that is not allowed. */
  fullModeRefusal?: string
  /** For each key that a file sets, that file. */
  sources: Record<string, string>
  /** For each key, the values to offer. `defaultModel` takes full ids as well. */
  choices: Record<string, Array<string>>
  /** What is wrong with the files. */
  warnings: Array<string>
}

/** The `ask-claude.json` files that count. Neither has to exist. */
export interface ClaudeSettingsFiles {
  /** The user's file. */
  user: string
  /** The file of a trusted project. It can only tighten `defaultMode` and `allowFullMode`. */
  project?: string
}

/** The tokens of one run. */
export interface ClaudeUsage {
  /** Input that was neither read from the prompt cache nor written to it. */
  inputTokens: number
  /** Output, thinking included. */
  outputTokens: number
  /** Input read from the prompt cache. */
  cacheReadTokens: number
  /** Input written to the prompt cache. */
  cacheWriteTokens: number
}

/** A command that mentions a variable. */
export interface CommandWithVariables {
  /** The command to run instead, or null if the original needs no change. */
  command: string | null
  /** What to add to its environment. */
  values: Record<string, string>
}

/** Something to offer after `/` in an editor. */
export interface Completion {
  /** What to type after the slash. */
  name: string
  /** One line, safe for a terminal. */
  description: string
  /** The hint shown after the name in the completion list, safe for a terminal. */
  argumentHint?: string
}

/** A question to put to the user before a tool runs. */
export interface Confirmation {
  /** What to ask. It is safe for a terminal. */
  question: string
  /** The refusal for the model if the user says no. */
  ifDeclined: string
  /** The refusal for the model if there is nobody to ask. */
  ifUnavailable: string
}

/** One of the harness's own skills, which a strict reader of frontmatter may have misread. */
export interface Correction {
  /** Its file. */
  file: string
  /** Its whole description. */
  description: string
  /** Whether the model should be told of it. */
  advertised: boolean
}

/**
 * Runs one task with the Claude Code CLI. Every step is reported before the promise settles.
 *
 * It rejects with an `Error` that has the properties of `ClaudeFailure`. Aborting `signal` stops the
 * CLI and what it started. What `onProgress` throws is ignored.
 */
export declare function delegateToClaude(request: ClaudeRequest, onProgress?: (step: ClaudeProgress) => void, signal?: AbortSignal): Promise<ClaudeRun>

/** What one call of Claude Code may do. */
export interface Delegation {
  /** The mode to run in. */
  mode: 'full' | 'read' | 'none'
  /** The model of a call that names none. */
  defaultModel: string
  /** The effort of a call that names none. */
  defaultEffort: 'default' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'
  /** Why the call must not run. */
  refusal?: string
  /** Whether Claude Code may load the project's settings, hooks and MCP servers. */
  loadProjectSettings: boolean
  /** What the call would use if the user trusted the project. Ask, and then plan the call again. */
  awaitingTrust?: string
  /** What to tell the model about the call. */
  warnings: Array<string>
}

/** Which `ask-claude.json` files count in a session. */
export interface DelegationFiles {
  /** The user's file. */
  user: string
  /** The project's file, if there is one and the project is trusted. */
  project?: string
  /** The project's file, if it is ignored only because nobody has decided about the project. */
  awaitingTrust?: string
  /** What to say about a project's file that is ignored. */
  warning?: string
}

/** What to put into the conversation. */
export interface Delivery {
  /** Each must be a text of its own, so that `Session.observe` knows it again. */
  blocks: Array<Block>
  /** Model and thinking switches that skills ask for, in order. Undo them when the run ends. */
  overrides: Array<Override>
  /** What to tell the user about the skills that came along. */
  notices: Array<string>
}

/** A Claude Code plugin. */
export interface DiscoveredPlugin {
  /** The name that qualifies its skills and commands. */
  name: string
  /** Its folder, the value of `CLAUDE_PLUGIN_ROOT`. */
  root: string
  /** The value of `CLAUDE_PLUGIN_DATA`. It may not exist yet. */
  dataDir: string
  /** Whose it is. */
  scope: 'user' | 'project'
}

/** A skill or command. `parseSkill` on the text of its file gives the rest of it. */
export interface DiscoveredSkill {
  /** The name to advertise, which never holds whitespace. */
  name: string
  /** As in `ParsedSkill`. */
  description: string
  /** `trigger` or `triggers`, if it has any. */
  triggers?: Array<string>
  /** `globs` or `paths`, if it has any. */
  globs?: Array<string>
  /**
   * Its file, by the absolute path where it was found. A command that is written in a plugin's
   * manifest has that manifest.
   */
  file: string
  /** The name of its plugin, if it is in one. */
  plugin?: string
  /** Whose it is. */
  scope: 'user' | 'project'
  /** `disable-model-invocation`, or `allow_implicit_invocation: false` in Codex's `agents/openai.yaml`. */
  disableModelInvocation: boolean
  /** `user-invocable`, true unless switched off. */
  userInvocable: boolean
}

/**
 * Finds Claude Code's plugins, with their skills and commands, as `discoverSkills` does.
 *
 * Whether to trust those whose scope is `project` is the caller's decision.
 */
export declare function discoverPlugins(search: PluginSearch, signal?: AbortSignal): Promise<Discovery>

/**
 * Finds the skills and commands under `roots`, where a string is a folder of the user's skills.
 *
 * It applies no trust policy and runs nothing. A broken file is a diagnostic, never a rejection.
 * An abort takes effect between roots and rejects with the code `SKILLWAY_ABORTED`.
 */
export declare function discoverSkills(roots: Array<string | DiscoveryRoot>, signal?: AbortSignal): Promise<Discovery>

/** What `discoverSkills` or `discoverPlugins` found. */
export interface Discovery {
  /** The skills, each with a different name, without identical copies. */
  skills: Array<DiscoveredSkill>
  /** The commands, likewise. */
  commands: Array<DiscoveredSkill>
  /** The plugins that they belong to. Only `discoverPlugins` finds any. */
  plugins: Array<DiscoveredPlugin>
  /** What was skipped, shadowed or left out. */
  diagnostics: Array<DiscoveryDiagnostic>
}

/** A problem with one file. It never stops other files from loading. */
export interface DiscoveryDiagnostic {
  /** The kind of problem, such as `shadowed`, `misnamed` or `limit`. More kinds may be added. */
  kind: string
  /** The file or folder concerned. */
  file: string
  /** The line in that file, counted from 1. */
  line?: number
  /** What is wrong. It may quote the file: pass it through `visibleText` for a terminal. */
  cause: string
  /** What to do about it, when that is known. */
  remedy?: string
}

/** A folder to search. */
export interface DiscoveryRoot {
  /** The folder. One that does not exist is empty. */
  path: string
  /** Whether it holds skills, which is the default, or slash commands. */
  kind?: 'skill' | 'command'
  /** Whose it is. The default, `user`, wins a name over `project`. Among equals the first root wins. */
  scope?: 'user' | 'project'
  /** What comes before the colon in the name of a skill that loses its own. The default is `scope`. */
  qualifier?: string
}

/** What to do about a prompt or a tool result. */
export interface Effect {
  /** The skills to load. */
  plan?: Plan
  /** For a prompt without a plan: the text to send instead, if it needs any change. */
  prompt?: string
  /** For a tool result: what to append for the model. */
  notes: Array<string>
  /** What to tell the user. */
  notices: Array<string>
}

/**
 * Ends every child process that Skillway started and that still runs, with its process group.
 * Skillway calls this itself when Node.js exits.
 */
export declare function endChildProcesses(): void

/** What the harness should do about an event. */
export interface EventResponse {
  /**
   * Hooks that have to run before anything else is decided. Run them, and give the results to
   * `Session.applyHooks`. While this is set, the other fields are empty.
   */
  hooks?: HookPlan
  /** Work that has to run first. Run it, and give the result to `Session.apply`. */
  plan?: Plan
  /**
   * Why the tool call, the prompt or the compaction must not go ahead. For a tool call this is
   * for the model, and otherwise for the user.
   */
  refusal?: string
  /** What to ask the user before the tool runs. */
  confirmation?: Confirmation
  /** The text to give the model in place of the tool's output. */
  output?: string
  /** What hooks have said for the model. Send it with the next request. */
  context: Array<string>
  /** A text that the model should get now, in a new turn. */
  feedback?: string
  /** The keys of the tool's input that change. A null removes its key. */
  inputChanges: Record<string, unknown>
  /** The text to send in place of the prompt. */
  prompt?: string
  /** Texts for the model. Send each as a text of its own, so that `Session.observe` knows it again. */
  messages: Array<Block>
  /** What to append to the tool's result for the model. */
  notes: Array<string>
  /** Model and thinking switches that skills ask for, in order. Undo them when the run ends. */
  overrides: Array<Override>
  /** What to tell the user. */
  notices: Array<string>
}

/**
 * Like `fillTemplate`, but also runs every placeholder, without asking: `body` must be trusted.
 * A command that fails is reported in place. An abort ends all of them and rejects with the code
 * `SKILLWAY_ABORTED`.
 */
export declare function expandTemplate(body: string, shell: ShellOptions, options?: TemplateOptions | undefined | null, signal?: AbortSignal): Promise<string>

/** One place where the fallback stepped in. */
export interface FallbackChange {
  /** The path that was asked for. */
  written: string
  /** The file that is used. */
  file: BundledFile
  /** A sentence that tells the model. */
  message: string
}

/** Where a tool call happens, and the skills that it may mean. */
export interface FallbackOptions {
  /** The absolute path of the folder in which commands run. */
  workspace: string
  /** The skills in use, the active one first. */
  skills: Array<FallbackSkill>
  /** What `~` and `$HOME` stand for. */
  home?: string
  /** Values that the command will have, such as those from `resolveCommandVariables`. */
  variables?: Record<string, string>
  /** The folder of any installed skill, to mend a hard-coded `.claude/skills/NAME`. */
  folderOf?: (name: string) => string | null | undefined
  /** The installed skill that a file comes with, for a script of a skill that is not in use. */
  ownerOf?: (file: string) => FallbackSkill | null | undefined
}

/** What a command has to do with skills. */
export interface FallbackOutcome {
  /** The command to run instead, or null if the original needs no change. */
  command: string | null
  /** What was changed. */
  changes: Array<FallbackChange>
  /** The bundled files that the command runs, changed or not. */
  runs: Array<BundledFile>
}

/** A skill's name and where its files are. */
export interface FallbackSkill {
  /** Its name. */
  name: string
  /** The absolute path of the folder that holds its `SKILL.md`. */
  folder: string
  /** Its plugin, whose scripts count as bundled too. */
  pluginRoot?: string
}

/**
 * Fills in the arguments and variables of `body`, which has no frontmatter. Placeholders stay as
 * written. Null if nothing changes.
 */
export declare function fillTemplate(body: string, options?: TemplateOptions | undefined | null): string | null

/**
 * Finds the executable that `delegateToClaude` would run with this environment, or returns `null`.
 *
 * Throws `SKILLWAY_INVALID_ARGUMENT` if `CLAUDE_EXTRA_ARGS` leaves a quote open.
 */
export declare function findClaude(env?: Record<string, string | undefined>): string | null

/** Every placeholder in `text` that is not an example, in order. Runs nothing. */
export declare function findPlaceholders(text: string | Uint8Array): Array<FoundPlaceholder>

/** Every `/skill:name` outside code spans, fences, URLs and paths, in order. */
export declare function findSkillMentions(prompt: string): Array<SkillMention>

/** The names that a body refers to as `` `/name` `` or `` `/skill:name` ``, once each, in order. */
export declare function findSkillReferences(body: string): Array<string>

/** Where a placeholder is: in UTF-16 units for a string, and in bytes for a buffer. */
export interface FoundPlaceholder {
  /** Its command, as written. */
  command: string
  /** Where the placeholder starts. */
  start: number
  /** Where the placeholder ends. */
  end: number
}

/** One place where a file was read leniently. */
export interface FrontmatterRepair {
  /** What was wrong, such as `unquoted-colon` or `duplicate-key`. More kinds may be added. */
  kind: string
  /** The line, counted from 1. */
  line: number
  /** What was wrong, for the file's author. It may quote the file. */
  cause: string
  /** How to write it so that every reader agrees. */
  remedy: string
}

/** What `SkillGlobs` needs to know of a skill. */
export interface GlobCandidate {
  /** Its patterns. One that starts with `!` takes paths from the others. */
  globs?: Array<string>
}

/** One part in a group. Every text but `fullName`, `file` and `ownerSource` is safe for a terminal. */
export interface GroupedPart {
  /** Its kind as a noun, such as "skill" or "MCP server". */
  kind: string
  /** Its name. */
  name: string
  /** The name by which it is switched or pinned, if it is a skill, a command or an agent. */
  fullName?: string
  /** One line on what it does. */
  summary: string
  /** Its state in words, such as "working" or "waiting for consent". */
  state: string
  /** Whether it works. */
  works: boolean
  /** Whether it is waiting for the user, or has a fault. */
  needsAttention: boolean
  /** Why it does not work, and the way out. */
  explanation?: string
  /** The file that defines it. */
  file: string
  /** The source of the owner whose consent covers it, if it is a kind of part that needs consent. */
  ownerSource?: string
  /** Whether the user has pinned it. */
  pinned: boolean
}

/** Something that happened earlier in a conversation. Set one field. */
export interface HistoryItem {
  /** A text that the model was sent. */
  text?: string
  /** A file that the model read. */
  read?: string
}

/** The hooks of a configuration, and what was skipped. */
export interface HookConfig {
  /** The usable hooks, in the order written. */
  hooks: Array<HookDefinition>
  /** What was skipped. */
  problems: Array<HookProblem>
}

/** One usable hook of a configuration. */
export interface HookDefinition {
  /** The event that it runs on, such as `PreToolUse`. */
  event: string
  /** Its group's matcher. It is empty if there is none, or if the event ignores it. */
  matcher: string
  /** Its `if` rule. */
  condition: string | null
  /** For a hook of type `command`: the command as bash text, with any `args` quoted. */
  command: string | null
  /** For a hook of type `prompt`: the question for the model. */
  prompt: string | null
  /** Where it is in the configuration, as a JSON pointer. */
  pointer: string
}

/** Tells whether a group's `matcher` takes `name`. An invalid matcher takes nothing. */
export declare function hookMatcherMatches(matcher: string, name: string): boolean

/** What the hooks of one event said. Each list is in the order in which the hooks are written. */
export interface HookOutcome {
  /** Every reason to block. For `Stop`, these make the model go on. */
  blocks: Array<string>
  /** Every reason to ask the user before the tool runs. */
  asks: Array<string>
  /** The `stopReason` of each hook that ends the turn. */
  halts: Array<string>
  /** The texts for the model. */
  context: Array<string>
  /** The texts for the user. */
  messages: Array<string>
  /** What went wrong, for the user. A failure blocks nothing. */
  failures: Array<string>
  /** The input that the tool should get instead. */
  updatedInput: Record<string, any> | null
  /** The response that the model should get instead. */
  updatedOutput: unknown | null
}

/** A part of a configuration that was skipped. */
export interface HookProblem {
  /** Where it is in the configuration, as a JSON pointer. */
  pointer: string
  /** Where it is and what is wrong, in words. */
  message: string
  /** Whether it may be right for Claude Code, and only Skillway cannot run it. */
  unsupported: boolean
}

/** One instruction file as the model gets it. */
export interface InstructionFile {
  /** The file's path. */
  path: string
  /** Its text. */
  content: string
}

/** A model that the harness knows. */
export interface KnownModel {
  /** The name of its provider. */
  provider: string
  /** Its id at that provider. */
  id: string
  /** How many tokens its context holds. */
  contextWindow?: number
}

/** The scripts in the folder that holds `skillFile`. Rejects as `readSkillFile` does. */
export declare function listSkillScripts(skillFile: string): Promise<Array<SkillScript>>

/**
 * The root of the plugin that owns a `SKILL.md` or command file, or null if it has none.
 * `declaredRoot` is what its marketplace entry or package says.
 */
export declare function locatePluginRoot(file: string, declaredRoot?: string | undefined | null): string | null

/** The MCP servers that may run now. */
export interface McpSelection {
  /** The servers to start. Stop any server of an earlier selection that is not among them. */
  launches: Array<McpLaunch>
  /** What to tell the user. A later selection may repeat these. */
  notices: Array<string>
}

/** An MCP tool that the harness has. */
export interface McpTool {
  /** The name by which the harness calls it. */
  name: string
  /** The harness's name for its server. */
  server: string
  /** The server's own name for it, if the harness tells. */
  offeredAs?: string
}

/** A required option of a plugin that has no value. */
export interface MissingOption {
  /** The plugin's name. */
  plugin: string
  /** The plugin's folder, by which `setOption` knows it. */
  root: string
  /** The option's key. */
  key: string
  /** The option's label. */
  title?: string
  /** What the option is for. */
  description?: string
  /** Whether its value is a secret. */
  sensitive: boolean
}

/** What to switch to. */
export interface ModelChoice {
  /** The position of the model in the list that was given. */
  model?: number
  /** The model's name as it was asked for, without a thinking level. */
  name?: string
  /** The thinking level. */
  thinking?: string
  /** Why the model or the level that was asked for cannot be used. */
  refusals: Array<string>
}

/** What a hook of type `prompt` asks a model. Send it with no tools. */
export interface ModelQuestion {
  /** The system prompt of the request. */
  instructions: string
  /** The question. */
  text: string
  /** The model that the hook asks for. The default is the conversation's. */
  model?: string
  /** How long to wait for the reply. */
  timeoutMs: number
  /** Whether the model should also be shown the conversation. */
  needsConversation: boolean
}

/** What came of a `ModelQuestion`. */
export interface ModelReply {
  /** The text of the reply. */
  text?: string
  /** Why there is no reply. */
  error?: string
}

/** What a skill or an agent asks for. */
export interface ModelWish {
  /** A model's id or short name, which may end in `:level`. */
  model?: string
  /** A thinking level. */
  thinking?: string
  /** How many tokens the conversation has already. */
  usedTokens?: number
  /** How much text is about to be added. */
  addedBytes?: number
}

/** A skill that the harness has loaded itself. */
export interface NativeSkill {
  /** Its file. */
  file: string
  /** Whose it is. Without this, that is judged by where the file lies. */
  scope?: 'user' | 'project'
  /** The root of the package that it came in. */
  package?: string
}

/** Turns the whitespace after a leading `/skill:name` into one space. Null if nothing changes. */
export declare function normalizeSkillCommand(prompt: string): string | null

/** Why a script was not scanned. Such a script may do anything. */
export interface NotScanned {
  /** The kind of obstacle. */
  cause: 'binary' | 'oversized' | 'unknown-language' | 'unparsable' | 'too-complex'
  /** Why the script was not scanned, as a phrase for a person. */
  reason: string
}

/** A skill's `model` and `thinking`, as written. */
export interface Override {
  /** The skill's name. */
  skill: string
  /** A model's id or short name. */
  model?: string
  /** A thinking level. */
  thinking?: string
  /** How much text this delivery adds, which the model's context window must hold too. */
  addedBytes: number
}

/** A skill or command file, with each harness's spelling of a key read as the same thing. */
export interface ParsedSkill {
  /** `name`, as declared. */
  name?: string
  /** `description`, else the body's first line; then ` - ` and `when_to_use`, if there is one. */
  description: string
  /** `trigger` or `triggers`. */
  triggers: Array<string>
  /** `globs` or `paths`, one pattern each. */
  globs: Array<string>
  /** `model`, as written. */
  model?: string
  /** `thinking` or `effort`, in lower case. */
  thinking?: string
  /** `disable-model-invocation`. */
  disableModelInvocation: boolean
  /** `user-invocable`, true unless switched off. */
  userInvocable: boolean
  /** `argument-hint`. */
  argumentHint?: string
  /** The names in `arguments`. */
  arguments: Array<string>
  /** The text after the frontmatter, from its first line that is not blank, with LF line ends. */
  body: string
  /** The line on which `body` starts, counted from 1. */
  bodyLine: number
  /** Everything that had to be read leniently, in line order. */
  repairs: Array<FrontmatterRepair>
}

/**
 * Parses the text of a skill or command file as people write it. One bad key never loses the others.
 *
 * Throws with the code `SKILLWAY_FILE_TOO_LARGE` past 2 MiB of text or 64 KiB of frontmatter, and
 * with `SKILLWAY_BINARY_FILE` if it is not text.
 */
export declare function parseSkill(text: string): ParsedSkill

/** A plugin, the user's set-up or the project. Every text but `source` is safe for a terminal. */
export interface PartGroup {
  /** The plugin's name, or `user` or `project`. */
  name: string
  /** A text that no other group has. */
  source: string
  /** Whether it is a plugin, which can be switched off as a whole. */
  isPlugin: boolean
  /** What it is and where it comes from. */
  origin: string
  /** The plugin's description. */
  description: string
  /** Its parts counted by kind, such as "3 skills, 1 hook". */
  contents: string
  /** What does not work, such as "1 hook waiting for consent". */
  shortfall?: string
  /** Why the whole plugin is not used, and the way out. */
  unused?: string
  /** Whether some part is waiting for the user, or has a fault. */
  needsAttention: boolean
  /** Its parts, sorted by kind and name. */
  parts: Array<GroupedPart>
}

/** A variable with one `value`, or one that stands for a folder among `loaded` and `known`. */
export interface PathVariable {
  /** Its name, such as `CLAUDE_PLUGIN_ROOT`. */
  name: string
  /** Its one value. If this is given, `loaded` and `known` are not used. */
  value?: string
  /** The folders of the skills in use, the active one first. */
  loaded?: Array<string>
  /** Lists every installed folder. It is called only when `loaded` does not settle the matter. */
  known?: () => Array<string>
}

/** The rule that restricts a call. */
export interface PermissionMatch {
  /** The list that holds the rule. */
  list: 'deny' | 'ask'
  /** The rule as written. */
  rule: string
}

/** A tool call with Claude Code's tool name and input, and where it is made. */
export interface PermissionQuery {
  /** The tool, such as `Bash` or `Read`. */
  toolName: string
  /** Its input, such as `{ command }` or `{ file_path }`. */
  toolInput: Record<string, any>
  /** The working folder. */
  cwd: string
  /** The folder that `~` stands for. */
  home?: string
  /** The folder that a rule's path starting with one `/` is relative to. The default is `cwd`. */
  base?: string
}

/** How pi was started. */
export interface PiLaunch {
  /** What `ctx.isProjectTrusted()` says. */
  projectTrusted?: boolean
  /** Whether that may be a default and not a decision, as it is under pi's SDK. */
  trustedByDefault?: boolean
  /** Whether the project was undecided before a reload, after which pi trusts it without asking. */
  undecidedBefore?: boolean
  /** The `shellPath` in force, if it may come from somewhere other than pi's settings files. */
  shellPath?: string
  /** The `shellCommandPrefix` in force, on the same terms. */
  shellPrefix?: string
  /** `--approve`. */
  approve?: boolean
  /** `--no-skills`. */
  noSkills?: boolean
  /** `--no-extensions`. */
  noExtensions?: boolean
  /** `--no-context-files`. */
  noContextFiles?: boolean
  /** `--no-mcp`. */
  noMcp?: boolean
  /** Each `--skill`. */
  skills?: Array<string>
  /** Each `--extension`. */
  extensions?: Array<string>
}

/** What a plugin command did. */
export interface PluginCommandResult {
  /** The exit status that `skillway plugin` would have. It is 130 if the command was aborted. */
  status: number
  /** What it would have printed. It is safe for a terminal. */
  text: string
  /** Whether the plugins in use may have changed. */
  changes: boolean
}

/** Where `discoverPlugins` looks. */
export interface PluginSearch {
  /** Claude Code's own folder, usually `~/.claude`. The plugins installed and enabled there are found. */
  configDir: string
  /** The project's folders, from the workspace up to its root. They may add plugins, whose scope is `project`. */
  projectDirs?: Array<string>
  /** Further folders, each a plugin or a marketplace. */
  folders?: Array<string>
}

/** What `rankSkills` needs to know of a skill. */
export interface RankCandidate {
  /** The skill's name. */
  name: string
  /** What the skill is for. */
  description: string
  /** Phrases that should call the skill up. */
  triggers?: Array<string>
}

/** The positions of the skills that match a task, best first. A blank query keeps them all. */
export declare function rankSkills(query: string, skills: Array<RankCandidate>): Array<number>

/** Reads the settings for delegating to Claude. A broken file gives a warning and turns full mode off. */
export declare function readClaudeSettings(files: ClaudeSettingsFiles): ClaudeSettings

/**
 * Reads the `hooks` key of a parsed hook file, settings file or frontmatter. It never throws for a
 * faulty hook: that hook is listed under `problems`.
 */
export declare function readHooks(config: Record<string, any>): HookConfig

/**
 * Reads a text file whose real path is inside the folder that holds `skillFile`.
 *
 * Rejects with the code `SKILLWAY_PATH_ESCAPES`, `SKILLWAY_FILE_NOT_FOUND`, `SKILLWAY_NOT_A_FILE`,
 * `SKILLWAY_FILE_TOO_LARGE`, `SKILLWAY_BINARY_FILE` or `SKILLWAY_FILE_UNREADABLE`.
 */
export declare function readSkillFile(skillFile: string, file: string): Promise<string>

/**
 * Leads the scripts and read-only operands of a bash command to a skill when the workspace lacks
 * them. Null if the command has nothing to do with any skill.
 */
export declare function resolveCommandFallback(command: string, options: FallbackOptions): FallbackOutcome | null

/**
 * Decides what `variables` stand for in a bash command. Null if it should run as it is.
 * Throws `SKILLWAY_AMBIGUOUS_ROOT` or `SKILLWAY_ROOT_NOT_FOUND` rather than guess.
 */
export declare function resolveCommandVariables(command: string, variables: Array<PathVariable>): CommandWithVariables | null

/** The skill's file to use for `path` in a tool that only reads, or null to use `path`. */
export declare function resolvePathFallback(path: string, options: FallbackOptions): FallbackChange | null

/**
 * Fills `variables` into a file tool's path. Null if nothing changes. Pass `"replace"` for a file
 * that is about to be created or overwritten. Throws as `resolveCommandVariables` does.
 */
export declare function resolvePathVariables(path: string, variables: Array<PathVariable>, access?: 'existing' | 'replace'): string | null

/** One thing a script can do that its user may want to know first. */
export interface RiskFinding {
  /** The kind of risk. */
  category: 'network-egress' | 'out-of-skill-write' | 'privilege-escalation' | 'shell-env-mutation'
  /** The line of the script, counted from 1. */
  line: number
  /** The `id` of one of `riskRules()`. */
  rule: string
  /** One short line for a person. It holds no control or bidirectional characters. */
  reason: string
}

/** One thing the scanner looks for. */
export interface RiskRule {
  /** A stable identifier, such as `python-network-call`. */
  id: string
  /** The category of its findings. */
  category: RiskFinding['category']
  /** One sentence on what it finds. */
  summary: string
}

/** Every rule, in a stable order. */
export declare function riskRules(): Array<RiskRule>

/** The outcome of scanning one script. It is advice, not a sandbox. */
export interface RiskScan {
  /** Whether the script was read and nothing was found. Decide by this, not by `findings`. */
  clean: boolean
  /** What was found, in line order. A script that was not scanned has none. */
  findings: Array<RiskFinding>
  /** Why the script could not be read, or null if it was. */
  notScanned: NotScanned | null
}

/**
 * Runs the `skillway` command on this process's standard streams, and gives its exit status.
 * `argv` starts with the program's name, and `packageRoot` is what `install` gives to pi.
 *
 * Aborting ends the processes that placeholders started, and then gives 130. Other work is not
 * waited for, so exit afterwards.
 */
export declare function runCli(argv: Array<string>, packageRoot: string, signal?: AbortSignal): Promise<number>

/**
 * Runs the command hooks of `config` that match `payload`, in parallel and without asking, so
 * `config` must be trusted. The payload's `hook_event_name` names the event.
 *
 * It also waits for `async` hooks, which add context and cannot block. A hook of type `prompt` is
 * listed as a failure. An abort ends every command and rejects with the code `SKILLWAY_ABORTED`.
 */
export declare function runHooks(config: Record<string, any>, payload: Record<string, any>, options: RunHooksOptions, signal?: AbortSignal): Promise<HookOutcome>

/** Where and how `runHooks` runs commands. */
export interface RunHooksOptions {
  /** The working folder, which is also `CLAUDE_PROJECT_DIR` unless `env` sets that. */
  cwd: string
  /** The path of bash. By default it is looked up in `PATH`. */
  shell?: string
  /**
   * Variables to add to the environment, such as `CLAUDE_PLUGIN_ROOT`. In a hook's `if`, `~` is
   * the `HOME` given here, or else that of `process.env`.
   */
  env?: Record<string, string>
  /** The value of each `${user_config.KEY}` in a hook's `args`. */
  options?: Record<string, string>
}

/**
 * Makes up the payload of `event`, for trying a hook out. `subject` is what matchers are tested
 * against, such as a tool's name.
 */
export declare function sampleHookPayload(event: string, cwd: string, subject?: string | undefined | null): Record<string, any>

/**
 * Writes one setting where it takes effect, and returns the files written.
 *
 * Throws `SKILLWAY_INVALID_ARGUMENT` for a value that the key does not take, and
 * `SKILLWAY_CLAUDE_SETTINGS_FILE` for a file that is broken or cannot be written.
 */
export declare function saveClaudeSetting(files: ClaudeSettingsFiles, key: 'defaultModel' | 'defaultMode' | 'defaultEffort' | 'allowFullMode', value: string): Array<string>

/**
 * Reads and scans a file, whose language comes from its shebang or else from its extension.
 *
 * Rejects with the code `SKILLWAY_FILE_NOT_FOUND`, `SKILLWAY_NOT_A_FILE`,
 * `SKILLWAY_FILE_UNREADABLE` or `SKILLWAY_ABORTED`.
 */
export declare function scanScriptFile(path: string, signal?: AbortSignal): Promise<RiskScan>

/** Scans source text, such as a shell command. `"javascript"` covers TypeScript and JSX. */
export declare function scanScriptText(text: string, language: 'shell' | 'python' | 'javascript'): RiskScan

/** What became of a script. */
export interface ScriptResult {
  /** Its output and how it ended, or why it did not run. This is for the model. */
  text: string
  /** Whether it ran and exited with status 0. */
  succeeded: boolean
  /** What to tell the user. */
  notices: Array<string>
}

/** A place that a session searched. */
export interface SearchedRoot {
  /** The folder or file. It need not exist. */
  path: string
  /** The origin of its skills. */
  origin: 'native' | 'user' | 'project' | 'plugin'
  /** How many skills or commands it holds. */
  count: number
}

/** Something that is happening in a conversation. */
export type SessionEvent =
  | { type: 'start'; /** Why. `again` is for a reload, and for when the user has allowed more hooks. */
  reason: 'new' | 'resumed' | 'cleared' | 'compacted' | 'again' }
  | { type: 'prompt'; /** The prompt. */
    text: string; /** Who wrote it. A `program` may be quoting anyone, so only a leading name of its is invoked. */
  sender: 'user' | 'program' }
  | { type: 'beforeTool'; /** The id that the harness gave the call. */
    id: string; /** The harness's name for the tool. */
    name: string; /** The arguments, as JSON text. */
    input: string; /** The id of the call that made this one, if the model did not make it directly. */
  parent?: string }
  | { type: 'afterTool'; /** The id of the call. */
    id: string; /** The text of its result. */
    output: string; /** Whether the call failed. */
    failed: boolean; /** Whether the harness cut the text short. */
  truncated: boolean }
  | { type: 'stop'; /** The text of its last message. */
  answer: string }
  | { type: 'failure'; /** The error's text. */
  message: string }
  | { type: 'idle' }
  | { type: 'beforeCompact'; /** Whether the user asked for it. */
    manual: boolean; /** What the user wants the summary to keep. */
  instructions?: string }
  | { type: 'afterCompact'; /** Whether the user asked for it. */
    manual: boolean; /** The summary. */
  summary: string }
  | { type: 'notification'; /** What for. */
    kind: 'permission_prompt' | 'idle_prompt'; /** The same for a person. */
  message: string }
  | { type: 'end'; /** Why, in Claude Code's words. */
  reason: 'clear' | 'resume' | 'prompt_input_exit' | 'other' }

/** A file of a skill, as it is on disk. */
export interface SessionFile {
  /** Its text. */
  text: string
  /** For the skill's own file: the list of its scripts, to show after the text. */
  scripts?: string
}

/** What the harness has learned since a session was opened. */
export interface SessionNews {
  /** The user's answer about the project. It is saved. */
  trusted?: boolean
  /** The skills that the harness has loaded itself. */
  nativeSkills?: Array<NativeSkill>
}

/** Where a session runs. */
export interface SessionOptions {
  /** The absolute path of the folder in which the user works. */
  workspace: string
  /** The environment variables to go by. The default is `process.env`. */
  env?: Record<string, string | undefined>
  /** The folder for settings, trust and approvals. The default is pi's agent folder. */
  configDir?: string
  /** Set this when the harness is pi, to take in pi's folders and its verdict on the project. */
  pi?: PiLaunch
  /** Another harness's own verdict on the project, if it has one. */
  trusted?: boolean
}

/** A skill or command that a session can use. */
export interface SessionSkill {
  /** The name to type. */
  name: string
  /** Its description. */
  description: string
  /** Whether it is a skill or a slash command. */
  kind: 'skill' | 'command'
  /** Where it comes from. */
  origin: 'native' | 'user' | 'project' | 'plugin'
  /** Its file. */
  file: string
}

/** Where and how placeholders run. */
export interface ShellOptions {
  /** The working directory. */
  cwd: string
  /** The path of bash. By default it is looked up in `PATH`. */
  shell?: string
  /** Variables to add to the inherited environment. */
  env?: Record<string, string>
  /** How long one command may run. The default is 30 seconds. */
  timeoutMs?: number
}

/** What a call of the `Skill` tool does. */
export interface SkillCall {
  /** The name of the skill or command. */
  name: string
  /** Loads the skill. The `prompt` that it renders is the skill's block and then the arguments. */
  plan: Plan
  /** For a forked skill, the subagent whose task it is. */
  fork?: Assignment
}

/** One `/skill:name` in a prompt. */
export interface SkillMention {
  /** The name, without `/skill:`. */
  name: string
  /** Where the mention starts, in UTF-16 units. */
  start: number
  /** Where the mention ends, in UTF-16 units. */
  end: number
}

/** A file of a skill that may be launched. */
export interface SkillScript {
  /** The path from the skill's folder. */
  path: string
  /** The program to spawn, without a shell. */
  program: string
  /** The arguments that go before the script's own. */
  args: Array<string>
  /** The interpreter. Absent if the script is launched directly. */
  via?: string
}

/** What has to happen before a subagent's first request. */
export interface SubagentStart {
  /** The start of its system prompt. */
  systemPrompt: string
  /** Whether it gets the user's and the project's instructions, such as `CLAUDE.md`. */
  getsInstructions: boolean
  /** Loads the skills that its agent lists. */
  plan?: Plan
  /** What to tell the user about the skills and tools that it does not get. */
  notices: Array<string>
}

/** What a subfolder adds to a tool's result. */
export interface SubfolderNotes {
  /** The texts to append to the result, each as a text of its own. */
  notes: Array<string>
  /** What to tell the user. */
  notices: Array<string>
}

/** What to fill into a body. */
export interface TemplateOptions {
  /**
   * What the user typed after the skill's name. Left out, argument tokens stay as written and
   * commands that use one are skipped.
   */
  arguments?: string
  /** Whether the frontmatter declares arguments, as `argument-hint` does. */
  declaresArguments?: boolean
  /** The names that `$name` may use, in the order of the arguments. */
  argumentNames?: Array<string>
  /** The value of each `${NAME}`. Commands also get them in their environment. */
  variables?: Record<string, string>
}

/** Which texts of a conversation `Session.observe` and `Session.restore` need. */
export interface TextFilter {
  /** Only a text that starts with one of these matters. */
  prefixes: Array<string>
  /** Only this many characters at its start matter. */
  characters: number
}

/** One call of a tool. */
export interface ToolCall {
  /** What the harness calls it. */
  id: string
  /** The id of the call that made this one, whose output the model never sees. */
  parent?: string
  /** What the tool does. */
  kind: 'shell' | 'read' | 'read-range' | 'search' | 'write' | 'skill-file' | 'other'
  /** The command or the path. For `skill-file`, the skill and the file; for `other`, every string argument. */
  values: Array<string>
}

/**
 * Spells out control, bidirectional and invisible characters, so that the text is safe to show in
 * a terminal. Line feeds and tabs stay.
 */
export declare function visibleText(text: string): string
