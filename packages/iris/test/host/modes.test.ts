import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  callPlugin,
  callTool,
  Dsh,
  mcpRow,
  tarballOf,
  until,
  writeMcpSpec,
} from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, scratchFolder, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { beforeEach, expect, it } from 'vitest'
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

const NEIGHBOUR = {
  insert: [{ id: 'neighbour', name: join(import.meta.dirname, '../fixtures/neighbour.mjs') }],
}
const run = (code) => callTool('run_code', { code, description: 'Run it.' })

describeOn('modes and neighbours', {}, (runtime) => {
  const odd = join(scratchFolder(), 'odd.json')
  const oddTools = [{ name: 'files.read', description: 'Opens one.' }]
  writeMcpSpec(odd, { tools: oddTools, instructions: 'Odd manners.' })
  const options = withTracker(NEIGHBOUR, mcpRow('my__odd', odd))
  const tarballs = [...options.tarballs, tarballOf('insight-dock')]
  const dsh = sharedDsh(runtime, { ...options, tarballs })
  beforeEach(() => resetSettings(dsh()))

  it('sends the same request in minimal mode as with Iris off', async () => {
    const cwd = await dsh().workspace()
    const request = async () => {
      const session = await dsh().session({ cwd })
      await session.selectPreset('minimal')
      return (await session.prompt('Hello.')).first
    }
    const withIris = await request()
    await set(dsh(), 'enabled', false)
    expect(withIris.tools).toContain(CREATE)
    expect(withIris).toMatchObject({ tools: (await request()).tools })
    expect(withIris.system).toBe((await request()).system)
  })

  it('keeps the creation tools and the persona in cordis mode', async () => {
    const cwd = await dsh().workspace()
    const request = async () =>
      (await (await dsh().session({ cwd, agentPreset: 'cordis' })).prompt('Hello.')).first
    const withIris = await request()
    await set(dsh(), 'enabled', false)
    const bare = await request()
    const creation = bare.tools.filter((name) => /^(cordis_|plugin_manager)/.test(name))
    expect(creation.length).toBeGreaterThan(1)
    expect(withIris.tools).toEqual(expect.arrayContaining(creation))
    expect(withIris.tools).not.toContain(CREATE)
    expect(withIris.system.split('\n\n').slice(0, 2)).toEqual(bare.system.split('\n\n').slice(0, 2))
  })

  it('puts a revealed tool into the next step’s SDK in code mode', async () => {
    const session = await dsh().codeSession()
    const { requests, results } = await session.prompt(
      'Go.',
      run(
        `return await tools.iris_activate({ capabilityIds: ['${CREATE}', 'mcp:tracker/render_template'] })`,
      ),
      run(`return await tools.${CREATE}({ title: 'Crash' })`),
    )
    const declared = (request) => JSON.stringify(request.prompt).includes('assignee')
    expect(requests[0].tools).toEqual(['run_code'])
    expect(requests[0].system).toContain('first pass all the ids')
    expect(requests.map(declared)).toEqual([false, true, true])
    expect(results[0]).toContain('next-step')
    expect(results[1]).toContain('create_issue ran')
    expect((await viewOf(dsh(), session)).meter.resent).toBeGreaterThan(5_000)
  })

  it('reveals a tool that DSH respelled, with the guidance of its oddly named server', async () => {
    const session = await dsh().session()
    const activation = await json(session, 'iris_activate', {
      capabilityId: 'mcp:my__odd/files.read',
    })
    expect(activation.guidance).toContain('Odd manners.')
  })

  it('keeps what the user revealed when a blank session changes mode', async () => {
    const session = await dsh().session()
    await callPlugin(dsh(), 'iris', 'reveal', { sessionId: session.id, tool: CREATE })
    await session.selectPreset('cordis')
    expect(await toolsOf(session)).toContain(CREATE)
  })

  it('gives /goal its tools in the first round', async () => {
    const session = await dsh().session()
    await session.prompt('Hello.')
    const earlier = dsh().model.steps(session.id).length
    await session.command('/goal Tidy the tests')
    const round = await until('a round', () => dsh().model.steps(session.id)[earlier])
    await session.command('/goal clear')
    await session.idle()
    expect(round.tools).toEqual(expect.arrayContaining(['get_goal', 'update_goal']))
    expect(round.parts.at(-1).text).toContain('update_goal')
  })

  it('gives plan mode its tools even if the user hid them', async () => {
    await set(dsh(), 'hidden', ['exit_plan_mode', 'ask_*'])
    const session = await dsh().session()
    expect(await toolsOf(session)).not.toContain('exit_plan_mode')
    await session.command('/plan')
    expect(await toolsOf(session)).toEqual(
      expect.arrayContaining(['exit_plan_mode', 'ask_user_question']),
    )
  })

  it('never finds or reveals what someone else denied, and guards still decide', async () => {
    await set(dsh(), 'pinned', ['forbidden_tool'])
    const session = await dsh().session()
    const found = await session.callTool('iris_search', { query: 'forbidden_tool' })
    expect(found).not.toContain('forbidden')
    expect(await json(session, 'iris_activate', { capabilityId: 'forbidden_tool' })).toMatchObject({
      status: 'denied',
    })
    expect(await session.callTool('forbidden_tool')).toContain('unknown tool')
    await session.prompt('Go.', activate('guarded_tool'))
    expect(await session.callTool('guarded_tool')).toContain('The neighbour says no.')
    expect(await toolsOf(session)).not.toContain('forbidden_tool')
  })

  it('keeps loaders and an agent’s own tools, and reports them as visible', async () => {
    await set(dsh(), 'hidden', ['load_tools', 'personal_tool'])
    const session = await dsh().session()
    expect(await toolsOf(session)).toEqual(expect.arrayContaining(['load_tools', 'personal_tool']))
    const { results } = await json(session, 'iris_search', { query: 'personal_tool' })
    expect(results[0]).toMatchObject({ status: 'available', route: { kind: 'dsh-tool' } })
  })

  it('honours what another Quintet plugin declares', async () => {
    const session = await dsh().session()
    const tools = await toolsOf(session)
    expect(tools).toContain('insight_add')
    expect(tools).not.toContain('insight_list')
    await session.prompt('Go.', activate('insight_list'))
    expect(await json(session, 'insight_list')).toMatchObject({ notes: [] })
  })

  it('works in a subagent, which can still answer its parent', async () => {
    const session = await dsh().session()
    await session.prompt('Go.', activate('subagent'))
    const children = () =>
      dsh()
        .model.steps()
        .filter(
          ({ parts, sessionId }) =>
            sessionId !== session.id &&
            parts.some(({ text }) => text.includes('Close the old bug.')),
        )
    const reply = (request) =>
      request.sessionId !== session.id && children().length === 1 ? activate(CLOSE) : 'Done.'
    const task = { description: 'Tidy', prompt: 'Close the old bug.' }
    await session.prompt('Delegate.', callTool('subagent', task), reply, reply, reply)
    await until('the child’s second step', () => children()[1])
    expect(children()[0].tools).toEqual(expect.arrayContaining(['iris_search', 'send_message']))
    expect(children().map(({ tools }) => tools.includes(CLOSE))).toEqual([false, true])
    expect(await toolsOf(session)).not.toContain(CLOSE)
  })

  it('leaves alone an agent with a Quintet role', async () => {
    const parent = await dsh().session()
    await parent.prompt('Hello.')
    mkdirSync(join(dsh().home, 'quintet/agents'), { recursive: true })
    const role = { version: 1, plugin: 'other', role: 'helper' }
    writeFileSync(join(dsh().home, `quintet/agents/${parent.id}.json`), JSON.stringify(role))
    const tools = await toolsOf(await parent.fork())
    expect(tools).toContain(CREATE)
    expect(tools).not.toContain('iris_search')
  })

  it('gives every tool back when it is removed', async () => {
    const session = await dsh().session()
    await session.prompt('Hello.')
    await dsh().removePlugin('@dsh-quintet/iris')
    await expect.poll(() => toolsOf(session)).not.toContain('iris_search')
    expect(await toolsOf(session)).toEqual(expect.arrayContaining([CREATE, 'subagent']))
  })
})

describeOn('headless', { lines: BOTH_LINES }, (runtime) => {
  const options = withTracker()

  it('counts as standard mode', async () => {
    await using dsh = await Dsh.install(runtime, { ...options, profile: 'headless' })
    dsh.model.next(activate(CREATE), callTool(CREATE), 'Filed.')
    expect(await dsh.headless('File a bug.', await dsh.workspace())).toContain('Filed.')
    const steps = dsh.model.steps()
    expect(steps.map(({ tools }) => tools.includes(CREATE))).toEqual([false, true, true])
    expect(steps[2].raw).toContain('create_issue ran')
  })
})
