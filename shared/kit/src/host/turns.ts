import { setTimeout as sleep } from 'node:timers/promises'
import type { LoggedMessage } from '../transcript.ts'
import { liveAgent, onActivity, onSessionEvent } from './agents.ts'
import type { Agent } from './dsh.ts'
import { intercept, listen } from './events.ts'
import type { Host } from './host.ts'
import { textOf, tokensOf, toMessage } from './log.ts'

export interface FinishedTurn {
  turn: number
  messages: LoggedMessage[]
  /** `completed`, `aborted` or `error`. */
  ending: string
  /** The size of its last request and answer, as the model's service counted it. */
  contextTokens: number
}

export interface TurnListener {
  /** The user's own words reached the log. */
  onPrompt(agent: Agent, turn: number, message: LoggedMessage): void
  onEnd(agent: Agent, turn: FinishedTurn): void
}

const FOLLOWED = ['turn/start', 'turn/end', 'user/message', 'assistant/message', 'tool/result']

/** Follows the turns of the agents that the host serves, without ever reading their logs. */
export function followTurns(host: Host, listener: TurnListener): void {
  const open = new WeakMap<Agent, Omit<FinishedTurn, 'ending'>>()

  function end(agent: Agent, ending: string): void {
    const turn = open.get(agent)
    open.delete(agent)
    if (turn) listener.onEnd(agent, { ...turn, ending })
  }

  listen(host, 'session/event', (session, event) => {
    // Most events are chunks of a stream, and finding the agent is the dear part.
    const agent = FOLLOWED.includes(event.type) && liveAgent(host, session.id)
    if (!agent) return
    if (event.type === 'turn/start' && host.serves(agent)) {
      open.set(agent, { turn: event.data.turn, messages: [], contextTokens: 0 })
    }
    if (event.type === 'turn/end') end(agent, event.data.reason.kind)
    const turn = open.get(agent)
    const message = turn && toMessage(event)
    if (!turn || !message) return
    turn.messages.push(message)
    if (event.type === 'assistant/message') turn.contextTokens = tokensOf(event.data.usage)
    if (message.role === 'user') listener.onPrompt(agent, turn.turn, message)
  })
  onActivity(host, (agent, running) => {
    if (!running) end(agent, 'aborted')
  })
}

/** Gives the user's words as a step takes them up, while that step's tools can still change. */
export function onPromptClaimed(
  host: Host,
  listener: (agent: Agent, prompt: string) => void,
): void {
  listen(host, 'agent/inbox/claimed', ({ agent, message }) => {
    if (message.source.kind === 'user' && host.serves(agent))
      listener(agent, textOf(message.content))
  })
}

/** The last moment before a step at which its tools can still change on every DSH. It cannot wait. */
export function beforeStep(host: Host, listener: (agent: Agent) => void): void {
  onSessionEvent(host, 'turn/start', listener)
  onSessionEvent(host, 'step/end', listener)
}

/** Longer than DSH takes from a step's start to its request, and shorter than any model's answer. */
const REQUEST_MS = 50

/** For a write that a step's start sets off, and that would compete with sending its request. */
export function afterRequest(): Promise<void> {
  return sleep(REQUEST_MS)
}

/** Runs before an agent's first step, when its history may still be changed. */
export function beforeTurn(
  host: Host,
  work: (agent: Agent, signal: AbortSignal) => Promise<void>,
  reaches = (agent: Agent) => host.serves(agent),
): void {
  intercept(host, 'agent/pre-step', async ({ agent, step, signal }, next) => {
    if (step === 1 && reaches(agent)) await work(agent, signal)
    return next()
  })
}

/** Runs before the first tool call of each turn, which waits for it. */
export function beforeFirstTool(host: Host, work: (agent: Agent) => Promise<void>): void {
  const begun = new WeakMap<Agent, Promise<void>>()
  onSessionEvent(host, 'turn/start', (agent) => void begun.delete(agent))
  intercept(host, 'tools/pre-execute', async ({ agent }, next) => {
    if (agent && !begun.has(agent)) begun.set(agent, work(agent))
    await (agent && begun.get(agent))
    return next()
  })
}

/** Holds a served agent's turn open until `work` is done. Steering the agent there adds a step. */
export function beforeStop(
  host: Host,
  work: (agent: Agent, signal: AbortSignal) => Promise<void>,
): void {
  listen(host, 'agent/turn-stopping', async ({ agent, signal }) => {
    if (host.serves(agent)) await work(agent, signal)
  })
}
