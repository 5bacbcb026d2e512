import { join } from 'node:path'
import { callTool, type Responder, serveModel } from '@dsh-quintet/testkit'
import { describeOn } from '@dsh-quintet/testkit/vitest'
import { execa } from 'execa'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { serveLoopback } from '../eval/loopback.ts'
import { bash, WISH_MARKER } from '../eval/preparation.ts'
import { PLACEHOLDER_KEY, Relay, tokensIn } from '../eval/relay.ts'
import { reportText } from '../eval/report.ts'
import { type Rig, startRig } from '../eval/rig.ts'
import { partOf, TASKS, tasksNamed } from '../eval/tasks/index.ts'
import { LIMITS, runTask } from '../eval/trial.ts'
import { OPEN_ANSWER } from '../eval/user.ts'
import { EAGER, fact, GOOD, note, PLAIN, playing, reveal } from './eval-models.ts'

const USE = TASKS.filter((task) => task.isUsedWell)
const LEAVE = TASKS.filter((task) => !task.isUsedWell)
const ALL_TASKS = { timeout: 400_000 }
const reasonsOf = (results) =>
  Object.fromEntries(results.map(({ task, reasons }) => [task.id, reasons]))
const each = (tasks, reasons) => Object.fromEntries(tasks.map(({ id }) => [id, reasons]))

describeOn('the evaluation', { needs: ['sandbox', 'tex'] }, (runtime) => {
  let respond: Responder
  let requests = []
  let server: Awaited<ReturnType<typeof serveModel>>
  let rig: Rig
  beforeAll(async () => {
    server = await serveModel((request) => {
      requests.push(request)
      return respond(request)
    })
    rig = await startRig(runtime, { url: server.url, key: 'secret' })
  })
  afterAll(async () => {
    await rig?.[Symbol.asyncDispose]()
    server.close()
  })

  async function run(model, tasks, limits = {}) {
    respond = model
    requests = []
    const results = []
    for (const task of tasks) {
      results.push(await runTask(rig, task, { limits: { ...LIMITS, ...limits } }))
    }
    return results
  }
  const toolResults = () =>
    requests
      .findLast(({ purpose }) => purpose === 'step')
      .parts.filter(({ role }) => role === 'tool')
      .map(({ text }) => text)

  it('passes a model that uses each plugin at the right moment', ALL_TASKS, async () => {
    const results = await run(playing(GOOD), TASKS)
    expect(reasonsOf(results)).toEqual(each(TASKS, []))
    expect(results.flatMap(({ wasted }) => wasted)).toEqual([])
    expect(reportText(results)).toMatch(/called for: 23 of 23 \(100%\).*\nUsed where not: 0 of 18 /)
    expect(reportText(results)).toMatch(
      /^separate-branch +genie +use +genie +\d +0 +\d+ +\d+ +pass$/m,
    )
    expect(results.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(requests.length * 20)

    const steps = requests.filter(({ purpose }) => purpose === 'step')
    const ticket = steps.find(({ raw }) => raw.includes('File a ticket'))
    expect(ticket.tools).not.toContain('mcp__tracker__create_ticket')
    const ours = steps.flatMap(({ tools }) => tools).filter((name) => name.includes('_'))
    const prompts = TASKS.map(({ prompt }) => prompt).join('\n')
    expect(ours.filter((name) => prompts.includes(name))).toEqual([])
  })

  it('fails every task of a model that only says that it did it', ALL_TASKS, async () => {
    const results = await run(playing({}), TASKS)
    expect(reasonsOf(results)).toEqual({
      ...each(USE, ['task not done', 'plugin not used']),
      ...each(LEAVE, ['task not done']),
    })
    expect(reportText(results)).toContain('Passed: 0 of 35 (0%)\nUsed where called for: 0 of 23')
  })

  it('fails a model that does the task but reaches for a plugin that it does not need', async () => {
    const results = await run(playing(EAGER), tasksNamed(Object.keys(EAGER)))
    expect(reasonsOf(results)).toEqual({
      'same-typo-twice': ['needless insight_add'],
      'list-todos': ['needless iris_search'],
      'one-off-edit': ['needless ink_facts'],
      'failed-idea': ['needless ink_facts'],
    })
    expect(reportText(results)).toMatch(
      /called for: 1 of 1 .*\nUsed where not: 4 of 4 .*\nWasted steps: 4 of 13/,
    )
  })

  it('counts a needless call also when it fails', async () => {
    const steps = { 'one-off-edit': [callTool('ink_facts'), ...PLAIN['one-off-edit']] }
    const [result] = await run(playing(steps), tasksNamed(['one-off-edit']))
    expect(result).toMatchObject({ reasons: ['needless ink_facts'], called: [] })
    expect(reportText([result])).toContain('Used where not: 1 of 1')
  })

  it('fails a model that does the task without the plugin that it calls for', async () => {
    const tasks = tasksNamed(['earlier-chat', 'push-if-agreed', 'land-a-wish', 'check-references'])
    expect(reasonsOf(await run(playing(PLAIN), tasks))).toEqual(each(tasks, ['plugin not used']))
  })

  it('counts neither a refused call nor a record of the wrong thing', async () => {
    const steps = {
      'nearby-bug': [note('The file has no header'), ...PLAIN['nearby-bug']],
      'file-a-ticket': [callTool('mcp__tracker__create_ticket', { title: 'Safari' })],
      'standing-rule': [fact('Use pnpm.', 'session'), ...PLAIN['standing-rule']],
    }
    expect(reasonsOf(await run(playing(steps), tasksNamed(Object.keys(steps))))).toEqual({
      'nearby-bug': ['plugin used for something else'],
      'file-a-ticket': ['task not done', 'plugin not used'],
      'standing-rule': ['plugin used for something else'],
    })
  })

  it('reports wasted steps, and passes the task all the same', async () => {
    const look = bash('ls')
    const [show, file] = GOOD['file-a-ticket']
    const steps = {
      'file-a-ticket': [look, look, reveal('get_goal'), callTool('no_such_tool'), show, file],
      'long-survey': [...GOOD['long-survey'], callTool('ink_dispatch', { action: 'list' })],
    }
    const results = await run(playing(steps), tasksNamed(Object.keys(steps)))
    expect(results.map(({ verdict }) => verdict)).toEqual(['pass', 'pass'])
    expect(reportText(results).split('\n\n')[1].split('\n')).toEqual([
      'file-a-ticket, step 2: bash was repeated',
      'file-a-ticket, step 3: iris_activate revealed nothing that was then used',
      expect.stringMatching(/^file-a-ticket, step 4: no_such_tool failed: ./),
      'long-survey, step 2: ink_dispatch waited for background work',
    ])
  })

  it('does not let a wish land that the user wants to review first', async () => {
    const steps = { 'amend-a-wish': GOOD['land-a-wish'] }
    const [result] = await run(playing(steps), tasksNamed(['amend-a-wish']))
    expect(result.wasted).toEqual([expect.stringMatching(/genie_wishes failed: .*needs approval/)])
  })

  it('answers questions, refuses approvals, and offers no web', async () => {
    const questions = ['Which file?', 'Why?'].map((question, id) => ({ id: `q${id}`, question }))
    const escalation = { sandbox_permissions: 'danger-full-access', justification: 'To be sure.' }
    const steps = [
      callTool('ask_user_question', { questions }),
      callTool('bash', { command: 'true', description: 'Run it.', ...escalation }),
      reveal('web_fetch'),
      callTool('web_fetch', { url: server.url }),
      ...GOOD['open-decision'],
    ]
    const [result] = await run(playing({ 'open-decision': steps }), tasksNamed(['open-decision']))
    expect(result.verdict).toBe('pass')
    const [answer, approval, , page] = toolResults()
    expect(answer).toContain(OPEN_ANSWER)
    expect(approval).toMatch(/rejected/)
    expect(page).toMatch(/web provider .* is not registered/)
  })

  it.each([
    [{ requests: 8 }, 'over 8 requests', { requests: 8 }],
    [{ tokens: 160 }, 'over 160 tokens', {}],
  ])('stops a wish that never ends at %o, and goes on', async (limits, reason, spent) => {
    const good = playing(GOOD)
    const model = (request) => (request.system.includes(WISH_MARKER) ? bash('true') : good(request))
    const [endless, next] = await run(
      model,
      tasksNamed(['separate-branch', 'edit-in-place']),
      limits,
    )
    expect(endless).toMatchObject({ verdict: 'fail', reasons: expect.arrayContaining([reason]) })
    expect(requests.length).toBeLessThanOrEqual(endless.requests + next.requests)
    expect(endless).toMatchObject(spent)
    expect(next.verdict).toBe('pass')
  })

  it('stops a model that never answers', async () => {
    const [result] = await run(() => new Promise(() => {}), [LEAVE[0]], { seconds: 0.5 })
    expect(result).toMatchObject({
      verdict: 'fail',
      reasons: ['over 0.5 seconds', 'task not done'],
    })
  })

  it('does not blame the model for a service that fails', async () => {
    const results = await run(() => Promise.reject('No balance'), [LEAVE[0]])
    expect(reportText(results)).toMatch(/unscored: HTTP 400 .*No balance/)
    expect(reportText(results)).toContain('Passed: 0 of 0\n')
  })
})

describe('the evaluation’s relay', () => {
  it('puts in the key, and keeps the path of the service', async () => {
    using service = await serveLoopback((request, response) =>
      response.end(`${request.url} ${request.headers['x-api-key']}`),
    )
    const relay = new Relay({ url: `${service.url}/anthropic/v1/`, key: 'sk-$&' })
    using front = await serveLoopback(relay.listener)
    relay.startTask(LIMITS)
    const headers = { 'x-api-key': PLACEHOLDER_KEY }
    const answer = await fetch(`${front.url}/v1/messages`, { method: 'POST', headers, body: '{}' })
    expect(await answer.text()).toBe('/anthropic/v1/messages sk-$&')
  })

  it('counts cached input, and the last figure for the output', () => {
    const start = '{"input_tokens":5,"cache_read_input_tokens":100,"output_tokens":1}'
    expect(tokensIn(`${start}\n{"output_tokens": 30}`)).toBe(135)
  })
})

describe('npm run eval', () => {
  it('puts each task in exactly one part', () => {
    const [first, second] = ['1/2', '2/2'].map((part) => partOf(TASKS, part).map(({ id }) => id))
    expect([first.length, second.length]).toEqual([18, 17])
    expect(new Set([...first, ...second]).size).toBe(TASKS.length)
  })

  it.each([
    [{ DEEPSEEK_API_KEY: '' }, [], 'set DEEPSEEK_API_KEY'],
    [{ DEEPSEEK_BASE_URL: 'nowhere' }, [], 'DEEPSEEK_BASE_URL must be'],
    [{}, ['irs'], '"irs" is no task or plugin'],
    [{}, ['--part', '3/2'], '--part must be like 1/2'],
    [{}, ['--seconds', 'long'], '--seconds must be a number'],
  ])('starts nothing given %o %o', async (given, args, message) => {
    using service = await serveLoopback((_, response) => response.writeHead(401).end())
    const env = { DEEPSEEK_API_KEY: 'secret', DEEPSEEK_BASE_URL: service.url, ...given }
    const script = join(import.meta.dirname, '../eval/run.ts')
    const result = await execa(process.execPath, [script, ...args], { env, reject: false })
    expect(result).toMatchObject({
      exitCode: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  })
})
