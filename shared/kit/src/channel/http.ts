import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import type { Reply } from '../contract/index.ts'
import { messageOf, Refusal } from '../errors.ts'

const MAX_BODY_BYTES = 1 << 20

export type Endpoint = (input: unknown) => Promise<unknown>

export function send(response: ServerResponse, status: number, reply: Reply): void {
  response.writeHead(status, {
    'Content-Type': 'application/json; charset=utf-8',
    'Cache-Control': 'no-store',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  })
  response.end(JSON.stringify(reply))
}

export function failure(error: unknown): Reply {
  const { code, params } = error instanceof Refusal ? error : { code: 'failed', params: {} }
  return { ok: false, code, message: messageOf(error), params }
}

/** Reads one JSON POST and gives the status and reply for it. */
export async function answer(
  request: IncomingMessage,
  endpoint: Endpoint | undefined,
): Promise<[status: number, reply: Reply]> {
  if (!endpoint) return [404, failure('There is no such call.')]
  if (request.method !== 'POST') return [405, failure('Calls are POST requests.')]
  const length = request.headers['content-length']
  if (length === undefined) return [411, failure('A call needs a Content-Length.')]
  if (Number(length) > MAX_BODY_BYTES) return [413, failure('A call may be 1 MiB at most.')]
  const input = await json(request).catch(() => undefined)
  if (input === undefined) return [400, failure('The body is not JSON.')]
  try {
    return [200, { ok: true, value: await endpoint(input) }]
  } catch (error) {
    return [200, failure(error)]
  }
}
