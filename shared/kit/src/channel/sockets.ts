import { type IncomingMessage, STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import type { WebSocket } from 'ws'
import { lazily } from '../lazy.ts'

const server = lazily(async () => {
  const { WebSocketServer } = await import('ws')
  // Pages only listen, so anything that they send is too long.
  return new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 125 })
})

/** The sockets of a plugin's open pages. */
export class Sockets {
  readonly #pages = new Set<WebSocket>()

  /** Takes an upgrade request, unless there is a status to refuse it with. */
  async accept(
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
    refused?: number,
  ): Promise<void> {
    // An `error` event with no listener would end DSH.
    socket.on('error', () => socket.destroy())
    if (refused) {
      socket.end(`HTTP/1.1 ${refused} ${STATUS_CODES[refused]}\r\nConnection: close\r\n\r\n`)
      return
    }
    const upgrader = await server()
    upgrader.handleUpgrade(request, socket, head, (page) => {
      this.#pages.add(page)
      page.on('error', () => page.terminate())
      page.on('close', () => this.#pages.delete(page))
    })
  }

  send(text: string): void {
    for (const page of this.#pages) page.send(text)
  }

  close(): void {
    for (const page of this.#pages) page.terminate()
  }
}
