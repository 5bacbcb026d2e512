import type { IncomingHttpHeaders } from 'node:http'
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'

/** One block of a request's history, the same for both wire formats. */
export interface Part {
  role: 'user' | 'assistant' | 'tool' | 'system'
  text: string
}

export interface ModelRequest {
  sessionId: string
  /** `step` is the agent at work; the others are DSH's own calls. */
  purpose: 'step' | 'compaction' | 'other'
  system: string
  tools: string[]
  parts: Part[]
  /** The whole body as sent, with the session log that DSH 0.2 attaches. */
  raw: string
  /** What the model reads and DeepSeek caches. */
  prompt: { system: unknown; tools: unknown[]; messages: unknown[] }
}

const text = z.looseObject({ text: z.string().optional() })
const block = text.extend({ type: z.string(), content: z.string().or(z.array(text)).optional() })
const message = z.looseObject({
  role: z.enum(['user', 'assistant', 'tool', 'system']),
  content: z.string().or(z.array(block)).nullish(),
})
const named = z.looseObject({ name: z.string() })
const bodySchema = z.object({
  system: z.string().optional(),
  messages: z.array(message),
  tools: z.array(named.or(z.looseObject({ function: named }))).default([]),
})

function partsOf({ role, content }: z.infer<typeof message>): Part[] {
  if (!Array.isArray(content)) return content ? [{ role, text: content }] : []
  return content.flatMap((part): Part[] => {
    if (part.type !== 'tool_result') return part.text ? [{ role, text: part.text }] : []
    const { content: result = '' } = part
    const text = Array.isArray(result) ? result.map((piece) => piece.text).join('') : result
    return [{ role: 'tool', text }]
  })
}

/** Reads Anthropic Messages (DSH 0.2) or chat completions (rc.8). */
export function parseRequest(headers: IncomingHttpHeaders, raw: string): ModelRequest {
  const { system, messages, tools } = bodySchema.parse(JSON.parse(raw))
  const parts = messages.flatMap(partsOf)
  const isCompaction = headers['x-deepseek-harness-compact'] !== undefined
  return {
    sessionId: String(headers['x-deepseek-harness-session-id']),
    purpose: isCompaction ? 'compaction' : tools.length > 0 ? 'step' : 'other',
    system: system ?? (parts[0]?.role === 'system' ? String(parts.shift()?.text) : ''),
    tools: tools.map((tool) => named.parse(tool.function ?? tool).name),
    parts,
    raw,
    prompt: { system, tools, messages },
  }
}

/** What the request holds after the model's last words or calls: the part that it must answer. */
export function newParts(request: ModelRequest): Part[] {
  const messages = z.array(message).parse(request.prompt.messages)
  const start = messages.findLastIndex(({ role }) => role === 'assistant') + 1
  return messages
    .slice(start)
    .flatMap(partsOf)
    .filter(({ role }) => role !== 'system')
}

/** The bytes that the model reads, without DSH's own `dsh_*` fields. */
export function promptBytes(request: ModelRequest): number {
  return Buffer.byteLength(JSON.stringify(request.prompt))
}

/** Whether each request only adds to the one before it, so that all of that stays cached. */
export function keepsPrefix(requests: ModelRequest[]): boolean {
  return requests.every(({ prompt }, index) => {
    const earlier = requests[index - 1]?.prompt ?? prompt
    return isDeepStrictEqual(earlier, {
      system: prompt.system,
      tools: prompt.tools.slice(0, earlier.tools.length),
      messages: prompt.messages.slice(0, earlier.messages.length),
    })
  })
}
