import type { ModelRequest } from './request.ts'
import type { Responder } from './server.ts'
import type { Answer } from './stream.ts'

export type Reply = string | Answer | Responder

export function callTool(name: string, input: unknown = {}): Answer {
  return { calls: [{ name, input }] }
}

function isMarked({ system, parts }: ModelRequest, marker: string): boolean {
  return system.includes(marker) || !!parts[0]?.text.includes(marker)
}

/** Answers the agent's steps from a queue, and records every request. */
export class Script {
  readonly requests: ModelRequest[] = []
  /** While set, answers every request in the script's place, and none is recorded. */
  standIn: Responder | undefined
  #queue: Reply[] = []
  #asides: { marker: string; replies: Reply[] }[] = []

  /** Sets the next replies. Once they run out, every step is answered with "Done." */
  next(...replies: Reply[]): void {
    this.#queue = replies
  }

  /** Sets the replies to requests that hold `marker`: those of a child agent, or a plugin's own. */
  aside(marker: string, ...replies: Reply[]): void {
    this.#asides = [{ marker, replies }, ...this.#asides.filter((aside) => aside.marker !== marker)]
  }

  /** The requests whose system prompt or first message holds `marker`. */
  marked(marker: string): ModelRequest[] {
    return this.requests.filter((request) => isMarked(request, marker))
  }

  steps(sessionId?: string): ModelRequest[] {
    return this.requests.filter(
      (request) => request.purpose === 'step' && (!sessionId || request.sessionId === sessionId),
    )
  }

  readonly respond: Responder = (request) => {
    if (this.standIn) return this.standIn(request)
    this.requests.push(request)
    const aside = this.#asides.find(({ marker }) => isMarked(request, marker))
    if (request.purpose === 'compaction') return 'Summary of earlier work.'
    if (request.purpose === 'other' && !aside) return 'Scripted session'
    const reply = (aside?.replies ?? this.#queue).shift() ?? 'Done.'
    return typeof reply === 'function' ? reply(request) : reply
  }
}
