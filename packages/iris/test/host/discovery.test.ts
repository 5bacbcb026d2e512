import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { callPlugin, callTool } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { afterEach, expect, it } from 'vitest'
import { activate, CLOSE, CREATE, json, resetSettings, set, toolsOf, withTracker } from '../iris.ts'

describeOn('finding and revealing', { lines: BOTH_LINES }, (runtime) => {
  const dsh = sharedDsh(runtime, withTracker())
  afterEach(() => resetSettings(dsh()))

  it('starts with the everyday tools, and says in bulk what else there is', async () => {
    const { first } = await (await dsh().session()).prompt('Hello.')
    const everyday = `ask_user_question bash edit exit_plan_mode glob grep iris_activate iris_search
      job_kill job_list job_output read skill todo_write write`.split(/\s+/)
    const present = runtime.line === '0.2' ? ['present'] : []
    expect(first.tools.toSorted()).toEqual([...everyday, ...present].toSorted())
    // Only DSH 0.2 keeps a server's instructions.
    const about = runtime.line === '0.2' ? ' Keeps the team’s bugs.' : ''
    expect(first.system).toContain(`- mcp:tracker (4):${about} Tools: c`)
    expect(first.system).toContain('in English')
    expect(first.system).toContain('- mcp:tracker/render_template: Fill in {{name}} and {{ }}')
    expect(first.system).toContain('- mcp:tracker/dump_manual: Print the handbook.')
    expect(first.system).not.toContain('Tracker etiquette')
  })

  it('finds a tool, reveals only that one, and the model then calls it natively', async () => {
    const session = await dsh().session()
    const { results, requests } = await session.prompt(
      'File a bug.',
      callTool('iris_search', { query: 'report a new bug' }),
      activate('mcp:tracker/create_issue'),
      callTool(CREATE, { title: 'Crash' }),
    )
    expect(JSON.parse(results[0]).results[0]).toEqual({
      id: 'mcp:tracker/create_issue',
      kind: 'mcp',
      name: CREATE,
      description: 'File a new bug report in the tracker.',
      status: 'catalogued',
      route: { kind: 'iris-activate', capabilityId: 'mcp:tracker/create_issue' },
    })
    expect(JSON.parse(results[1])).toMatchObject({ status: 'capability-ready', tools: [CREATE] })
    expect(requests[2].tools.filter((name) => !requests[0].tools.includes(name))).toEqual([CREATE])
    expect(results[2]).toContain('create_issue ran with {"title":"Crash"}')
    expect(await json(session, 'iris_activate', { capabilityId: CREATE })).toMatchObject({
      status: 'already-available',
      route: { kind: 'dsh-mcp-tool', serverName: 'tracker', dshToolName: CREATE },
    })
  })

  it('reveals a hidden tool that is called, without running it', async () => {
    const session = await dsh().session()
    const { results, requests } = await session.prompt('Go.', callTool(CLOSE), callTool(CLOSE))
    expect(results[0]).toContain('It is revealed now')
    expect(requests[1].tools).toContain(CLOSE)
    expect(results[1]).toContain('close_issue ran')
    expect(await session.callTool('no_such_tool')).toContain('unknown tool')
  })

  it('gives the full name of a tool that is called by its name in the cards', async () => {
    const short = callTool('close_issue')
    const { results, requests } = await (await dsh().session()).prompt('Go.', short, short)
    expect(results[0]).toContain(`its full name is ${CLOSE}. ${CLOSE} was hidden`)
    expect(requests[1].tools).toContain(CLOSE)
    expect(results[1]).toContain(`its full name is ${CLOSE}. Call that.`)
  })

  it('answers an unknown server with those that are connected', async () => {
    const input = { capabilityId: 'mcp:trakcer' }
    expect((await json(await dsh().session(), 'iris_activate', input)).nearest).toEqual([
      'mcp:tracker',
    ])
  })

  it('turns back every call of a step to a tool that was hidden', async () => {
    const twice = { calls: [...callTool(CLOSE).calls, ...callTool(CLOSE).calls] }
    const { results } = await (await dsh().session()).prompt('Go.', twice)
    expect(results).toEqual(Array(2).fill(expect.stringContaining('did not run')))
  })

  it('takes a tool’s own name in any case, and null for a parameter left out', async () => {
    const input = { capabilityId: 'Close-Issue', capabilityIds: null }
    expect(await json(await dsh().session(), 'iris_activate', input)).toMatchObject({
      tools: [CLOSE],
    })
  })

  it('reveals several at once, a group whole, and brings their guidance', async () => {
    const session = await dsh().session()
    const capabilityIds = ['tool:get_goal', 'web_search', 'tool:web_serch']
    const turn = await session.prompt('Go.', callTool('iris_activate', { capabilityIds }))
    const [goal, web, typo] = JSON.parse(turn.results[0]).results
    expect(goal.tools.toSorted()).toEqual(['create_goal', 'get_goal', 'update_goal'])
    expect(web.guidance).toContain('web_search')
    expect(turn.first.system).not.toContain(web.guidance)
    expect(turn.last.system).toBe(turn.first.system)
    expect(typo).toMatchObject({ status: 'not-found' })
    expect(typo.nearest[0]).toBe('tool:web_search')
  })

  it('reveals a server or a pattern within the budget, and says what is left', async () => {
    await set(dsh(), 'hidden', ['close_issue'])
    const session = await dsh().session()
    const ask = (capabilityId) => json(session, 'iris_activate', { capabilityId })
    expect(await ask('render_*')).toMatchObject({ tools: ['mcp__tracker__render_template'] })
    expect(await ask('mcp:tracker')).toMatchObject({
      status: 'capability-ready',
      tools: [CREATE],
      notRevealed: ['mcp:tracker/close_issue', 'mcp:tracker/dump_manual'],
      hint: expect.stringContaining('2 of the 4'),
    })
    expect(await ask('Tracker')).toMatchObject({ status: 'blocked' })
    expect(await ask('mcp:tracker/create_*')).toMatchObject({ status: 'already-available' })
    expect(await ask('mcp:nowhere')).toMatchObject({ status: 'not-found' })
    const tools = await toolsOf(session)
    expect(tools).toContain(CREATE)
    expect(tools).not.toContain(CLOSE)
  })

  it('reveals what a prompt names for that very request, but not what the user hid', async () => {
    await set(dsh(), 'hidden', ['web_fetch', 'mcp:tracker/dump_*'])
    const session = await dsh().session()
    const { first } = await session.prompt('In this workflow, create_issue and web_fetch.')
    const among = ({ tools }) => tools.filter((name) => /^(mcp__|web_|workflow)/.test(name))
    expect(among(first)).toEqual([CREATE])
    const later = (await session.prompt('Ask the tracker server, and web_search.')).first
    expect(among(later)).toHaveLength(4)
    expect(later.tools).toEqual(expect.arrayContaining([CLOSE, 'web_search']))
    expect(later.system).toBe(first.system)

    const prompt = 'Add close_issue to package.json, and use web search.'
    expect(among((await (await dsh().session()).prompt(prompt)).first)).toEqual(['web_search'])

    await set(dsh(), 'reveal.fromPrompt', false)
    expect(among((await (await dsh().session()).prompt('Use web_search.')).first)).toEqual([])
  })

  it('reveals only the best matches of a named server that is over the budget', async () => {
    const { first } = await (await dsh().session()).prompt('Mark it resolved in mcp:tracker.')
    expect(first.tools).toContain(CLOSE)
    expect(first.tools).not.toContain('mcp__tracker__dump_manual')
  })

  it('survives an empty query, a template and 100 KB of description', async () => {
    const session = await dsh().session()
    expect(await session.callTool('iris_search', { query: ' ' })).toContain('must not be empty')
    expect(await session.callTool('iris_activate')).toContain('Give capabilityId')
    const found = await session.callTool('iris_search', { query: 'handbook' })
    expect(found).toContain('dump_manual')
    expect(found.length).toBeLessThan(3_000)
    const capabilityIds = ['mcp:tracker/dump_manual', 'mcp:tracker/render_template']
    const { last } = await session.prompt('Go.', callTool('iris_activate', { capabilityIds }))
    expect(last.tools).toContain('mcp__tracker__dump_manual')
  })

  it('limits and filters results, and searches parameters', async () => {
    const session = await dsh().session()
    const ids = async (input) =>
      (await json(session, 'iris_search', input)).results.map((r) => r.id)
    expect(await ids({ query: 'file' })).toHaveLength(5)
    expect(await ids({ query: 'file', limit: 2 })).toHaveLength(2)
    expect(await ids({ query: 'file', kind: 'mcp' })).toContain('mcp:tracker/create_issue')
    expect(await ids({ query: 'file', kind: 'mcp' })).not.toContain('tool:read')
    expect((await ids({ query: 'assignee' }))[0]).toBe('mcp:tracker/create_issue')
  })

  it('names the catalogue’s language when a Chinese query finds little', async () => {
    const session = await dsh().session()
    expect((await json(session, 'iris_search', { query: '提交缺陷' })).hint).toContain('English')
    expect((await json(session, 'iris_search', { query: 'bug' })).hint).toBeUndefined()
  })

  it('finds a native skill, routes it to DSH, and gives it no card', async () => {
    const cwd = await dsh().workspace()
    mkdirSync(join(cwd, '.agents/skills/brew-tea'), { recursive: true })
    const skill = '---\nname: brew-tea\ndescription: Steep leaves properly.\n---\nUse hot water.\n'
    writeFileSync(join(cwd, '.agents/skills/brew-tea/SKILL.md'), skill)
    const session = await dsh().session({ cwd })
    const route = { kind: 'dsh-skill', skillName: 'brew-tea', toolName: 'skill' }
    const { results, first } = await session.prompt(
      'Tea?',
      callTool('iris_search', { query: 'steep leaves' }),
      activate('skill:brew-tea'),
    )
    expect(JSON.parse(results[0]).results[0]).toMatchObject({ id: 'skill:brew-tea', route })
    expect(JSON.parse(results[1])).toMatchObject({ status: 'delegated', route })
    expect(first.system).not.toContain('skill:brew-tea')
  })

  it('lets the user pin and hide by pattern', async () => {
    await set(dsh(), 'pinned', 'MCP:tracker/*_issue, create_goal')
    await set(dsh(), 'hidden', ['todo_*', 'mcp:tracker/close_issue'])
    const tools = await toolsOf(await dsh().session())
    expect(tools).toEqual(expect.arrayContaining([CREATE, 'create_goal', 'update_goal']))
    expect(tools).not.toContain(CLOSE)
    expect(tools).not.toContain('todo_write')
  })

  it('takes a server’s name and its own spelling in the settings, as iris_activate does', async () => {
    await set(dsh(), 'pinned', ['tracker'])
    await set(dsh(), 'hidden', ['dump_man*', 'render_*', 'nothing_*'])
    const session = await dsh().session()
    const served = (await toolsOf(session)).filter((name) => name.startsWith('mcp__'))
    expect(served.toSorted()).toEqual([CLOSE, CREATE])
    const input = { sessionId: session.id }
    expect(await callPlugin(dsh(), 'iris', 'unmatched', input)).toEqual(['nothing_*'])
    const [row] = await callPlugin(dsh(), 'iris', 'search', { ...input, query: CLOSE })
    expect(row.choice).toEqual({ verdict: 'pinned', pattern: 'tracker' })
  })

  it('adds iris_recommend on request, which answers a query once', async () => {
    await set(dsh(), 'legacyInterface', true)
    const session = await dsh().session()
    expect((await json(session, 'iris_recommend', { query: 'file' })).results).toHaveLength(3)
    expect(await json(session, 'iris_recommend', { query: 'File ' })).toEqual({
      deduplicated: true,
      results: [],
    })
  })
})
