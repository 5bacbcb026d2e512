import type { IncomingMessage } from 'node:http'

/** DSH's `connection` service, as far as it decides who may call. */
export interface Connection {
  /** 0.2's login and origin check. rc.8 has no login and keeps its check to itself. */
  requestRejection?(request: IncomingMessage): number | undefined
  trustedHosts?: readonly string[]
}

const LOOPBACK = /^(localhost|\[::1\]|127(\.\d{1,3}){3})$/

function isSameSite({ headers }: IncomingMessage, trustedHosts: readonly string[]): boolean {
  const target = URL.parse(`http://${headers.host ?? ''}`)
  if (!target || headers['sec-fetch-site'] === 'cross-site') return false
  const isTrusted = (entry: string): boolean =>
    [target.host, target.hostname].includes(entry.toLowerCase())
  if (!LOOPBACK.test(target.hostname) && !trustedHosts.some(isTrusted)) return false
  return headers.origin === undefined || URL.parse(headers.origin)?.host === target.host
}

/** The status to refuse a request with, if any. DSH itself checks no plugin's route or socket. */
export function rejection(connection: Connection, request: IncomingMessage): number | undefined {
  if (connection.requestRejection) return connection.requestRejection(request)
  return isSameSite(request, connection.trustedHosts ?? []) ? undefined : 403
}
