import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { type ModelRequest, parseRequest } from './request.ts'
import { type Answer, anthropicStream, chatStream } from './stream.ts'

export type Responder = (request: ModelRequest) => string | Answer | Promise<string | Answer>

export interface ModelServer {
  url: string
  close(): void
}

/** A loopback stand-in for DeepSeek's API that answers with whatever `respond` gives. */
export async function serveModel(respond: Responder): Promise<ModelServer> {
  const server = createServer(async (request, response) => {
    try {
      const reply = await respond(parseRequest(request.headers, await text(request)))
      const stream = request.url?.includes('/messages') ? anthropicStream : chatStream
      const answer: Answer = typeof reply === 'string' ? { text: reply } : reply
      const body = stream(answer)
      response.writeHead(200, { 'Content-Type': 'text/event-stream' })
      response.end(answer.mangle?.(body) ?? body)
    } catch (error) {
      response.writeHead(400).end(JSON.stringify({ error: { message: String(error) } }))
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}
