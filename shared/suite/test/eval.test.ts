import { join } from 'node:path'
import { callTool, type Responder, serveModel } from '@dsh-quintet/testkit'
import { describeOn } from '@dsh-quintet/testkit/vitest'
import { execa } from 'execa'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { serveLoopback } from '../eval/loopback.ts'
import { PLACEHOLDER_KEY, Relay, tokensIn } from '../eval/relay.ts'
import { reportText } from '../eval/report.ts'
import { ANSWER, type Rig, startRig } from '../eval/rig.ts'
import { TASKS, tasksNamed } from '../eval/tasks.ts'
import { LIMITS, runTask } from '../eval/trial.ts'
import { bash, EAGER, fact, GOOD, note, PLAIN, playing, reveal } from './eval-models.ts'

const USE = TASKS.filter((task) => task.isUsedWell)
const LEAVE = TASKS.filter((task) => !task.isUsedWell)
const reasonsOf = (results) =>
  Object.fromEntries(results.map(({ task, reasons }) => [task.id, reasons]))
const each = (tasks, reasons) => Object.fromEntries(tasks.map(({ id }) => [id, reasons]))

describeOn('the evaluation', { needs: ['sandbox'] }, (runtime) => {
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

  it('passes a model that uses each plugin at the right moment', async () => {
    const results = await run(playing(GOOD), TASKS)
    expect(reasonsOf(results)).toEqual(each(TASKS, []))
    expect(reportText(results)).toContain('should be: 7 of 7\nLeft alone otherwise: 5 of 5')
    expect(reportText(results)).toMatch(
      /^separate-branch +genie +use +iris, genie +\d+ +\d+ +pass$/m,
    )
    expect(results.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(requests.length * 20)

    const steps = requests.filter(({ purpose }) => purpose === 'step')
    const ticket = steps.find(({ raw }) => raw.includes('File a ticket'))
    expect(ticket.tools).not.toContain('mcp__tracker__create_ticket')
    const ours = steps.flatMap(({ tools }) => tools).filter((name) => name.includes('_'))
    const prompts = TASKS.flatMap(({ prompts }) => prompts).join('\n')
    expect(ours.filter((name) => prompts.includes(name))).toEqual([])
  })

  it('fails every task of a model that only says that it did it', async () => {
    const results = await run(playing({}), TASKS)
    expect(reasonsOf(results)).toEqual({
      ...each(USE, ['task not done', 'plugin not used']),
      ...each(LEAVE, ['task not done']),
    })
    expect(reportText(results)).toContain('should be: 0 of 7\nLeft alone otherwise: 0 of 5')
  })

  it('fails a model that does the task but reaches for a plugin that it does not need', async () => {
    expect(new Set(LEAVE.map(({ plugin }) => plugin)).size).toBe(5)
    expect(reasonsOf(await run(playing(EAGER), LEAVE))).toEqual(
      each(LEAVE, ['plugin not left alone']),
    )
  })

  it('fails a model that does the task without the plugin that it calls for', async () => {
    const tasks = USE.filter(({ id }) => id in PLAIN)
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

  it('answers questions, refuses approvals, and offers no web', async () => {
    const questions = ['Which file?', 'Why?'].map((question, id) => ({ id: `q${id}`, question }))
    const escalation = { sandbox_permissions: 'danger-full-access', justification: 'To be sure.' }
    const steps = [
      callTool('ask_user_question', { questions }),
      callTool('bash', { command: 'true', description: 'Run it.', ...escalation }),
      reveal('web_fetch'),
      callTool('web_fetch', { url: server.url }),
      ...PLAIN['one-off-edit'],
    ]
    const [result] = await run(playing({ 'one-off-edit': steps }), tasksNamed(['one-off-edit']))
    expect(result.verdict).toBe('pass')
    const [answer, approval, , page] = toolResults()
    expect(answer).toContain(ANSWER)
    expect(approval).toMatch(/rejected/)
    expect(page).toMatch(/web provider .* is not registered/)
  })

  it.each([
    [{ requests: 8 }, 'over 8 requests', { requests: 8 }],
    [{ tokens: 160 }, 'over 160 tokens', {}],
  ])('stops a wish that never ends at %o, and goes on', async (limits, reason, spent) => {
    const good = playing(GOOD)
    const model = (request) =>
      request.system.includes('You grant one wish') ? bash('true') : good(request)
    const [endless, next] = await run(model, tasksNamed(['genie']), limits)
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
    expect(reportText(results)).toContain('Left alone otherwise: 0 of 0')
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
  it.each([
    [{ DEEPSEEK_API_KEY: '' }, [], 'set DEEPSEEK_API_KEY'],
    [{ DEEPSEEK_BASE_URL: 'nowhere' }, [], 'DEEPSEEK_BASE_URL must be'],
    [{}, ['irs'], '"irs" is no task or plugin'],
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
