// Generated from release 0.2.0 by scripts/pin. Never edit it: an error here is a break in the API.
import * as now from "../../../index.js";

declare function a<T>(): T;
declare function fits<T>(value: T): void;
/** An argument's type may widen and a result's may narrow. The calls below check which of them applies. */
type Related<Old, New> = [Old] extends [New] ? true : [New] extends [Old] ? true : false;

type Assignment = now.Assignment;
fits<{ (): AssignmentDetails }>(() => a<Assignment>().details);

type AutomationQuestion = now.AutomationQuestion;
fits<{ (): string }>(() => a<AutomationQuestion>().text);
fits<{ (): Array<string> }>(() => a<AutomationQuestion>().each);
fits<{ (): string }>(() => a<AutomationQuestion>().advice);
fits<{ (replies: Array<'allow' | 'later' | 'never'>): string | null }>((...given) => a<AutomationQuestion>().answer(...given));

type BackgroundHook = now.BackgroundHook;
fits<{ (signal?: AbortSignal): Promise<LateHook | null> }>((...given) => a<BackgroundHook>().finish(...given));

type HookPlan = now.HookPlan;
fits<{ (): string }>(() => a<HookPlan>().status);
fits<{ (fields: Record<string, any>, canWake: boolean): Array<ModelQuestion> }>((...given) => a<HookPlan>().prepare(...given));
fits<{ (signal?: AbortSignal): Promise<HookResults> }>((...given) => a<HookPlan>().run(...given));

type HookResults = now.HookResults;
fits<{ (): Array<BackgroundHook> }>((...given) => a<HookResults>().takeBackground(...given));

type LateHook = now.LateHook;

type McpLaunch = now.McpLaunch;
fits<{ (): string }>(() => a<McpLaunch>().name);
fits<{ (): string }>(() => a<McpLaunch>().label);
fits<{ (): string | null }>(() => a<McpLaunch>().dataDir);
fits<{ (): number }>(() => a<McpLaunch>().startTimeoutMs);
fits<{ (): object }>((...given) => a<McpLaunch>().piConfig(...given));
fits<{ (text: string, isError: boolean): string | null }>((...given) => a<McpLaunch>().redact(...given));

type Plan = now.Plan;
fits<{ (): Array<string> }>(() => a<Plan>().questions);
fits<{ (given?: Array<'once' | 'always' | 'no' | 'unavailable'>): Array<string> }>((...given) => a<Plan>().running(...given));
fits<{ (given?: Array<'once' | 'always' | 'no' | 'unavailable'>, signal?: AbortSignal): Promise<Rendered> }>((...given) => a<Plan>().run(...given));

type Rendered = now.Rendered;
fits<{ (): string | null }>(() => a<Rendered>().prompt);
fits<{ (): Array<string> }>(() => a<Rendered>().notices);

type ScriptPlan = now.ScriptPlan;
fits<{ (): string | null }>(() => a<ScriptPlan>().question);
fits<{ (given?: 'once' | 'always' | 'no' | 'unavailable', signal?: AbortSignal): Promise<ScriptResult> }>((...given) => a<ScriptPlan>().run(...given));

type Session = now.Session;
fits<{ (): string }>((...given) => a<Session>().agentCatalog(...given));
fits<{ (text?: string | undefined | null): Array<string> }>((...given) => a<Session>().toolsNeeded(...given));
fits<{ (tools: Array<string>, forks: boolean): void }>((...given) => a<Session>().setTools(...given));
fits<{ (agent?: string | undefined | null): Assignment }>((...given) => a<Session>().assign(...given));
fits<{ (id: string, assignment: Assignment): Session }>((...given) => a<Session>().startSubagent(...given));
fits<{ (): SubagentStart }>((...given) => a<Session>().planSubagentStart(...given));
fits<{ (tool: string): 'denied' | 'named' | 'inherited' }>((...given) => a<Session>().toolAccess(...given));
fits<{ (skill: string, args: string): SkillCall }>((...given) => a<Session>().planSkillCall(...given));
fits<{ (): boolean }>((...given) => a<Session>().awaitsSkillCall(...given));
fits<{ (prompt?: string | undefined | null): void }>((...given) => a<Session>().forgetTypedForks(...given));
fits<{ (): AutomationQuestion | null }>((...given) => a<Session>().takeAutomationQuestion(...given));
fits<{ (source: string): AutomationQuestion | null }>((...given) => a<Session>().automationQuestionFor(...given));
fits<{ (): DelegationFiles }>((...given) => a<Session>().delegationFiles(...given));
fits<{ (folder: string, mode?: 'full' | 'read' | 'none'): Delegation }>((...given) => a<Session>().planDelegation(...given));
fits<{ (event: SessionEvent): EventResponse | null }>((...given) => a<Session>().plan(...given));
fits<{ (done: Rendered): EventResponse }>((...given) => a<Session>().apply(...given));
fits<{ (length: number): boolean }>((...given) => a<Session>().couldBeExcerpt(...given));
fits<{ (id: string): number }>((...given) => a<Session>().minOutputToReport(...given));
fits<{ (): TextFilter }>(() => a<Session>().textFilter);
fits<{ (results: HookResults, replies: Array<ModelReply>, cancelled?: boolean | undefined | null): EventResponse }>((...given) => a<Session>().applyHooks(...given));
fits<{ (late: LateHook): EventResponse }>((...given) => a<Session>().applyLateHook(...given));
fits<{ (): boolean }>(() => a<Session>().hasHooks);
fits<{ (): string | null }>(() => a<Session>().hookRecord);
fits<{ (record: string): void }>((...given) => a<Session>().restoreHookRecord(...given));
fits<{ (): string | null }>(() => a<Session>().startContext);
fits<{ (): boolean }>(() => a<Session>().isHalted);
fits<{ (): boolean }>(() => a<Session>().guardsCalls);
fits<{ (sent: Array<InstructionFile>): Array<InstructionFile> }>((...given) => a<Session>().instructions(...given));
fits<{ (): string | null }>((...given) => a<Session>().outputStyle(...given));
fits<{ (): boolean }>((...given) => a<Session>().withholdsSubfolders(...given));
fits<{ (): SubfolderNotes }>((...given) => a<Session>().releaseSubfolders(...given));
fits<{ (): McpSelection }>((...given) => a<Session>().selectServers(...given));
fits<{ (tools: Array<McpTool>): void }>((...given) => a<Session>().setMcpTools(...given));
fits<{ (text: string): Array<string> }>((...given) => a<Session>().mcpNamesIn(...given));
fits<{ (written: string): string | null }>((...given) => a<Session>().mcpToolName(...given));
fits<{ (entry: string): Array<string> }>((...given) => a<Session>().mcpToolsCoveredBy(...given));
fits<{ (entry: string, server: string): boolean }>((...given) => a<Session>().mayCoverMcpServer(...given));
fits<{ (): Array<MissingOption> }>((...given) => a<Session>().optionsToAsk(...given));
fits<{ (root: string, key: string, value: string): void }>((...given) => a<Session>().setOption(...given));
fits<{ (wish: ModelWish, models: Array<KnownModel>, current?: number | undefined | null): ModelChoice }>((...given) => a<Session>().chooseModel(...given));
fits<{ (words: string, columns: number | undefined | null, onProgress: (step: string) => void, signal?: AbortSignal): Promise<PluginCommandResult> }>((...given) => a<Session>().runPluginCommand(...given));
fits<{ (): Promise<Array<PartGroup>> }>((...given) => a<Session>().partGroups(...given));
fits<{ (file: string): string | null }>((...given) => a<Session>().previewOf(...given));
fits<{ (kind: string, name: string, enabled: boolean): Promise<string | null> }>((...given) => a<Session>().saveEnabled(...given));
fits<{ (name: string, pinned: boolean): Promise<string | null> }>((...given) => a<Session>().savePinned(...given));
fits<{ (): Promise<string | null> }>((...given) => a<Session>().welcome(...given));
fits<{ (kind: 'skill' | 'command'): Array<Array<Completion>> }>((...given) => a<Session>().completionGroups(...given));
fits<{ (): boolean }>((...given) => a<Session>().isStale(...given));
fits<{ (news?: SessionNews | undefined | null): Promise<Array<string>> }>((...given) => a<Session>().refresh(...given));
fits<{ (): void }>((...given) => a<Session>().catchUp(...given));
fits<{ (query?: string | undefined | null, limit?: number | undefined | null): Promise<string> }>((...given) => a<Session>().searchForModel(...given));
fits<{ (except?: string | undefined | null): boolean }>((...given) => a<Session>().hasSkills(...given));
fits<{ (text: string, sender?: 'user' | 'program'): Effect | null }>((...given) => a<Session>().planPrompt(...given));
fits<{ (call: ToolCall): CallDecision | null }>((...given) => a<Session>().beforeCall(...given));
fits<{ (id: string, output: string, failed?: boolean | undefined | null, truncated?: boolean | undefined | null): Effect | null }>((...given) => a<Session>().afterCall(...given));
fits<{ (rendered: Rendered): Delivery }>((...given) => a<Session>().deliver(...given));
fits<{ (query?: string | undefined | null, limit?: number | undefined | null): string }>((...given) => a<Session>().search(...given));
fits<{ (skill: string, file: string): SessionFile }>((...given) => a<Session>().readSkillFile(...given));
fits<{ (skill: string, script: string, args?: Array<string> | undefined | null): Promise<ScriptPlan> }>((...given) => a<Session>().planScript(...given));
fits<{ (options: SessionOptions): Promise<Session> }>((...given) => now.Session.open(...given));
fits<{ (): string }>(() => a<Session>().configDir);
fits<{ (): string }>(() => a<Session>().projectRoot);
fits<{ (feature: string): boolean }>((...given) => a<Session>().isOn(...given));
fits<{ (folder?: string | undefined | null): 'declined' | 'undecided' | 'trusted' }>((...given) => a<Session>().trust(...given));
fits<{ (): string | null }>((...given) => a<Session>().awaitingTrust(...given));
fits<{ (trusted: boolean): void }>((...given) => a<Session>().setTrust(...given));
fits<{ (skills: Array<NativeSkill>): void }>((...given) => a<Session>().setNativeSkills(...given));
fits<{ (names: Array<string>): void }>((...given) => a<Session>().setNativeCommands(...given));
fits<{ (id?: string | undefined | null, effort?: string | undefined | null): void }>((...given) => a<Session>().setConversation(...given));
fits<{ (): Promise<void> }>((...given) => a<Session>().prepare(...given));
fits<{ (texts: Array<string>): void }>((...given) => a<Session>().observe(...given));
fits<{ (history: Array<HistoryItem>): void }>((...given) => a<Session>().restore(...given));
fits<{ (): Array<SearchedRoot> }>((...given) => a<Session>().roots(...given));
fits<{ (): Array<SessionSkill> }>((...given) => a<Session>().skills(...given));
fits<{ (name: string): SessionSkill | null }>((...given) => a<Session>().skill(...given));
fits<{ (kind: 'skill' | 'command', limit?: number | undefined | null): Array<Completion> }>((...given) => a<Session>().completions(...given));
fits<{ (): Array<Correction> }>((...given) => a<Session>().corrections(...given));
fits<{ (withTools: boolean): string | null }>((...given) => a<Session>().catalog(...given));
fits<{ (): string | null }>((...given) => a<Session>().guidance(...given));
fits<{ (): Array<string> }>((...given) => a<Session>().takeNotices(...given));
fits<{ (name?: string | undefined | null): string }>((...given) => a<Session>().overview(...given));

type SkillGlobs = now.SkillGlobs;
fits<{ (skills: Array<GlobCandidate>): SkillGlobs }>((...given) => new now.SkillGlobs(...given));
fits<{ (): Array<string> }>(() => a<SkillGlobs>().errors);
fits<{ (path: string): Array<number> }>((...given) => a<SkillGlobs>().matching(...given));

export interface AssignmentDetails {
  agent: string
  file?: string
  model?: string
  effort?: string
  maxTurns?: number
  tools?: Array<string>
  note?: string
}
fits<keyof now.AssignmentDetails>(a<keyof AssignmentDetails>());
fits<Related<AssignmentDetails, now.AssignmentDetails>>(true);

export interface Block {
  name: string
  text: string
  place: 'before' | 'instead' | 'after'
}
fits<keyof now.Block>(a<keyof Block>());
fits<Related<Block, now.Block>>(true);

export interface BundledFile {
  skill: string
  path: string
}
fits<keyof now.BundledFile>(a<keyof BundledFile>());
fits<Related<BundledFile, now.BundledFile>>(true);

export interface CallDecision {
  rewritten?: string
  whole: boolean
  block?: string
}
fits<keyof now.CallDecision>(a<keyof CallDecision>());
fits<Related<CallDecision, now.CallDecision>>(true);

fits<{ (settings: Record<string, any>, query: PermissionQuery): PermissionMatch | null }>((...given) => now.checkPermissions(...given));

export interface ClaudeFailure {
  code: string
  message: string
  run?: ClaudeRun
}
fits<keyof now.ClaudeFailure>(a<keyof ClaudeFailure>());
fits<Related<ClaudeFailure, now.ClaudeFailure>>(true);

export interface ClaudeProgress {
  activity: string
  subject: string
  line: string
}
fits<keyof now.ClaudeProgress>(a<keyof ClaudeProgress>());
fits<Related<ClaudeProgress, now.ClaudeProgress>>(true);

export interface ClaudeRequest {
  prompt: string
  mode: 'full' | 'read' | 'none'
  cwd?: string
  model?: string
  effort?: 'default' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'
  sessionId?: string
  systemPrompt?: string
  appendSystemPrompt?: string
  timeoutMs?: number
  loadProjectSettings?: boolean
  env?: Record<string, string | undefined>
}
fits<keyof now.ClaudeRequest>(a<keyof ClaudeRequest>());
fits<Related<ClaudeRequest, now.ClaudeRequest>>(true);

export interface ClaudeRun {
  text: string
  sessionId?: string
  model?: string
  usage?: ClaudeUsage
  costUsd?: number
  turns?: number
  apiKeySource?: string
  warnings: Array<string>
}
fits<keyof now.ClaudeRun>(a<keyof ClaudeRun>());
fits<Related<ClaudeRun, now.ClaudeRun>>(true);

export interface ClaudeSettings {
  defaultModel: string
  defaultMode: 'full' | 'read' | 'none'
  defaultEffort: 'default' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'
  allowFullMode: boolean
  fullModeRefusal?: string
  sources: Record<string, string>
  choices: Record<string, Array<string>>
  warnings: Array<string>
}
fits<keyof now.ClaudeSettings>(a<keyof ClaudeSettings>());
fits<Related<ClaudeSettings, now.ClaudeSettings>>(true);

export interface ClaudeSettingsFiles {
  user: string
  project?: string
}
fits<keyof now.ClaudeSettingsFiles>(a<keyof ClaudeSettingsFiles>());
fits<Related<ClaudeSettingsFiles, now.ClaudeSettingsFiles>>(true);

export interface ClaudeUsage {
  inputTokens: number
  outputTokens: number
  cacheReadTokens: number
  cacheWriteTokens: number
}
fits<keyof now.ClaudeUsage>(a<keyof ClaudeUsage>());
fits<Related<ClaudeUsage, now.ClaudeUsage>>(true);

export interface CommandWithVariables {
  command: string | null
  values: Record<string, string>
}
fits<keyof now.CommandWithVariables>(a<keyof CommandWithVariables>());
fits<Related<CommandWithVariables, now.CommandWithVariables>>(true);

export interface Completion {
  name: string
  description: string
  argumentHint?: string
}
fits<keyof now.Completion>(a<keyof Completion>());
fits<Related<Completion, now.Completion>>(true);

export interface Confirmation {
  question: string
  ifDeclined: string
  ifUnavailable: string
}
fits<keyof now.Confirmation>(a<keyof Confirmation>());
fits<Related<Confirmation, now.Confirmation>>(true);

export interface Correction {
  file: string
  description: string
  advertised: boolean
}
fits<keyof now.Correction>(a<keyof Correction>());
fits<Related<Correction, now.Correction>>(true);

fits<{ (request: ClaudeRequest, onProgress?: (step: ClaudeProgress) => void, signal?: AbortSignal): Promise<ClaudeRun> }>((...given) => now.delegateToClaude(...given));

export interface Delegation {
  mode: 'full' | 'read' | 'none'
  defaultModel: string
  defaultEffort: 'default' | 'low' | 'medium' | 'high' | 'xhigh' | 'max'
  refusal?: string
  loadProjectSettings: boolean
  awaitingTrust?: string
  warnings: Array<string>
}
fits<keyof now.Delegation>(a<keyof Delegation>());
fits<Related<Delegation, now.Delegation>>(true);

export interface DelegationFiles {
  user: string
  project?: string
  awaitingTrust?: string
  warning?: string
}
fits<keyof now.DelegationFiles>(a<keyof DelegationFiles>());
fits<Related<DelegationFiles, now.DelegationFiles>>(true);

export interface Delivery {
  blocks: Array<Block>
  overrides: Array<Override>
  notices: Array<string>
}
fits<keyof now.Delivery>(a<keyof Delivery>());
fits<Related<Delivery, now.Delivery>>(true);

export interface DiscoveredPlugin {
  name: string
  root: string
  dataDir: string
  scope: 'user' | 'project'
}
fits<keyof now.DiscoveredPlugin>(a<keyof DiscoveredPlugin>());
fits<Related<DiscoveredPlugin, now.DiscoveredPlugin>>(true);

export interface DiscoveredSkill {
  name: string
  description: string
  triggers?: Array<string>
  globs?: Array<string>
  file: string
  plugin?: string
  scope: 'user' | 'project'
  disableModelInvocation: boolean
  userInvocable: boolean
}
fits<keyof now.DiscoveredSkill>(a<keyof DiscoveredSkill>());
fits<Related<DiscoveredSkill, now.DiscoveredSkill>>(true);

fits<{ (search: PluginSearch, signal?: AbortSignal): Promise<Discovery> }>((...given) => now.discoverPlugins(...given));

fits<{ (roots: Array<string | DiscoveryRoot>, signal?: AbortSignal): Promise<Discovery> }>((...given) => now.discoverSkills(...given));

export interface Discovery {
  skills: Array<DiscoveredSkill>
  commands: Array<DiscoveredSkill>
  plugins: Array<DiscoveredPlugin>
  diagnostics: Array<DiscoveryDiagnostic>
}
fits<keyof now.Discovery>(a<keyof Discovery>());
fits<Related<Discovery, now.Discovery>>(true);

export interface DiscoveryDiagnostic {
  kind: string
  file: string
  line?: number
  cause: string
  remedy?: string
}
fits<keyof now.DiscoveryDiagnostic>(a<keyof DiscoveryDiagnostic>());
fits<Related<DiscoveryDiagnostic, now.DiscoveryDiagnostic>>(true);

export interface DiscoveryRoot {
  path: string
  kind?: 'skill' | 'command'
  scope?: 'user' | 'project'
  qualifier?: string
}
fits<keyof now.DiscoveryRoot>(a<keyof DiscoveryRoot>());
fits<Related<DiscoveryRoot, now.DiscoveryRoot>>(true);

export interface Effect {
  plan?: Plan
  prompt?: string
  notes: Array<string>
  notices: Array<string>
}
fits<keyof now.Effect>(a<keyof Effect>());
fits<Related<Effect, now.Effect>>(true);

fits<{ (): void }>((...given) => now.endChildProcesses(...given));

export interface EventResponse {
  hooks?: HookPlan
  plan?: Plan
  refusal?: string
  confirmation?: Confirmation
  output?: string
  context: Array<string>
  feedback?: string
  inputChanges: Record<string, unknown>
  prompt?: string
  messages: Array<Block>
  notes: Array<string>
  overrides: Array<Override>
  notices: Array<string>
}
fits<keyof now.EventResponse>(a<keyof EventResponse>());
fits<Related<EventResponse, now.EventResponse>>(true);

fits<{ (body: string, shell: ShellOptions, options?: TemplateOptions | undefined | null, signal?: AbortSignal): Promise<string> }>((...given) => now.expandTemplate(...given));

export interface FallbackChange {
  written: string
  file: BundledFile
  message: string
}
fits<keyof now.FallbackChange>(a<keyof FallbackChange>());
fits<Related<FallbackChange, now.FallbackChange>>(true);

export interface FallbackOptions {
  workspace: string
  skills: Array<FallbackSkill>
  home?: string
  variables?: Record<string, string>
  folderOf?: (name: string) => string | null | undefined
  ownerOf?: (file: string) => FallbackSkill | null | undefined
}
fits<keyof now.FallbackOptions>(a<keyof FallbackOptions>());
fits<Related<FallbackOptions, now.FallbackOptions>>(true);

export interface FallbackOutcome {
  command: string | null
  changes: Array<FallbackChange>
  runs: Array<BundledFile>
}
fits<keyof now.FallbackOutcome>(a<keyof FallbackOutcome>());
fits<Related<FallbackOutcome, now.FallbackOutcome>>(true);

export interface FallbackSkill {
  name: string
  folder: string
  pluginRoot?: string
}
fits<keyof now.FallbackSkill>(a<keyof FallbackSkill>());
fits<Related<FallbackSkill, now.FallbackSkill>>(true);

fits<{ (body: string, options?: TemplateOptions | undefined | null): string | null }>((...given) => now.fillTemplate(...given));

fits<{ (env?: Record<string, string | undefined>): string | null }>((...given) => now.findClaude(...given));

fits<{ (text: string | Uint8Array): Array<FoundPlaceholder> }>((...given) => now.findPlaceholders(...given));

fits<{ (prompt: string): Array<SkillMention> }>((...given) => now.findSkillMentions(...given));

fits<{ (body: string): Array<string> }>((...given) => now.findSkillReferences(...given));

export interface FoundPlaceholder {
  command: string
  start: number
  end: number
}
fits<keyof now.FoundPlaceholder>(a<keyof FoundPlaceholder>());
fits<Related<FoundPlaceholder, now.FoundPlaceholder>>(true);

export interface FrontmatterRepair {
  kind: string
  line: number
  cause: string
  remedy: string
}
fits<keyof now.FrontmatterRepair>(a<keyof FrontmatterRepair>());
fits<Related<FrontmatterRepair, now.FrontmatterRepair>>(true);

export interface GlobCandidate {
  globs?: Array<string>
}
fits<keyof now.GlobCandidate>(a<keyof GlobCandidate>());
fits<Related<GlobCandidate, now.GlobCandidate>>(true);

export interface GroupedPart {
  kind: string
  name: string
  fullName?: string
  summary: string
  state: string
  works: boolean
  needsAttention: boolean
  explanation?: string
  file: string
  ownerSource?: string
  pinned: boolean
}
fits<keyof now.GroupedPart>(a<keyof GroupedPart>());
fits<Related<GroupedPart, now.GroupedPart>>(true);

export interface HistoryItem {
  text?: string
  read?: string
}
fits<keyof now.HistoryItem>(a<keyof HistoryItem>());
fits<Related<HistoryItem, now.HistoryItem>>(true);

export interface HookConfig {
  hooks: Array<HookDefinition>
  problems: Array<HookProblem>
}
fits<keyof now.HookConfig>(a<keyof HookConfig>());
fits<Related<HookConfig, now.HookConfig>>(true);

export interface HookDefinition {
  event: string
  matcher: string
  condition: string | null
  command: string | null
  prompt: string | null
  pointer: string
}
fits<keyof now.HookDefinition>(a<keyof HookDefinition>());
fits<Related<HookDefinition, now.HookDefinition>>(true);

fits<{ (matcher: string, name: string): boolean }>((...given) => now.hookMatcherMatches(...given));

export interface HookOutcome {
  blocks: Array<string>
  asks: Array<string>
  halts: Array<string>
  context: Array<string>
  messages: Array<string>
  failures: Array<string>
  updatedInput: Record<string, any> | null
  updatedOutput: unknown | null
}
fits<keyof now.HookOutcome>(a<keyof HookOutcome>());
fits<Related<HookOutcome, now.HookOutcome>>(true);

export interface HookProblem {
  pointer: string
  message: string
  unsupported: boolean
}
fits<keyof now.HookProblem>(a<keyof HookProblem>());
fits<Related<HookProblem, now.HookProblem>>(true);

export interface InstructionFile {
  path: string
  content: string
}
fits<keyof now.InstructionFile>(a<keyof InstructionFile>());
fits<Related<InstructionFile, now.InstructionFile>>(true);

export interface KnownModel {
  provider: string
  id: string
  contextWindow?: number
}
fits<keyof now.KnownModel>(a<keyof KnownModel>());
fits<Related<KnownModel, now.KnownModel>>(true);

fits<{ (skillFile: string): Promise<Array<SkillScript>> }>((...given) => now.listSkillScripts(...given));

fits<{ (file: string, declaredRoot?: string | undefined | null): string | null }>((...given) => now.locatePluginRoot(...given));

export interface McpSelection {
  launches: Array<McpLaunch>
  notices: Array<string>
}
fits<keyof now.McpSelection>(a<keyof McpSelection>());
fits<Related<McpSelection, now.McpSelection>>(true);

export interface McpTool {
  name: string
  server: string
  offeredAs?: string
}
fits<keyof now.McpTool>(a<keyof McpTool>());
fits<Related<McpTool, now.McpTool>>(true);

export interface MissingOption {
  plugin: string
  root: string
  key: string
  title?: string
  description?: string
  sensitive: boolean
}
fits<keyof now.MissingOption>(a<keyof MissingOption>());
fits<Related<MissingOption, now.MissingOption>>(true);

export interface ModelChoice {
  model?: number
  name?: string
  thinking?: string
  refusals: Array<string>
}
fits<keyof now.ModelChoice>(a<keyof ModelChoice>());
fits<Related<ModelChoice, now.ModelChoice>>(true);

export interface ModelQuestion {
  instructions: string
  text: string
  model?: string
  timeoutMs: number
  needsConversation: boolean
}
fits<keyof now.ModelQuestion>(a<keyof ModelQuestion>());
fits<Related<ModelQuestion, now.ModelQuestion>>(true);

export interface ModelReply {
  text?: string
  error?: string
}
fits<keyof now.ModelReply>(a<keyof ModelReply>());
fits<Related<ModelReply, now.ModelReply>>(true);

export interface ModelWish {
  model?: string
  thinking?: string
  usedTokens?: number
  addedBytes?: number
}
fits<keyof now.ModelWish>(a<keyof ModelWish>());
fits<Related<ModelWish, now.ModelWish>>(true);

export interface NativeSkill {
  file: string
  scope?: 'user' | 'project'
  package?: string
}
fits<keyof now.NativeSkill>(a<keyof NativeSkill>());
fits<Related<NativeSkill, now.NativeSkill>>(true);

fits<{ (prompt: string): string | null }>((...given) => now.normalizeSkillCommand(...given));

export interface NotScanned {
  cause: 'binary' | 'oversized' | 'unknown-language' | 'unparsable' | 'too-complex'
  reason: string
}
fits<keyof now.NotScanned>(a<keyof NotScanned>());
fits<Related<NotScanned, now.NotScanned>>(true);

export interface Override {
  skill: string
  model?: string
  thinking?: string
  addedBytes: number
}
fits<keyof now.Override>(a<keyof Override>());
fits<Related<Override, now.Override>>(true);

export interface ParsedSkill {
  name?: string
  description: string
  triggers: Array<string>
  globs: Array<string>
  model?: string
  thinking?: string
  disableModelInvocation: boolean
  userInvocable: boolean
  argumentHint?: string
  arguments: Array<string>
  body: string
  bodyLine: number
  repairs: Array<FrontmatterRepair>
}
fits<keyof now.ParsedSkill>(a<keyof ParsedSkill>());
fits<Related<ParsedSkill, now.ParsedSkill>>(true);

fits<{ (text: string): ParsedSkill }>((...given) => now.parseSkill(...given));

export interface PartGroup {
  name: string
  source: string
  isPlugin: boolean
  origin: string
  description: string
  contents: string
  shortfall?: string
  unused?: string
  needsAttention: boolean
  parts: Array<GroupedPart>
}
fits<keyof now.PartGroup>(a<keyof PartGroup>());
fits<Related<PartGroup, now.PartGroup>>(true);

export interface PathVariable {
  name: string
  value?: string
  loaded?: Array<string>
  known?: () => Array<string>
}
fits<keyof now.PathVariable>(a<keyof PathVariable>());
fits<Related<PathVariable, now.PathVariable>>(true);

export interface PermissionMatch {
  list: 'deny' | 'ask'
  rule: string
}
fits<keyof now.PermissionMatch>(a<keyof PermissionMatch>());
fits<Related<PermissionMatch, now.PermissionMatch>>(true);

export interface PermissionQuery {
  toolName: string
  toolInput: Record<string, any>
  cwd: string
  home?: string
  base?: string
}
fits<keyof now.PermissionQuery>(a<keyof PermissionQuery>());
fits<Related<PermissionQuery, now.PermissionQuery>>(true);

export interface PiLaunch {
  projectTrusted?: boolean
  trustedByDefault?: boolean
  undecidedBefore?: boolean
  shellPath?: string
  shellPrefix?: string
  approve?: boolean
  noSkills?: boolean
  noExtensions?: boolean
  noContextFiles?: boolean
  noMcp?: boolean
  skills?: Array<string>
  extensions?: Array<string>
}
fits<keyof now.PiLaunch>(a<keyof PiLaunch>());
fits<Related<PiLaunch, now.PiLaunch>>(true);

export interface PluginCommandResult {
  status: number
  text: string
  changes: boolean
}
fits<keyof now.PluginCommandResult>(a<keyof PluginCommandResult>());
fits<Related<PluginCommandResult, now.PluginCommandResult>>(true);

export interface PluginSearch {
  configDir: string
  projectDirs?: Array<string>
  folders?: Array<string>
}
fits<keyof now.PluginSearch>(a<keyof PluginSearch>());
fits<Related<PluginSearch, now.PluginSearch>>(true);

export interface RankCandidate {
  name: string
  description: string
  triggers?: Array<string>
}
fits<keyof now.RankCandidate>(a<keyof RankCandidate>());
fits<Related<RankCandidate, now.RankCandidate>>(true);

fits<{ (query: string, skills: Array<RankCandidate>): Array<number> }>((...given) => now.rankSkills(...given));

fits<{ (files: ClaudeSettingsFiles): ClaudeSettings }>((...given) => now.readClaudeSettings(...given));

fits<{ (config: Record<string, any>): HookConfig }>((...given) => now.readHooks(...given));

fits<{ (skillFile: string, file: string): Promise<string> }>((...given) => now.readSkillFile(...given));

fits<{ (command: string, options: FallbackOptions): FallbackOutcome | null }>((...given) => now.resolveCommandFallback(...given));

fits<{ (command: string, variables: Array<PathVariable>): CommandWithVariables | null }>((...given) => now.resolveCommandVariables(...given));

fits<{ (path: string, options: FallbackOptions): FallbackChange | null }>((...given) => now.resolvePathFallback(...given));

fits<{ (path: string, variables: Array<PathVariable>, access?: 'existing' | 'replace'): string | null }>((...given) => now.resolvePathVariables(...given));

export interface RiskFinding {
  category: 'network-egress' | 'out-of-skill-write' | 'privilege-escalation' | 'shell-env-mutation'
  line: number
  rule: string
  reason: string
}
fits<keyof now.RiskFinding>(a<keyof RiskFinding>());
fits<Related<RiskFinding, now.RiskFinding>>(true);

export interface RiskRule {
  id: string
  category: RiskFinding['category']
  summary: string
}
fits<keyof now.RiskRule>(a<keyof RiskRule>());
fits<Related<RiskRule, now.RiskRule>>(true);

fits<{ (): Array<RiskRule> }>((...given) => now.riskRules(...given));

export interface RiskScan {
  clean: boolean
  findings: Array<RiskFinding>
  notScanned: NotScanned | null
}
fits<keyof now.RiskScan>(a<keyof RiskScan>());
fits<Related<RiskScan, now.RiskScan>>(true);

fits<{ (argv: Array<string>, packageRoot: string, signal?: AbortSignal): Promise<number> }>((...given) => now.runCli(...given));

fits<{ (config: Record<string, any>, payload: Record<string, any>, options: RunHooksOptions, signal?: AbortSignal): Promise<HookOutcome> }>((...given) => now.runHooks(...given));

export interface RunHooksOptions {
  cwd: string
  shell?: string
  env?: Record<string, string>
  options?: Record<string, string>
}
fits<keyof now.RunHooksOptions>(a<keyof RunHooksOptions>());
fits<Related<RunHooksOptions, now.RunHooksOptions>>(true);

fits<{ (event: string, cwd: string, subject?: string | undefined | null): Record<string, any> }>((...given) => now.sampleHookPayload(...given));

fits<{ (files: ClaudeSettingsFiles, key: 'defaultModel' | 'defaultMode' | 'defaultEffort' | 'allowFullMode', value: string): Array<string> }>((...given) => now.saveClaudeSetting(...given));

fits<{ (path: string, signal?: AbortSignal): Promise<RiskScan> }>((...given) => now.scanScriptFile(...given));

fits<{ (text: string, language: 'shell' | 'python' | 'javascript'): RiskScan }>((...given) => now.scanScriptText(...given));

export interface ScriptResult {
  text: string
  succeeded: boolean
  notices: Array<string>
}
fits<keyof now.ScriptResult>(a<keyof ScriptResult>());
fits<Related<ScriptResult, now.ScriptResult>>(true);

export interface SearchedRoot {
  path: string
  origin: 'native' | 'user' | 'project' | 'plugin'
  count: number
}
fits<keyof now.SearchedRoot>(a<keyof SearchedRoot>());
fits<Related<SearchedRoot, now.SearchedRoot>>(true);

export type SessionEvent =
  | { type: 'start'; 
  reason: 'new' | 'resumed' | 'cleared' | 'compacted' | 'again' }
  | { type: 'prompt'; 
    text: string; 
  sender: 'user' | 'program' }
  | { type: 'beforeTool'; 
    id: string; 
    name: string; 
    input: string; 
  parent?: string }
  | { type: 'afterTool'; 
    id: string; 
    output: string; 
    failed: boolean; 
  truncated: boolean }
  | { type: 'stop'; 
  answer: string }
  | { type: 'failure'; 
  message: string }
  | { type: 'idle' }
  | { type: 'beforeCompact'; 
    manual: boolean; 
  instructions?: string }
  | { type: 'afterCompact'; 
    manual: boolean; 
  summary: string }
  | { type: 'notification'; 
    kind: 'permission_prompt' | 'idle_prompt'; 
  message: string }
  | { type: 'end'; 
  reason: 'clear' | 'resume' | 'prompt_input_exit' | 'other' }
fits<Related<SessionEvent, now.SessionEvent>>(true);

export interface SessionFile {
  text: string
  scripts?: string
}
fits<keyof now.SessionFile>(a<keyof SessionFile>());
fits<Related<SessionFile, now.SessionFile>>(true);

export interface SessionNews {
  trusted?: boolean
  nativeSkills?: Array<NativeSkill>
}
fits<keyof now.SessionNews>(a<keyof SessionNews>());
fits<Related<SessionNews, now.SessionNews>>(true);

export interface SessionOptions {
  workspace: string
  env?: Record<string, string | undefined>
  configDir?: string
  pi?: PiLaunch
  trusted?: boolean
}
fits<keyof now.SessionOptions>(a<keyof SessionOptions>());
fits<Related<SessionOptions, now.SessionOptions>>(true);

export interface SessionSkill {
  name: string
  description: string
  kind: 'skill' | 'command'
  origin: 'native' | 'user' | 'project' | 'plugin'
  file: string
}
fits<keyof now.SessionSkill>(a<keyof SessionSkill>());
fits<Related<SessionSkill, now.SessionSkill>>(true);

export interface ShellOptions {
  cwd: string
  shell?: string
  env?: Record<string, string>
  timeoutMs?: number
}
fits<keyof now.ShellOptions>(a<keyof ShellOptions>());
fits<Related<ShellOptions, now.ShellOptions>>(true);

export interface SkillCall {
  name: string
  plan: Plan
  fork?: Assignment
}
fits<keyof now.SkillCall>(a<keyof SkillCall>());
fits<Related<SkillCall, now.SkillCall>>(true);

export interface SkillMention {
  name: string
  start: number
  end: number
}
fits<keyof now.SkillMention>(a<keyof SkillMention>());
fits<Related<SkillMention, now.SkillMention>>(true);

export interface SkillScript {
  path: string
  program: string
  args: Array<string>
  via?: string
}
fits<keyof now.SkillScript>(a<keyof SkillScript>());
fits<Related<SkillScript, now.SkillScript>>(true);

export interface SubagentStart {
  systemPrompt: string
  getsInstructions: boolean
  plan?: Plan
  notices: Array<string>
}
fits<keyof now.SubagentStart>(a<keyof SubagentStart>());
fits<Related<SubagentStart, now.SubagentStart>>(true);

export interface SubfolderNotes {
  notes: Array<string>
  notices: Array<string>
}
fits<keyof now.SubfolderNotes>(a<keyof SubfolderNotes>());
fits<Related<SubfolderNotes, now.SubfolderNotes>>(true);

export interface TemplateOptions {
  arguments?: string
  declaresArguments?: boolean
  argumentNames?: Array<string>
  variables?: Record<string, string>
}
fits<keyof now.TemplateOptions>(a<keyof TemplateOptions>());
fits<Related<TemplateOptions, now.TemplateOptions>>(true);

export interface TextFilter {
  prefixes: Array<string>
  characters: number
}
fits<keyof now.TextFilter>(a<keyof TextFilter>());
fits<Related<TextFilter, now.TextFilter>>(true);

export interface ToolCall {
  id: string
  parent?: string
  kind: 'shell' | 'read' | 'read-range' | 'search' | 'write' | 'skill-file' | 'other'
  values: Array<string>
}
fits<keyof now.ToolCall>(a<keyof ToolCall>());
fits<Related<ToolCall, now.ToolCall>>(true);

fits<{ (text: string): string }>((...given) => now.visibleText(...given));
