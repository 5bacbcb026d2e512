import type { Message, UserMessage } from '@deepseek-ai/dsh-llm'
import type { Agent } from '../host/dsh.ts'
import { intercept, listen } from '../host/events.ts'
import type { Host } from '../host/host.ts'
import { textOf } from '../host/log.ts'
import { latestState, type Notice, noticeMessage, stateMessage } from '../host/messages.ts'

export interface PendingNotice extends Notice {
  /** Called once the notice is in the session log. Until then it is offered again. */
  markTold(): Promise<void>
}

export interface Moment {
  startsTurn: boolean
  /** What the user wrote for this step. Empty if someone else woke the agent. */
  prompt: string
  /** The state as the model last read it, if its history still holds that. */
  previous: string | undefined
}

export interface StateSpec {
  /** How the model knows the plugin. */
  title: string
  /** Tells a plugin's states apart, so that a change of one does not resend the others. */
  part?: string
  /** The session's state, as of now. Empty for none. Asked before every step. */
  state(agent: Agent, moment: Moment): Promise<string>
  /** What the model should learn at the start of its next turn, without being woken for it. */
  notices?(agent: Agent): Promise<PendingNotice[]>
  /** Who is told. By default, the agents that the host serves. */
  reaches?(agent: Agent): boolean
}

const EMPTY = 'Nothing now.'

const nameOf = (host: Host, part?: string): string => (part ? `${host.id}:${part}` : host.id)

/** One of the plugin's state messages, exactly as it stands in the agent's history. */
export function shownState(host: Host, agent: Agent, part?: string): string | undefined {
  return latestState(host, nameOf(host, part), agent.session.deriveMessages())
}

/** A step that is about to make a request. */
interface Step extends Omit<Moment, 'previous'> {
  agent: Agent
  history: Message[]
}

async function stateUpdate(host: Host, spec: StateSpec, step: Step): Promise<UserMessage[]> {
  const { agent, history, ...moment } = step
  const name = nameOf(host, spec.part)
  const shown = latestState(host, name, history)
  const body = shown?.slice(shown.indexOf('\n') + 1)
  const previous = body === EMPTY ? '' : body
  const state = await spec.state(agent, { ...moment, previous })
  if (state === (previous ?? '')) return []
  const heading = `${spec.title} state, replacing any earlier one. No reply is needed.`
  return [stateMessage(host, agent, name, `${heading}\n${state || EMPTY}`)]
}

/** Gives the way to get the messages for the notices that are due. */
function followNotices(host: Host, spec: StateSpec): (agent: Agent) => Promise<UserMessage[]> {
  const awaitingLog = new WeakMap<Agent['session'], Map<string, PendingNotice>>()
  listen(host, 'session/event', (session, event) => {
    const notice = event.type === 'user/message' && awaitingLog.get(session)?.get(event.data.id)
    if (notice) void host.attempt('cannot record that a notice was told', notice.markTold)
  })
  return async (agent) => {
    const pending = new Map<string, PendingNotice>()
    const notices = (await spec.notices?.(agent)) ?? []
    if (notices[0]) awaitingLog.set(agent.session, pending)
    else awaitingLog.delete(agent.session)
    return notices.map((notice) => {
      const message = noticeMessage(host, agent, notice)
      pending.set(message.id, notice)
      return message
    })
  }
}

/**
 * Adds what changes to the end of the history, once, where it leaves the cached start alone.
 * The states are told in the order given.
 */
export function registerState(host: Host, ...specs: StateSpec[]): void {
  const states = specs.map((spec) => ({
    spec,
    dueNotices: spec.notices && followNotices(host, spec),
  }))

  intercept(host, 'agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    if (decision.kind !== 'enter' || !host.features.has('prompt')) return decision
    const reaching = states.filter(({ spec }) => spec.reaches?.(agent) ?? host.serves(agent))
    if (reaching.length === 0) return decision
    const history = agent.session.deriveMessages()
    const startsTurn = step === 1
    // With nothing to answer DSH skips the model call, and a message of ours would cause one.
    const isSettled = startsTurn || history.at(-1)?.role === 'assistant'
    if (isSettled && decision.messages.length === 0) return decision
    const prompt = decision.messages
      .flatMap(({ source, content }) => (source.kind === 'user' ? textOf(content) : []))
      .join('\n')
    const added: UserMessage[] = []
    for (const { spec, dueNotices } of reaching) {
      await host.attempt('cannot bring the model up to date', async () => {
        const notices = startsTurn && dueNotices ? await dueNotices(agent) : []
        const update = await stateUpdate(host, spec, { agent, history, startsTurn, prompt })
        added.push(...notices, ...update)
      })
    }
    return added.length > 0 ? { ...decision, messages: [...decision.messages, ...added] } : decision
  })
}
