import type { ModelRequest } from './request.ts'
import type { Responder } from './server.ts'
import type { Answer } from './stream.ts'

export type Reply = string | Answer | Responder

export function callTool(name: string, input: unknown = {}): Answer {
  return { calls: [{ name, input }] }
}

/** Answers the agent's steps from a queue, and records every request. */
export class Script {
  readonly requests: ModelRequest[] = []
  #queue: Reply[] = []

  /** Sets the next replies. Once they run out, every step is answered with "Done." */
  next(...replies: Reply[]): void {
    this.#queue = replies
  }

  steps(sessionId?: string): ModelRequest[] {
    return this.requests.filter(
      (request) => request.purpose === 'step' && (!sessionId || request.sessionId === sessionId),
    )
  }

  readonly respond: Responder = (request) => {
    this.requests.push(request)
    if (request.purpose === 'compaction') return 'Summary of earlier work.'
    if (request.purpose === 'other') return 'Scripted session'
    const reply = this.#queue.shift() ?? 'Done.'
    return typeof reply === 'function' ? reply(request) : reply
  }
}
