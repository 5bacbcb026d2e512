import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { actAsUser, callTool, keepsPrefix } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { afterEach, expect, it } from 'vitest'
import { activate, IRIS, json, resetSettings, set, toolsOf } from '../iris.ts'

const TEXT_TOOLS = {
  id: 'text-tools',
  module: '@dsh-quintet/iris/examples/text-tools',
  capabilities: [
    {
      id: 'text_word_count',
      description: 'Count words.',
      whenToUse: 'The length of a text matters.',
      keywords: { en: ['tally'], zh: ['字数统计'] },
    },
  ],
}

const registers = (name) => `ctx.tools.register({
  name: '${name}', description: 'A test tool.', parameters: { type: 'object', properties: {} },
  output: { schema: {}, render: (_, text) => [{ type: 'text', text }] },
  execute: async () => '${name} ran',
})`

/** A provider's source, which writes a line to `<its file>.log` for each thing that happens. */
const sourceOf = (body) => `
import { appendFileSync } from 'node:fs'
const log = (line) => appendFileSync(import.meta.filename + '.log', line + '\\n')
log('imported')
export const inject = ['tools']
export async function apply(ctx) { log('applied'); ${body} }`

const logOf = (file) => (existsSync(`${file}.log`) ? readFileSync(`${file}.log`, 'utf8') : '')

async function configure(dsh, dir, name, source) {
  const module = join(dir, `${name}.mjs`)
  mkdirSync(dir, { recursive: true })
  writeFileSync(module, source)
  await set(dsh, 'providers', [{ id: name, module, capabilities: [{ id: 'probe_tool' }] }])
  return module
}

describeOn('the text_word_count example', { lines: BOTH_LINES }, (runtime) => {
  const rows = [{ id: 'iris', config: { iris: { providers: [TEXT_TOOLS] } } }]
  const dsh = sharedDsh(runtime, { ...IRIS, rows })

  it('has a card, is found in both languages, and runs after one activation', async () => {
    const session = await dsh().session()
    const { first, results } = await session.prompt(
      'Count.',
      callTool('iris_search', { query: '统计字数' }),
      activate('tool:text_word_count'),
      callTool('text_word_count', { text: 'Iris opens only when needed.' }),
    )
    expect(first.system).toContain('- tool:text_word_count: Count words. Use when: The length')
    expect(JSON.parse(results[0]).results[0].id).toBe('tool:text_word_count')
    expect(JSON.parse(results[2])).toEqual({ words: 5, characters: 28, lines: 1 })
    expect(await toolsOf(await dsh().session({ cwd: session.cwd }))).not.toContain(
      'text_word_count',
    )

    const before = dsh().model.steps(session.id).at(-1)
    await dsh().restart()
    expect(await json(session, 'text_word_count', { text: 'a b' })).toMatchObject({ words: 2 })
    expect(keepsPrefix([before, dsh().model.steps(session.id).at(-1)])).toBe(true)
  })
})

describeOn('providers', {}, (runtime) => {
  const dsh = sharedDsh(runtime, IRIS)
  const trusted = (name, body) =>
    configure(dsh(), join(dsh().home, 'providers'), name, sourceOf(body))
  const activation = (session) => json(session, 'iris_activate', { capabilityId: 'probe_tool' })
  afterEach(() => resetSettings(dsh()))

  it('are imported and applied once, on activation and never by a search', async () => {
    const file = await trusted('once', `${registers('probe_tool')}; ${registers('extra_tool')}`)
    const session = await dsh().session()
    expect(await session.callTool('iris_search', { query: 'probe_tool' })).toContain('catalogued')
    expect(logOf(file)).toBe('')
    const twice = { calls: [...activate('probe_tool').calls, ...activate('probe_tool').calls] }
    const { last } = await session.prompt('Go.', twice, activate('probe_tool'))
    expect(logOf(file)).toBe('imported\napplied\n')
    expect(last.tools).toContain('probe_tool')
    expect(last.tools).not.toContain('extra_tool')
  })

  it.each([
    ['throws', `${registers('probe_tool')}; throw new Error('no licence')`, 'no licence'],
    ['hangs', `${registers('probe_tool')}; await new Promise(() => {})`, 'took more than 1 s'],
    ['strays', registers('other_tool'), 'promises probe_tool, but it registered other_tool'],
    ['garbles', 'this is not code', 'Unexpected identifier'],
  ])('leave nothing behind and say why, if one %s', async (name, body, cause) => {
    await set(dsh(), 'providerTimeoutSeconds', 1)
    await trusted(name, body)
    const session = await dsh().session()
    const before = await toolsOf(session)
    expect(await activation(session)).toMatchObject({
      status: 'blocked',
      reason: expect.stringContaining(cause),
    })
    expect(await toolsOf(session)).toEqual(before)
    expect(await session.callTool('other_tool')).toContain('unknown tool')
  })

  it('need ptcCompatible in code mode', async () => {
    const file = await trusted('native', registers('probe_tool'))
    const code = "return await tools.iris_activate({ capabilityId: 'probe_tool' })"
    const session = await dsh().codeSession()
    expect(await session.callTool('run_code', { code, description: 'Go.' })).toContain(
      'ptcCompatible',
    )
    expect(logOf(file)).toBe('')
  })

  it('wait for approval of each content that the agent could have written', async () => {
    const cwd = await dsh().workspace()
    const helper = join(cwd, 'helper.mjs')
    writeFileSync(helper, 'export const edition = 1')
    const source = `import './helper.mjs'${sourceOf(registers('probe_tool'))}`
    const file = await configure(dsh(), cwd, 'local', source)
    await set(dsh(), 'recent.sessions', 0)
    let label = 'Do not run'
    using user = await actAsUser(dsh().api, { answer: () => label })
    const tryIt = async () => (await activation(await dsh().session({ cwd }))).status

    expect(await tryIt()).toBe('blocked')
    expect(logOf(file)).toBe('')
    expect(user.questions[0].detail).toContain('export const edition = 1')
    label = 'Approve and run'
    const earlier = await dsh().session({ cwd })
    expect((await activation(earlier)).status).toBe('capability-ready')
    expect(await tryIt()).toBe('capability-ready')
    expect(user.questions).toHaveLength(2)

    writeFileSync(helper, 'export const edition = 2')
    label = 'Do not run'
    const log = logOf(file)
    expect(await tryIt()).toBe('blocked')
    expect(user.questions[2].detail).toContain('edition = 2')
    expect(logOf(file)).toBe(log)

    await dsh().restart()
    const { first } = await earlier.prompt('Still there?')
    expect(first.tools).not.toContain('probe_tool')
    expect(first.raw).toContain('to iris_activate again: tool:probe_tool')
  })
})
