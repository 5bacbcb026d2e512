// An entry point of its own, so that only plugins that start agents need `dsh-subagent` as a peer.
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { snapshotSubagentDescriptor } from '@deepseek-ai/dsh-subagent'
import { liveAgent } from './agents.ts'
import { permittedTools } from './declarations.ts'
import type { Agent, Context } from './dsh.ts'
import type { Host } from './host.ts'
import { tokensOf, toMessage } from './log.ts'
import type { ModelChoice } from './models.ts'
import { recordRole } from './roles.ts'
import type { Confinement } from './shell.ts'

/** None of these asks the user, starts an agent or outlives the task. */
export const WORKING_TOOLS = `bash pwsh job_output job_list job_kill read read_image write edit
  str_replace_editor grep glob lsp skill todo_write web_search web_fetch`.split(/\s+/)

/** All that a child takes from its parent, so that it can start when the parent is gone. */
export interface Inheritance extends Confinement {
  parentSession: string
  tools: string[]
}

export interface ChildSpec extends Inheritance {
  sessionId: string
  /** One that `defineRole` was given. */
  role: string
  title: string
  model: ModelChoice
}

export interface Task {
  /** None, to follow a turn that someone else began. */
  text?: string
  /** Stops the child. */
  signal: AbortSignal
  /** Called for each event in its log, with the tokens that the task has used so far. */
  onProgress(tokens: number): void
}

export interface ChildOutcome {
  /** `completed`, `aborted`, `error` or another of DSH's endings. */
  ending: string
  error?: string
  /** Its last words. */
  text: string
}

/** The parent's permission or `workspace-write`, whichever is less, and those of `wanted` that it has. */
export function inheritanceOf(host: Host, parent: Agent, wanted: string[]): Inheritance {
  const { session } = parent
  const { cwd } = session.header
  if (!cwd) throw new Error('This session has no workspace.')
  const granted = host.ctx.get('sandboxPolicy')?.resolve({ session }).mode ?? 'read-only'
  const permitted = permittedTools(host, parent)
  return {
    parentSession: parent.id,
    cwd,
    mode: granted === 'read-only' ? granted : 'workspace-write',
    tools: wanted.filter((name) => permitted.has(name)),
  }
}

/** Headless has no presets. */
function standardMode({ ctx }: Host): {
  meta: { agentPreset?: string }
  setup(agentCtx: Context): Promise<void>
} {
  const presets = ctx.get('agentPresets')
  return {
    meta: presets ? { agentPreset: 'standard' } : {},
    setup: async (agentCtx) => void (await presets?.mount(agentCtx, 'standard')),
  }
}

/** It would otherwise have the profile's default permission, and wait for approvals. */
function leaveUnattended({ session }: Agent, mode: Confinement['mode']): void {
  session.append('sandbox/mode', { mode })
  session.append('approval/policy', { policy: 'never' })
}

async function create(
  host: Host,
  spec: ChildSpec,
  lineage: object,
): Promise<{ agent: Agent; dispose(): Promise<void> }> {
  const { role, cwd, tools, parentSession } = spec
  const { meta, setup } = standardMode(host)
  recordRole(host, spec.sessionId, { role, parentSession, tools })
  const child = await host.ctx.agents.create({
    sessionId: spec.sessionId as SessionId,
    // The depth also keeps DSH 0.2 from running git in its folder, outside the sandbox.
    meta: { cwd, delegationDepth: 1, ...lineage, ...meta },
    agentOptions: spec.model,
    setup,
  })
  leaveUnattended(child.agent, spec.mode)
  await host.ctx.get('sessionTitle')?.rename(child.agent.session, spec.title)
  return child
}

/** Gives a child a task, and waits until it has nothing more to do. */
export async function runTask(
  host: Host,
  agent: Agent,
  { text, signal, onProgress }: Task,
): Promise<ChildOutcome> {
  const outcome: ChildOutcome = { ending: 'aborted', text: '' }
  let tokens = 0
  const unfollow = host.ctx.on('session/event', (session, event) => {
    if (session.id !== agent.id) return
    if (event.type === 'assistant/message') {
      tokens += tokensOf(event.data.usage)
      outcome.text = toMessage(event)?.text ?? ''
    }
    if (event.type === 'turn/end') {
      const { reason } = event.data
      outcome.ending = reason.kind
      outcome.error = reason.kind === 'error' ? reason.error.message : undefined
    }
    onProgress(tokens)
  })
  // rc.8 logs the end of a stopped turn only if the cause is frozen.
  const stop = (): void => agent.cancel(Object.freeze({ kind: 'user' }))
  signal.addEventListener('abort', stop)
  if (signal.aborted) stop()
  else if (text) addToTask(agent, text)
  try {
    await agent.whenIdle()
    return outcome
  } finally {
    signal.removeEventListener('abort', stop)
    unfollow()
  }
}

/** Queues a further turn. A `runTask` that is under way waits for it too. */
export function addToTask(agent: Agent, text: string): void {
  agent.followup(createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'user' } }))
}

/** Runs one task in a new agent, which sees nothing of its parent and stays out of the sidebar. */
export async function runChild(host: Host, spec: ChildSpec, task: Task): Promise<ChildOutcome> {
  const { agent, dispose } = await create(host, spec, {
    parentSession: spec.parentSession,
    origin: 'subagent',
  })
  try {
    // Without this, 0.2 cannot open the transcript.
    const descriptor = snapshotSubagentDescriptor({
      mode: 'one-shot',
      provider: 'spawn',
      label: spec.title,
    })
    agent.session.append('subagent/descriptor', descriptor)
    return await runTask(host, agent, task)
  } finally {
    await host.attempt('cannot release a child agent', dispose)
  }
}

/** A child that is listed in the sidebar, where the user can go on with it. */
export async function createThread(host: Host, spec: ChildSpec): Promise<Agent> {
  return (await create(host, spec, {})).agent
}

/** Also takes back any permission that the user gave it while they were watching. */
export async function resumeThread(
  host: Host,
  { sessionId, model, mode }: ChildSpec,
): Promise<Agent> {
  const options = {
    resumeSessionId: sessionId as SessionId,
    agentOptions: model,
    setup: standardMode(host).setup,
  }
  const agent = liveAgent(host, sessionId) ?? (await host.ctx.agents.resume(options)).agent
  leaveUnattended(agent, mode)
  return agent
}

/** An ordinary session of the user's, listed under its folder. */
export async function createChat(
  host: Host,
  { sessionId, cwd, title }: Pick<ChildSpec, 'sessionId' | 'cwd' | 'title'>,
): Promise<void> {
  const { ctx } = host
  const { meta, setup } = standardMode(host)
  const agentOptions = ctx.get('agentDefaultModel')?.currentSelection()
  const { agent } = await ctx.agents.create({
    sessionId: sessionId as SessionId,
    meta: { cwd, ...meta },
    agentOptions,
    setup,
  })
  await ctx.get('sessionTitle')?.rename(agent.session, title)
  await (await ctx.get('workspaceRegistry')?.create(cwd))?.attachSession(agent.id)
}
