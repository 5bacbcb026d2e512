/** Changes what a request repeats of a session's history. DSH's log, and its chat, stay as they are. */
import type { GenerateOptions, Message, StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import { messageOf } from '../errors.ts'
import { timeSlices } from '../slices.ts'
import type { LoggedMessage } from '../transcript.ts'
import { canCatchCalls } from './caught-calls.ts'
import type { SessionHeader } from './dsh.ts'
import type { Host } from './host.ts'
import { liveEvents } from './log.ts'

export interface HistoryFilter {
  /** A message is filtered once for each version. */
  version: string
  /** `time` is when the message was logged, or 0 if it never was. */
  change(text: string, logged: Pick<LoggedMessage, 'time' | 'role'>): string
}

/** `since` gives the time of the session's first event, which a fork has from its parent. */
export type FilterFor = (
  header: SessionHeader,
  since: () => number,
) => Promise<HistoryFilter | undefined>

type Change = (text: string) => string

/** The same value, if no string in it changes. */
function inStrings(value: unknown, change: Change): unknown {
  if (typeof value === 'string') return change(value)
  if (!(value instanceof Object)) return value
  const before = Object.entries(value)
  const after = before.map(([key, item]) => [key, inStrings(item, change)] as const)
  if (after.every(([, item], index) => item === before[index]?.[1])) return value
  return Array.isArray(value) ? after.map(([, item]) => item) : Object.fromEntries(after)
}

/** A call's arguments must stay JSON, and a tool's result often spells its texts as JSON does. */
function inText(text: string, change: Change): string {
  let value: unknown
  try {
    value = /^[[{]/.test(text) ? JSON.parse(text) : undefined
  } catch {
    // It only began like JSON.
  }
  if (value === undefined) return change(text)
  const changed = inStrings(value, change)
  return changed === value ? text : JSON.stringify(changed)
}

function inContent(content: Message['content'], change: Change): Message['content'] {
  const blocks = content.map((block) => {
    if (block.type === 'text' || block.type === 'reasoning') {
      const text = inText(block.text, change)
      return text === block.text ? block : { ...block, text }
    }
    if (block.type === 'tool-call') {
      const changed = inText(block.arguments, change)
      return changed === block.arguments ? block : { ...block, arguments: changed }
    }
    if (block.type !== 'tool-result') return block
    const inner = inContent(block.content, change)
    return inner === block.content ? block : { ...block, content: inner }
  })
  return blocks.every((block, index) => block === content[index]) ? content : blocks
}

function inMessage(message: Message, change: Change): Message {
  const content = message.role === 'system' ? message.content : inContent(message.content, change)
  if (content === message.content) return message
  // A provider's signature of the old words would not fit the new.
  const { source } = message
  return {
    ...message,
    content,
    source: source?.kind === 'model' ? { ...source, replayState: undefined } : source,
  }
}

/** A message that DSH builds for one request, such as a compaction's instruction, has no source. */
function roleOf({ role, source }: Partial<Message>): LoggedMessage['role'] {
  if (role === 'assistant') return role
  return source?.kind === 'user' || source?.kind === 'tool' ? source.kind : 'context'
}

/** When each of a session's messages was first logged. It reads each event once. */
class MessageTimes {
  readonly #times = new Map<string, number>()
  #read = 0

  of(session: Session, { id }: Message): number {
    const events = this.#times.has(id) ? [] : liveEvents(session)
    for (; this.#read < events.length; this.#read += 1) {
      const { data, time = 0 } = events[this.#read] ?? {}
      const logged = (Object(data).message ?? Object(data)).id
      if (typeof logged === 'string' && !this.#times.has(logged)) this.#times.set(logged, time)
    }
    return this.#times.get(id) ?? 0
  }
}

/** Whether `filterHistory` has any effect on this DSH. */
export async function canFilterHistory(host: Host): Promise<boolean> {
  return host.features.has('sessions') && canCatchCalls(host).catch(() => false)
}

/**
 * Filters every request that names a live session: a turn's, a compaction's, a child's. If
 * `filterFor` or its filter throws, the request fails, since what is sent cannot be taken back.
 */
export function filterHistory(host: Host, filterFor: FilterFor): void {
  const filtered = new WeakMap<Message, { version: string; message: Message }>()
  const times = new WeakMap<Session, MessageTimes>()
  const ours = new WeakSet<GenerateOptions>()

  async function changed(options: GenerateOptions): Promise<GenerateOptions | undefined> {
    const { sessionId } = options
    const session =
      sessionId && host.features.has('sessions') && host.service('sessions')?.get(sessionId)
    const filter =
      session && (await filterFor(session.header, () => liveEvents(session)[0]?.time ?? 0))
    if (!session || !filter) return undefined
    const logged = times.get(session) ?? new MessageTimes()
    times.set(session, logged)
    const pause = timeSlices()
    const messages: Message[] = []
    for (const original of options.messages) {
      let known = filtered.get(original)
      if (known?.version !== filter.version) {
        const about = { time: logged.of(session, original), role: roleOf(original) }
        const message = inMessage(original, (text) => filter.change(text, about))
        known = { version: filter.version, message }
        filtered.set(original, known)
        await pause()
      }
      messages.push(known.message)
    }
    const isSame = messages.every((message, index) => message === options.messages[index])
    return isSame ? undefined : { ...options, messages }
  }

  // A request is frozen, so a changed one is sent in its place.
  async function* stream(
    options: GenerateOptions,
    next: () => AsyncIterable<StreamChunk>,
  ): AsyncGenerator<StreamChunk> {
    const other = await changed(options).catch((cause: unknown) => {
      const message = `The request was not sent, since its history could not be filtered: ${messageOf(cause)}`
      throw new Error(message, { cause })
    })
    if (other) ours.add(other)
    yield* (other && host.ctx.get('llm')?.stream(other)) ?? next()
  }

  if (!host.features.has('sessions')) return
  host.ctx.on('llm/stream', (options, next) => (ours.has(options) ? next() : stream(options, next)))
}
