// An entry point of its own, so that only plugins that start agents need `dsh-subagent` as a peer.
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { snapshotSubagentDescriptor } from '@deepseek-ai/dsh-subagent'
import { permittedTools } from './declarations.ts'
import type { Agent } from './dsh.ts'
import type { Host } from './host.ts'
import { tokensOf, toMessage } from './log.ts'
import type { ModelChoice } from './models.ts'
import { recordRole } from './roles.ts'
import type { Confinement } from './shell.ts'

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
  task: string
  /** Stops the child. */
  signal: AbortSignal
  /** Called for each event in its log, with the tokens that it has used so far. */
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

function follow(host: Host, spec: ChildSpec, outcome: ChildOutcome): () => void {
  let tokens = 0
  return host.ctx.on('session/event', (session, event) => {
    if (session.id !== spec.sessionId) return
    if (event.type === 'assistant/message') {
      tokens += tokensOf(event.data.usage)
      outcome.text = toMessage(event)?.text ?? ''
    }
    if (event.type === 'turn/end') {
      const { reason } = event.data
      outcome.ending = reason.kind
      outcome.error = reason.kind === 'error' ? reason.error.message : undefined
    }
    spec.onProgress(tokens)
  })
}

/** Runs one task in a new agent, which sees nothing of its parent and stays out of the sidebar. */
export async function runChild(host: Host, spec: ChildSpec): Promise<ChildOutcome> {
  const { ctx } = host
  const { role, cwd, mode, tools, title, signal } = spec
  const parentSession = spec.parentSession as SessionId
  recordRole(host, spec.sessionId, { role, parentSession, tools })
  const presets = ctx.get('agentPresets')
  const { agent, dispose } = await ctx.agents.create({
    sessionId: spec.sessionId as SessionId,
    meta: {
      cwd,
      parentSession,
      origin: 'subagent',
      delegationDepth: 1,
      ...(presets && { agentPreset: 'standard' }),
    },
    agentOptions: spec.model,
    setup: async (agentCtx) => void (await presets?.mount(agentCtx, 'standard')),
  })
  const outcome: ChildOutcome = { ending: 'aborted', text: '' }
  const unfollow = follow(host, spec, outcome)
  // rc.8 logs the end of a stopped turn only if the cause is frozen.
  const stop = (): void => agent.cancel(Object.freeze({ kind: 'user' }))
  try {
    const { session } = agent
    // It would otherwise have the profile's default permission, and wait for approvals.
    session.append('sandbox/mode', { mode })
    session.append('approval/policy', { policy: 'never' })
    // Without this, 0.2 cannot open the transcript.
    session.append(
      'subagent/descriptor',
      snapshotSubagentDescriptor({ mode: 'one-shot', provider: 'spawn', label: title }),
    )
    await ctx.get('sessionTitle')?.rename(session, title)
    if (signal.aborted) return outcome
    signal.addEventListener('abort', stop)
    agent.followup(
      createUserMessage({ content: [{ type: 'text', text: spec.task }], source: { kind: 'user' } }),
    )
    await agent.whenIdle()
    return outcome
  } finally {
    signal.removeEventListener('abort', stop)
    unfollow()
    await host.attempt('cannot release a child agent', dispose)
  }
}
