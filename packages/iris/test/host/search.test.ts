import { hash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { callPlugin, callTool, mcpRow, writeMcpSpec } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, scratchFolder, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it, onTestFinished, vi } from 'vitest'
import { CREATE, json, resetSettings, set, toolsOf, withTracker } from '../iris.ts'

// A file per released format. Add files; never edit one.
const FORMATS = join(import.meta.dirname, '../fixtures/searches')
const LONG = 'list_all_pull_request_review_comments_for_a_repository_sorted_by_date'
const STEPS = Array.from({ length: 23 }, (_, n) => `step_${String(n).padStart(2, '0')}`)
const OWN = ['files.read', '查询天气', '查询航班', LONG]
const inputSchema = {
  type: 'object',
  properties: { to: { $ref: '#/$defs/place' } },
  $defs: { place: { type: 'string', description: 'A postcode' } },
}

function bigServer() {
  const file = join(scratchFolder(), 'big.json')
  const tools = [...STEPS, ...OWN].map((name) => ({ name, description: 'Does one thing.' }))
  writeMcpSpec(file, { tools: [...tools, { name: 'ship', description: 'Sends.', inputSchema }] })
  return mcpRow('big', file)
}

describeOn('iris_search', { lines: BOTH_LINES }, (runtime) => {
  const dsh = sharedDsh(runtime, withTracker(bigServer()))
  const names = ({ results }) => results.map(({ name }) => name)
  const search = (session, query, rest) => json(session, 'iris_search', { query, ...rest })
  const ledgerOf = ({ cwd }) =>
    join(
      dsh().home,
      `quintet/iris/searches/${basename(cwd)}-${hash('sha256', cwd).slice(0, 16)}.jsonl`,
    )

  it('lists a server in pages, and nothing else', async () => {
    const session = await dsh().session()
    const first = await search(session, 'big')
    expect(first).toMatchObject({ total: 28, more: 8, nextOffset: 20 })
    const last = await search(session, 'big', { offset: 20 })
    expect(Object.keys(last)).toEqual(['results', 'total'])
    const listed = new Set([...names(first), ...names(last)])
    expect([...listed]).toEqual(Array(28).fill(expect.stringMatching(/^mcp__big__/)))
    expect((await search(session, 'big', { offset: 28 })).hint).toContain('past the last')
  })

  it('reveals its first hits in the same step', async () => {
    const { results, requests } = await (await dsh().session()).prompt(
      'Go.',
      callTool('iris_search', { query: 'report a new bug', activate: 1 }),
      callTool(CREATE, { title: 'Crash' }),
    )
    const found = JSON.parse(results[0])
    expect(found.results.slice(0, 2).map(({ status }) => status)).toEqual([
      'available',
      'catalogued',
    ])
    expect(found.activated).toMatchObject([{ status: 'capability-ready', tools: [CREATE] }])
    expect(requests[1].tools.filter((name) => !requests[0].tools.includes(name))).toEqual([CREATE])
    expect(results[1]).toContain('create_issue ran')
  })

  it('finds names as their server spells them, and text behind a reference', async () => {
    const session = await dsh().session()
    const found = await search(session, OWN.join(' '), { activate: 4 })
    expect(found.hint).toBeUndefined()
    const { results } = await session.prompt('Go.', ...names(found).map((name) => callTool(name)))
    expect(results).toEqual(OWN.map((own) => expect.stringContaining(`${own} ran`)))
    expect(names(await search(session, 'postcode'))[0]).toBe('mcp__big__ship')
    expect((await search(session, '记住 Alice 负责计费')).hint).toContain('English')
  })

  it('activates, pins and shows names as their server spells them', async () => {
    onTestFinished(() => resetSettings(dsh()))
    await set(dsh(), 'pinned', ['查询天气', `mcp:big/${LONG}`])
    const session = await dsh().session()
    await session.prompt('Hello.')
    await session.callTool('iris_activate', { capabilityId: 'files.read' })
    const served = (await toolsOf(session)).filter((name) => name.startsWith('mcp__'))
    const rows = await callPlugin(dsh(), 'iris', 'search', { sessionId: session.id, query: '' })
    const labels = served.map((tool) => rows.find(({ name }) => name === tool).label)
    expect(labels.toSorted()).toEqual(
      ['files.read', LONG, '查询天气'].map((own) => `mcp__big__${own}`),
    )
  })

  it('learns from a search that ended in a call, in that workspace alone', async () => {
    const session = await dsh().session()
    await session.prompt(
      'Go.',
      callTool('iris_search', { query: 'zebra crossing' }),
      callTool('iris_search', { query: 'step_03', activate: 1 }),
      callTool('mcp__big__step_03'),
    )
    await vi.waitUntil(() => existsSync(ledgerOf(session)), 30_000)
    const later = await dsh().session({ cwd: session.cwd })
    expect(names(await search(later, 'zebras'))).toEqual(['mcp__big__step_03'])
    expect(names(await search(await dsh().session(), 'zebras'))).toEqual([])
  })

  it.each(readdirSync(FORMATS))('reads what was learned in format %s', async (file) => {
    const session = await dsh().session()
    cpSync(join(FORMATS, file), ledgerOf(session))
    expect(names(await search(session, 'quarterly numbers'))[0]).toBe('mcp__big__step_07')
  })

  it('searches on when what was learned cannot be read', async () => {
    const session = await dsh().session()
    mkdirSync(ledgerOf(session), { recursive: true })
    expect(names(await search(session, 'report a new bug'))[0]).toBe(CREATE)
  })
})
