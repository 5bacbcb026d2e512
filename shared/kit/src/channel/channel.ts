import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer } from 'ws'
import type { Contract, Handlers } from '../contract/index.ts'
import type { Host } from '../host/host.ts'
import { validate } from '../validate.ts'
import { answer, type Endpoint, failure, send } from './http.ts'
import { type Connection, rejection } from './trust.ts'

/** A plugin's line to its pages: calls at `/quintet/<id>/<name>`, and one socket for pushes. */
export class Channel {
  readonly #host: Host
  readonly #path: string
  readonly #endpoints = new Map<string, Endpoint>()
  // Pages only listen, so anything that they send is too long.
  readonly #sockets = new WebSocketServer({ noServer: true, maxPayload: 125 })

  constructor(host: Host) {
    this.#host = host
    this.#path = `/quintet/${host.id}`
    // Nested, so that the plugin also loads on headless, which has neither service.
    host.ctx.inject(['connection', 'webServer'], (ctx) => {
      const connection: Connection = ctx.reflect.get('connection')
      ctx.effect(() =>
        ctx.webServer.register({
          kind: 'prefix',
          path: this.#path,
          handler: (request, response) => this.#call(connection, request, response),
        }),
      )
      ctx.effect(() =>
        ctx.webServer.registerUpgrade({
          path: `${this.#path}/events`,
          handler: (request, socket, head) => this.#connect(connection, request, socket, head),
        }),
      )
      // DSH leaves sockets open when a plugin unloads.
      ctx.effect(() => () => {
        for (const socket of this.#sockets.clients) socket.terminate()
      })
    })
  }

  serve<Calls extends Contract>(contract: Calls, handlers: Handlers<Calls>): void {
    for (const [name, { input: schema }] of Object.entries(contract)) {
      const handler = handlers[name] as Endpoint
      this.#endpoints.set(`${this.#path}/${name}`, (input) => handler(validate(schema, input)))
    }
  }

  /** Tells the open pages that something changed, so that they fetch what they show again. */
  push(): void {
    for (const socket of this.#sockets.clients) socket.send('changed')
  }

  async #call(
    connection: Connection,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const refused = rejection(connection, request)
    if (refused) return send(response, refused, failure(STATUS_CODES[refused]))
    const url = new URL(request.url ?? '', 'http://localhost')
    const language = url.searchParams.get('language')
    if (language) this.#host.language.value = language.startsWith('zh') ? 'zh' : 'en'
    send(response, ...(await answer(request, this.#endpoints.get(url.pathname))))
  }

  #connect(connection: Connection, request: IncomingMessage, socket: Duplex, head: Buffer): void {
    // An `error` event with no listener would end DSH.
    socket.on('error', () => socket.destroy())
    const refused = rejection(connection, request)
    if (refused) {
      socket.end(`HTTP/1.1 ${refused} ${STATUS_CODES[refused]}\r\nConnection: close\r\n\r\n`)
      return
    }
    this.#sockets.handleUpgrade(request, socket, head, (page) => {
      page.on('error', () => page.terminate())
    })
  }
}
