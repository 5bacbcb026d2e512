import type { ModelRequest } from '@dsh-quintet/testkit'
import * as z from 'zod'

/**
 * `inPlace` reads a deferred schema where its `tool_addition` stands, as DSH means it to be read.
 * `strict` reads every schema ahead of the history, so that any change of `tools` is a miss.
 */
export type Counting = 'inPlace' | 'strict'

const toolSchema = z.looseObject({ name: z.string(), defer_loading: z.boolean().optional() })

/** The pieces of a request in the order that the model reads them. */
function piecesOf({ prompt }: ModelRequest, counting: Counting): string[] {
  if (counting === 'strict') {
    const pieces = [prompt.tools, prompt.system, ...prompt.messages]
    return pieces.map((piece) => JSON.stringify(piece))
  }
  const tools = z.array(toolSchema).parse(prompt.tools)
  const messages = prompt.messages.map((message) => {
    const text = JSON.stringify(message)
    const added = tools.filter(
      ({ name, defer_loading }) =>
        defer_loading && text.includes('"tool_addition"') && text.includes(`"${name}"`),
    )
    return [text, ...added.map((tool) => JSON.stringify(tool))].join('')
  })
  const upFront = tools.filter((tool) => !tool.defer_loading)
  return [JSON.stringify(upFront), JSON.stringify(prompt.system), ...messages]
}

const bytesOf = (pieces: string[]): number => Buffer.byteLength(pieces.join(''))

/** All bytes sent, and those after the start that each request shares with the one before. */
export function bill(
  requests: ModelRequest[],
  counting: Counting,
): { total: number; missed: number } {
  const sum = { total: 0, missed: 0 }
  let cached: string[] = []
  for (const request of requests) {
    const pieces = piecesOf(request, counting)
    const firstNew = pieces.findIndex((piece, index) => piece !== cached[index])
    sum.total += bytesOf(pieces)
    sum.missed += firstNew < 0 ? 0 : bytesOf(pieces.slice(firstNew))
    cached = pieces
  }
  return sum
}
