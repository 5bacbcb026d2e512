import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { callTool, keepsPrefix, mcpRow, until, writeMcpSpec } from '@dsh-quintet/testkit'
import { describeOn, scratchFolder, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { afterEach, expect, it } from 'vitest'
import {
  activate,
  CLOSE,
  CREATE,
  json,
  resetSettings,
  set,
  toolsOf,
  viewOf,
  withTracker,
} from '../iris.ts'

const ETIQUETTE = 'Tracker etiquette'
const count = (request, text) => JSON.stringify(request.prompt).split(text).length - 1

describeOn('a session over time', {}, (runtime) => {
  const late = join(scratchFolder(), 'late.json')
  const dsh = sharedDsh(runtime, withTracker(mcpRow('late', late)))
  const steps = (session) => dsh().model.steps(session.id)
  afterEach(() => resetSettings(dsh()))

  it('only appends, through activations, a crash and forks', async () => {
    const session = await dsh().session()
    await session.prompt('One.', activate(CREATE), activate('web_fetch'))
    await session.prompt('Two.', activate('subagent'), activate('get_goal'), callTool(CLOSE))
    await dsh().restart('SIGKILL')
    const { last } = await session.prompt('Three.', activate('workflow'))
    expect(last.tools).toEqual(expect.arrayContaining([CREATE, CLOSE, 'subagent', 'workflow']))
    expect(keepsPrefix(steps(session))).toBe(true)
    expect(last.parts.filter(({ role, text }) => role === 'system' && text)).toEqual([])
    expect(count(last, ETIQUETTE)).toBe(1)

    const whole = await (await session.fork()).prompt('Forked.')
    expect(keepsPrefix([last, whole.first])).toBe(true)
    const early = await (await session.fork(1)).prompt('Forked early.')
    expect(early.first.tools).toEqual(steps(session)[2].tools)
    expect(keepsPrefix([steps(session)[2], early.first])).toBe(true)
    expect((await viewOf(dsh(), session)).meter.resent).toBe(0)
  })

  it('goes on where it was after many newer sessions have put it out of memory', async () => {
    const session = await dsh().session()
    await session.prompt(`One. ${'Background. '.repeat(500)}`, activate(CREATE))
    const crowdOut = async () => {
      for (let count = 0; count < 12; count += 1) {
        await (await dsh().session()).prompt('Other.')
      }
    }
    await crowdOut()
    const { first, last } = await session.prompt('Two.', activate('web_fetch'))
    expect(first.tools).toEqual(steps(session)[1].tools)
    expect(keepsPrefix(steps(session))).toBe(true)

    await crowdOut()
    await session.compact()
    expect(dsh().model.requests.findLast(({ purpose }) => purpose === 'compaction').tools).toEqual(
      last.tools,
    )
    expect((await viewOf(dsh(), session)).meter.requests).toBe(4)
  })

  it('keeps activations and their guidance after compaction', async () => {
    const session = await dsh().session()
    await session.prompt(`Go. ${'Background. '.repeat(500)}`, activate(CREATE))
    await session.compact()
    const { first } = await session.prompt('Again.')
    expect(first.tools).toContain(CREATE)
    expect(count(first, ETIQUETTE)).toBe(1)
  })

  it('keeps its first settings, until Iris is turned off', async () => {
    const session = await dsh().session()
    await session.prompt('Hello.', activate(CREATE))
    await set(dsh(), 'policy', 'preserve')
    await set(dsh(), 'cards.totalChars', 0)
    await set(dsh(), 'pinned', ['*'])
    expect(await toolsOf(session)).not.toContain(CLOSE)
    expect(keepsPrefix(steps(session))).toBe(true)
    const bare = (await (await dsh().session({ cwd: session.cwd })).prompt('Hello.')).first

    await set(dsh(), 'enabled', false)
    const { first } = await session.prompt('Off.')
    expect(first.tools.toSorted()).toEqual(bare.tools.toSorted())
    expect(first.tools).toContain(CLOSE)
    expect(count(first, ETIQUETTE)).toBeGreaterThan(1)
    expect(await viewOf(dsh(), session)).toEqual({ absence: 'off' })
    await set(dsh(), 'enabled', true)
    expect(await toolsOf(session)).toContain(CLOSE)
  })

  it('leaves a session alone that began without it', async () => {
    await set(dsh(), 'enabled', false)
    const session = await dsh().session()
    await session.prompt('Hello.')
    await set(dsh(), 'enabled', true)
    await session.prompt('Again.')
    expect(keepsPrefix(steps(session))).toBe(true)
    expect(await viewOf(dsh(), session)).toEqual({ absence: 'beganWithout' })
  })

  it('starts with what the workspace’s recent sessions called, within the budget', async () => {
    const earlier = await dsh().session()
    const { cwd } = earlier
    const waiting = await dsh().session({ cwd })
    await waiting.prompt('Hello.')
    const capabilityIds = [CREATE, CLOSE, 'mcp:tracker/dump_manual']
    await earlier.prompt(
      'Go.',
      callTool('iris_activate', { capabilityIds }),
      callTool(CREATE),
      callTool('mcp__tracker__dump_manual'),
    )
    const mcp = async (session) => (await toolsOf(session)).filter((name) => /^mcp__/.test(name))
    const { first } = await (await dsh().session({ cwd })).prompt('Hello.')
    expect(first.tools.filter((name) => /^mcp__/.test(name))).toEqual([CREATE])
    expect(first.system).toContain(ETIQUETTE)
    expect(await mcp(waiting)).toEqual([])
    expect(await mcp(await dsh().session())).toEqual([])
    await set(dsh(), 'recent.sessions', 1)
    expect(await mcp(await dsh().session({ cwd }))).toEqual([])
  })

  it('counts what a reveal re-sends on a model that cannot append tools', async () => {
    const session = await dsh().session()
    await session.selectModel('deepseek-v4-pro')
    const { last } = await session.prompt('Go.', activate(CREATE))
    await session.selectModel('deepseek-flash')
    const { meter, counts } = await viewOf(dsh(), session)
    expect(meter.requests).toBe(2)
    expect(meter.resent / JSON.stringify(last.prompt).length).toBeCloseTo(1, 0.7)
    expect(meter.keptOut).toBeGreaterThan(2 * 110_000)
    expect(counts.visible).toBe(last.tools.length - 2)
  })

  it('announces a late server, and keeps its reveals when it reconnects', async () => {
    const session = await dsh().session()
    const mounted = async () => (await viewOf(dsh(), session)).counts.mounted
    await session.prompt('Hello.')
    const before = await mounted()
    const forecast = { name: 'forecast', description: 'Tomorrow’s weather.' }
    writeMcpSpec(late, { tools: [forecast], instructions: 'Ask for the city.' })
    await until('the server', async () => (await mounted()) === before + 1)
    const { first, results } = await session.prompt('Now?', activate('mcp:late/forecast'))
    expect(first.tools).not.toContain('mcp__late__forecast')
    expect(first.parts.at(-1).text).toContain('late (1)')
    expect(results[0]).toContain('Ask for the city.')

    writeMcpSpec(late, { tools: [forecast, { name: 'tides', description: 'High water.' }] })
    await until('the reconnection', async () => (await mounted()) === before + 2)
    expect(await session.callTool('mcp__late__forecast')).toContain('forecast ran')
    expect((await json(session, 'iris_search', { query: 'tides' })).results[0].status).toBe(
      'catalogued',
    )
    expect(keepsPrefix(steps(session))).toBe(true)
  })

  it('shows every tool and names the file when a session’s record is damaged', async () => {
    const session = await dsh().session()
    await session.prompt('Hello.')
    const file = join(dsh().home, `quintet/iris/sessions/${session.id}.json`)
    await dsh().stop()
    writeFileSync(file, '{"version": 1, "ter')
    await dsh().start()
    expect(await toolsOf(session)).toContain(CREATE)
    expect(await viewOf(dsh(), session)).toMatchObject({
      absence: 'damaged',
      problem: expect.stringContaining(file),
    })
    expect(readFileSync(file, 'utf8')).toBe('{"version": 1, "ter')
  })
})
