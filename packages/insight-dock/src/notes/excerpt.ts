import { clip, countCharacters, oneLine } from '@dsh-quintet/kit/text'
import type { LoggedMessage } from '@dsh-quintet/kit/transcript'
import { LIMITS } from '../limits.ts'

const ARGUMENT_CHARACTERS = 160
const RESULT_CHARACTERS = 200

export interface ExcerptItem {
  role: 'user' | 'assistant'
  text?: string
  /** Each tool call with its result, on one line. */
  calls?: string[]
  /** The length of a message that did not fit, which stands in for it. */
  omitted?: number
  /** The message at which the note was made. */
  anchor?: true
}

/** Sliced first: a result can be megabytes long. */
function brief(text: string, limit: number): string {
  return clip(oneLine(text.slice(0, 20 * limit)), limit)
}

function summarise(call: LoggedMessage['calls'][number], answer?: LoggedMessage): string {
  const request = `${call.name} ${brief(call.arguments, ARGUMENT_CHARACTERS)}`
  if (!answer) return request
  const outcome = answer.result?.failed ? 'failed: ' : ''
  return `${request} → ${outcome}${brief(answer.text, RESULT_CHARACTERS)}`
}

/**
 * The user's and the agent's messages within `radius` of the anchor, or `undefined` if the log
 * lacks it. No message is cut: the nearest are taken first, while they fit the budget.
 */
export function excerptAround(
  log: LoggedMessage[],
  anchor: string | undefined,
  radius: number,
): ExcerptItem[] | undefined {
  const anchorIndex = log.findIndex((message) => message.id === anchor)
  if (anchor !== undefined && anchorIndex < 0) return undefined

  const spoken = log.flatMap((message, index) => {
    const { role } = message
    return role === 'user' || role === 'assistant' ? { role, message, index } : []
  })
  const centre = spoken.findLastIndex(({ index }) => index <= anchorIndex)
  const first = Math.max(0, centre - radius)
  const window = spoken
    .slice(first, centre + radius + 1)
    .map(({ role, message, index }, offset) => {
      // Call ids are unique within a step only.
      const answers = log.slice(index + 1, spoken[first + offset + 1]?.index)
      const calls = message.calls.map((call) =>
        summarise(
          call,
          answers.find(({ result }) => result?.callId === call.id),
        ),
      )
      const cost = countCharacters(message.text + calls.join(''))
      return { role, text: message.text, calls, cost, distance: Math.abs(first + offset - centre) }
    })

  let room = LIMITS.excerpt
  const kept = new Set<(typeof window)[number]>()
  for (const item of window.toSorted((a, b) => a.distance - b.distance)) {
    if (item.cost > room) continue
    room -= item.cost
    kept.add(item)
  }
  return window.map((item) => {
    const { role, text, calls, cost, distance } = item
    const content = kept.has(item)
      ? { ...(text && { text }), ...(calls.length > 0 && { calls }) }
      : { omitted: cost }
    return { role, ...content, ...(distance === 0 && { anchor: true }) }
  })
}
