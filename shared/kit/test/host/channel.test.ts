import { once } from 'node:events'
import { request } from 'node:http'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { PROBE, probe, probeTools, set } from './probe.ts'

const FOREIGN = [
  ['Origin', { origin: 'http://other.example' }],
  ['Origin port', { origin: 'http://127.0.0.1:1' }],
  ['Host', { host: 'other.example' }],
  ['site', { 'sec-fetch-site': 'cross-site' }],
]

describeOn('the channel', { lines: BOTH_LINES }, (runtime) => {
  const dsh = sharedDsh(runtime, PROBE)
  const url = (name) => `${dsh().api.origin}/quintet/probe/${name}`
  const loggedIn = (headers) => ({ cookie: dsh().api.cookie, ...headers })

  async function callStatus(headers, { name = 'push', method = 'POST', body = '{}' } = {}) {
    const [response] = await once(
      request(url(name), { method, headers, agent: false }).end(body),
      'response',
    )
    response.resume()
    return response.statusCode
  }

  function socketStatus(headers) {
    const socket = new WebSocket(url('events'), { headers })
    return new Promise((resolve) => {
      socket.on('open', () => resolve(101)).on('error', resolve)
      socket.on('unexpected-response', (_, response) => resolve(response.statusCode))
    }).finally(() => socket.terminate())
  }

  async function openSocket() {
    const socket = new WebSocket(url('events'), { headers: loggedIn() })
    await once(socket, 'open')
    return socket
  }

  it('admits the page’s own calls and socket', async () => {
    const headers = loggedIn({ origin: dsh().api.origin })
    expect([await callStatus(headers), await socketStatus(headers)]).toEqual([200, 101])
  })

  it.each(FOREIGN)('refuses calls and sockets with a foreign %s', async (_, foreign) => {
    const headers = loggedIn(foreign)
    expect([await callStatus(headers), await socketStatus(headers)]).toEqual([403, 403])
  })

  if (runtime.line === '0.2') {
    it('refuses calls and sockets without the login', async () => {
      expect([await callStatus({}), await socketStatus({})]).toEqual([401, 401])
    })
  }

  it('answers a malformed call with the reason, and goes on', async () => {
    expect(await callStatus(loggedIn(), { name: 'constructor' })).toBe(404)
    expect(await callStatus(loggedIn(), { method: 'PUT' })).toBe(405)
    expect(await callStatus(loggedIn(), { body: '{' })).toBe(400)
    expect(await callStatus(loggedIn({ 'content-length': 2 ** 21 }))).toBe(413)
    await expect(probe(dsh(), 'messages', { sessionId: 5 })).rejects.toThrow(
      'sessionId must be of type string',
    )
  })

  it('pushes a change to every page', async () => {
    const sockets = [await openSocket(), await openSocket()]
    const messages = Promise.all(sockets.map((socket) => once(socket, 'message')))
    await probe(dsh(), 'push')
    expect((await messages).map(([data]) => String(data))).toEqual(['changed', 'changed'])
    for (const socket of sockets) socket.close()
  })

  it('takes its sockets, routes, tools and text with it when the plugin unloads', async () => {
    await set(dsh(), 'state', 'some state')
    const session = await dsh().session()
    expect(probeTools((await session.prompt('Hi.')).first)).toHaveLength(2)
    const closed = once(await openSocket(), 'close')

    const rows = [{ id: 'probe', disabled: true }]
    // rc.8 misses some edits on a busy machine. Saving more often would keep 0.2 from applying one.
    const saving = setInterval(() => dsh().writeProfile(rows), 10_000)
    onTestFinished(() => clearInterval(saving))
    await dsh().writeProfile(rows)
    await closed
    await expect(probe(dsh(), 'push')).rejects.toThrow()
    expect(probeTools((await session.prompt('Again.')).first)).toEqual([])
    const { first } = await (await dsh().session()).prompt('Hi.')
    expect(JSON.stringify(first.prompt)).not.toContain('Probe')

    rows.pop()
    await dsh().writeProfile(rows)
    await expect.poll(() => callStatus(loggedIn()), { timeout: 70_000 }).toBe(200)
    expect(probeTools((await session.prompt('Again.')).first)).toHaveLength(2)
  })
})
