import type { Message, UserMessage } from '@deepseek-ai/dsh-llm'
import type { Agent } from '../host/dsh.ts'
import type { Host } from '../host/host.ts'
import { latestState, type Notice, noticeMessage, stateMessage } from '../host/messages.ts'

export interface PendingNotice extends Notice {
  /** Called once the notice is in the session log. Until then it is offered again. */
  markTold(): Promise<void>
}

export interface StateSpec {
  /** How the model knows the plugin. */
  title: string
  /** The session's state, as of now. Empty for none. Asked before every step. */
  state(agent: Agent): Promise<string>
  /** What the model should learn at the start of its next turn, without being woken for it. */
  notices?(agent: Agent): Promise<PendingNotice[]>
  /** Who is told. By default, the agents that the host serves. */
  reaches?(agent: Agent): boolean
}

/** Adds what changes to the end of the history, once, where it leaves the cached start alone. */
export function registerState(host: Host, spec: StateSpec): void {
  const awaitingLog = new WeakMap<Agent['session'], Map<string, PendingNotice>>()

  async function stateUpdate(agent: Agent, history: Message[]): Promise<UserMessage[]> {
    const state = await spec.state(agent)
    const previous = latestState(host, history)
    if (!state && previous === undefined) return []
    const body = state || 'Nothing now.'
    const text = `${spec.title} state, replacing any earlier one. No reply is needed.\n${body}`
    return text === previous ? [] : [stateMessage(host, agent, text)]
  }

  async function dueNotices(agent: Agent): Promise<UserMessage[]> {
    const pending = new Map<string, PendingNotice>()
    awaitingLog.set(agent.session, pending)
    return ((await spec.notices?.(agent)) ?? []).map((notice) => {
      const message = noticeMessage(host, agent, notice)
      pending.set(message.id, notice)
      return message
    })
  }

  host.ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    if (decision.kind !== 'enter') return decision
    const added = await host.attempt('cannot bring the model up to date', async () => {
      if (!(spec.reaches?.(agent) ?? host.serves(agent))) return []
      const history = agent.session.deriveMessages()
      // With nothing to answer DSH skips the model call, and a message of ours would cause one.
      const isSettled = step === 1 || history.at(-1)?.role === 'assistant'
      if (isSettled && decision.messages.length === 0) return []
      const notices = step === 1 ? await dueNotices(agent) : []
      return [...notices, ...(await stateUpdate(agent, history))]
    })
    return added?.length ? { ...decision, messages: [...decision.messages, ...added] } : decision
  })

  host.ctx.on('session/event', (session, event) => {
    const notice = event.type === 'user/message' && awaitingLog.get(session)?.get(event.data.id)
    if (notice) void host.attempt('cannot record that a notice was told', notice.markTold)
  })
}
