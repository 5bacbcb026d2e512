// All that the host side assumes of DSH beyond its published types, which are 0.1.0-rc.8's.
// docs/hosts.md says which of it was run and which only read.
import type { IncomingMessage } from 'node:http'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import type { ShellExecSpec, ShellRunResult } from '@deepseek-ai/dsh-shell'
import type { HostFeature } from '../contract/index.ts'
import type { Agent, Context, SessionHeader } from './dsh.ts'

/** A package of DSH's, if this DSH has it. A static import that fails would stop the plugin. */
export function importFromDsh<Module>(name: string): Promise<Partial<Module>> {
  return import(`@deepseek-ai/${name}`).catch(() => ({}))
}

export const llmModule = await importFromDsh<typeof import('@deepseek-ai/dsh-llm')>('dsh-llm')

const SESSIONS = [
  'agents.get',
  'agents.list',
  'sessions.get',
  'agentPresets?.composedPreset',
  'agent.ctx',
  'agent.status',
  'agent.session.header',
  'agent.session.requestHeader',
  'agent.session.deriveMessages',
  'agent.session.snapshotEvents|agent.session.events',
  '@agent/created',
  '@agent/status',
  '@session/event',
  '@turn/start',
]
// Without `restrict`, the minimal preset and other plugins' agents would get our tools.
const TOOLS = [...SESSIONS, 'tools.register', 'tools.restrict']
const ASSEMBLY = ['systemPrompt.section', 'systemPrompt.assemble', '@system-prompt/assemble']
const LISTING = ['tools.get', 'tools.schemas|tools.getAll']
// Every prompt of ours speaks of our tools.
const PROMPT = [
  ...TOOLS,
  'systemPrompt.section',
  'systemPrompt.variable',
  'dsh-llm.createUserMessage',
  '@agent/pre-step',
]

/**
 * What each feature needs: a member of a service, of an agent or of `dsh-llm`, or an `@event`.
 * `a|b` is either. `service?` may be turned off in a profile, and `service!` is lacking on headless.
 */
export const NEEDS: Record<HostFeature, string[]> = {
  sessions: SESSIONS,
  history: [
    'sessionQuery!.filterSessions',
    'sessionQuery!.readSession',
    'typert!.lookups',
    'workspaceRegistry!.list',
  ],
  tools: TOOLS,
  prompt: PROMPT,
  turns: ['@agent/inbox/claimed', '@agent/turn-stopping'],
  waking: [
    'dsh-llm.createUserMessage',
    'agent.steer',
    'agent.inject',
    'agent.inbox.nextStep',
    'agent.inbox.remove',
  ],
  hiding: [...PROMPT, ...ASSEMBLY, ...LISTING, '@tools/change', '@step/start', '@step/end'],
  skills: ['skills?.list'],
  agents: [
    ...TOOLS,
    ...ASSEMBLY,
    ...LISTING,
    'tools.guard',
    'agents.create',
    'agents.resume',
    'agentPresets!.mount',
    'agentDefaultModel.currentSelection',
    'sandboxPolicy.resolve',
    'approval?.overrideOf',
    'dsh-llm.createUserMessage',
    'agent.followup',
    'agent.cancel',
    'agent.whenIdle',
    'agent.session.append',
  ],
  transcripts: ['sessionTitle?.rename', 'workspaceRegistry!.create'],
  checks: [...LISTING, 'tools.execute', 'tools.guard'],
  // A shell with no `sandboxMode` confines nothing.
  sandbox: [
    'sandboxPolicy.resolve',
    'shell.sandboxMode',
    'shell.resolve',
    'shell.execute|shell.run',
  ],
  folds: [
    ...SESSIONS,
    'agentPresets?.serviceFor',
    'llm.stream',
    'agent.session.surface.nodes',
    '@agent/pre-step',
  ],
  modelCalls: [
    'llm.stream',
    'llm.resolveModelInfo',
    'dsh-llm.createUserMessage',
    'dsh-llm.BlockAssembler',
  ],
  questions: ['userQuestions?.ask'],
  commands: ['commands?.register'],
  pages: [
    'webServer?.register',
    'webServer?.registerUpgrade',
    // rc.8 has no login to check. It is known by `apiProxy`, which 0.2 does not have.
    'connection!.admit|connection!.requestRejection|apiProxy',
  ],
}

/** Events, of the host or of a session's log, each with those that DSH has always sent before it. */
export const SENT_BEFORE = {
  'agent/pre-step': [
    'agent/created',
    'agent/status',
    'session/event',
    'turn/start',
    'system-prompt/assemble',
  ],
  'step/start': ['agent/pre-step'],
  'user/message': ['agent/inbox/claimed'],
  'assistant/message': ['step/start'],
  'turn/end': ['step/end', 'agent/turn-stopping'],
} as const

/** Those of them that are the host's, and whether each is a waterfall. */
export const HOST_EVENTS = {
  'agent/created': false,
  'agent/status': false,
  'session/event': false,
  'agent/inbox/claimed': false,
  'agent/turn-stopping': false,
  'agent/pre-step': true,
  'system-prompt/assemble': true,
}

// These may never come, so they cannot be checked. Without one, only this is lost:
// - `agent/disposed`: the memory that we hold for that agent
// - `agent-preset/selected`: a blank session's tools do not follow a change of preset
// - `tools/pre-execute`, `goal/change`: a hidden tool is not revealed unasked
// - `tools/pre-execute`: a wiki that git brought gets its copy only as the turn ends
// - `tools/result`: Iris does not learn which tools are used
// - `compaction/summary`: Ink does not note a compaction
// - `tool/ptc-dispatch`, `workspace/changes`: Ink's journal lacks a program's calls, or a command's files
// `llm/stream`, `tools/execute`, `sandbox/mode` and `approval/policy` are proved where they are used.

export interface ToolSchema {
  name: string
  description: string
  parameters: unknown
}

export interface ToolOutcome {
  content: readonly ContentBlock[]
  error?: { info?: { code?: string } }
}

/** The code of a call that passed every guard and approval, and was then cancelled. */
export const ABORTED_BEFORE_DISPATCH = 'ABORTED_BEFORE_DISPATCH'

/** What later releases add to the `tools` service, and its `execute` from 0.2.2. */
interface LaterTools {
  /** Up to 0.2.1. */
  presentAs?(mode: 'native'): () => void
  /** 0.2.2 only. Nothing, for a tool that DSH offers only while its condition holds. */
  executable?(name: string, agent: Agent): unknown
  /** 0.2.3, in place of `schemas`. In code mode it gives only `run_code`. */
  getAll?(agent?: Agent): readonly ToolSchema[]
  /** 0.2.3, and private there: the only way to ask for a tool that is behind `run_code`. */
  registered?(name: string, agent?: Agent): unknown
  execute(batch: {
    calls: { type: 'tool-call'; id: string; name: string; arguments: string }[]
    agent: Agent
    signal: AbortSignal
  }): Promise<{ results: [{ result: ToolOutcome }] }>
}

export const laterTools = (ctx: Context): LaterTools => ctx.reflect.get('tools')

/** 0.2.2: code mode is a separate executor, and `run_code` is listed nowhere. */
export const hasExecutors = (ctx: Context): boolean => 'setExecutor' in laterTools(ctx)

/** 0.2.3: code mode is a separate registry, `deny` takes any name, and tools can join unannounced. */
export const hasRoots = (ctx: Context): boolean => 'setRoot' in laterTools(ctx)

/** From 0.2.2, calls come in batches, and a step's tools are fixed before its prompt is drafted. */
export const hasBatches = (ctx: Context): boolean => hasExecutors(ctx) || hasRoots(ctx)

/** Code mode's preset from 0.2, its only native tool, and the section that declares the others. */
export const CODE_MODE = { preset: 'ptc', tool: 'run_code', section: 'tools:sdk' }

interface ProgramCall {
  name: string
  arguments: unknown
  isError: boolean
  content: readonly ContentBlock[]
}

/** A call that a program made in code mode, with its result. 0.2 renamed the event. */
export function programCall({
  type,
  data,
}: {
  type: string
  data: unknown
}): ProgramCall | undefined {
  return type === 'tool/ptc-dispatch' || type === 'tool/code-dispatch'
    ? (data as ProgramCall)
    : undefined
}

interface WorkspaceChanges {
  summary?(sessionId: string, seq: number): { files: { path: string }[] } | undefined
}

/** From 0.2, the files that git saw change in a turn. DSH has them just after it logs the event. */
export function changedFiles(
  ctx: Context,
  sessionId: string,
  { type, seq }: { type: string; seq: number },
): Promise<string[]> | undefined {
  if (type !== 'workspace/changes') return undefined
  const changes: WorkspaceChanges | undefined = ctx.reflect.get('workspaceChanges')
  return Promise.resolve().then(
    () => changes?.summary?.(sessionId, seq)?.files.map(({ path }) => path) ?? [],
  )
}

/** From 0.2.2 a fork's header does not name its source. */
export function lacksSource(header: SessionHeader): boolean {
  return !header.parentSession && 'isSeeded' in header && header.isSeeded === true
}

/** A session's preset: the last that was chosen, or else the one that it was made with. */
export function presetIn(header: SessionHeader, events: readonly SessionEvent[]): unknown {
  const chosen = events.findLast(({ type }) => String(type) === 'agent-preset/selected')
  const source = chosen?.data ?? header
  return 'agentPreset' in source ? source.agentPreset : undefined
}

/** Where a fork's inherited events end. */
export function isForkMark({ type, data }: SessionEvent): boolean {
  return type === 'session/end-seed' && 'inherited' in data
}

/** Not by the platform: a profile may have either shell on any system. Either sign will do. */
export function isPowerShell(shell: object): boolean {
  return 'pwshPath' in shell || /pwsh|powershell/i.test(shell.constructor.name)
}

/** Each takes `command`, and an agent's own tool of that name takes the place of the inherited one. */
export const SHELL_TOOLS = ['pwsh', 'bash']

/** The `shellEnv` service, which the shell tools ask for each command's `DSH_*` variables. */
export interface ShellEnv {
  register(contributor: {
    name: string
    variables: Record<string, { description: string }>
    resolve(call: { agent?: Agent }): Record<string, string>
  }): () => void
}

/** From 0.2.2, the fields that only a call from a model's step has. */
export const STEP_FIELDS = ['toolSet', 'toolStep']

/** `dsh-tools/pipeline`, from 0.2.2. `prepare` runs the guards and approvals, and never the tool. */
export interface PipelineModule {
  ToolExecutionPipeline: new (
    ctx: Context,
    source: { get(name: string): unknown },
  ) => { prepare(call: object): Promise<{ kind: string; result?: ToolOutcome }> }
}

/** From 0.2. */
export interface LaterSession {
  snapshotEvents?(): readonly SessionEvent[]
  /** How many of a fork's events are its source's. */
  inheritedEventCount?: number
}

/** 0.2 has `execute` in place of `run`. */
export interface LaterShell {
  execute?(spec: ShellExecSpec): Promise<{ result(): Promise<ShellRunResult> }>
}

/** Of `workspaceRegistry`. rc.8 cannot unarchive. Without all three, nothing is archived. */
export interface SessionArchive {
  archivedSessionIds?: readonly string[]
  archiveSession?(id: string): Promise<void>
  unarchiveSession?(id: string): Promise<void>
}

export const sessionArchive = (ctx: Context): SessionArchive | undefined =>
  ctx.reflect.get('workspaceRegistry')

/** The lookup by which DSH's own API resumes a session, with its preset and model. */
export interface AgentLookups {
  lookups: Map<'agent', { resolve(id: string): Promise<Agent | undefined> }>
}

/** The `connection` service, as far as it decides who may call. */
export interface Connection {
  /** 0.2's login and origin check. From 0.2.2 guests have a login too. */
  admit?(request: IncomingMessage): { rejection?: number; peer?: { principal?: { kind: string } } }
  /** Gone before there were guests. */
  requestRejection?(request: IncomingMessage): number | undefined
  /** rc.8 keeps its origin check to itself. */
  trustedHosts?: readonly string[]
}
