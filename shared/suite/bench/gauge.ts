// A DSH plugin that tells the process's heap, after collecting garbage, and its open files.
import { readdirSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

interface Route {
  kind: 'prefix'
  path: string
  handler(request: IncomingMessage, response: ServerResponse): void
}

export const inject = ['webServer']

export function apply(ctx: { webServer: { register(route: Route): void } }): void {
  setFlagsFromString('--expose-gc')
  // Or code that ran only at boot leaves the heap at some point, and hides growth.
  setFlagsFromString('--no-flush-bytecode')
  const collect: () => void = runInNewContext('gc')
  ctx.webServer.register({
    kind: 'prefix',
    path: '/gauge',
    handler(_, response) {
      collect()
      collect()
      const files = readdirSync('/dev/fd').length
      response.end(JSON.stringify({ heap: process.memoryUsage().heapUsed, files }))
    },
  })
}
