import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { callPlugin, callTool, tarballOf, until } from '@dsh-quintet/testkit'
import { execaSync } from 'execa'
import { expect } from 'vitest'

export const FIVE = ['insight-dock', 'iris', 'miopiik', 'genie', 'mimir']
export const withPlugins = (plugins = FIVE) => ({ tarballs: plugins.map(tarballOf) })

export const bash = (command) => callTool('bash', { command, description: 'Run it.' })
export const COMMIT = bash('echo new > new.txt && git add new.txt && git commit -qm "Add new.txt"')

export const park = (title) =>
  callTool('insight_add', {
    title,
    reason: 'An outage would flood it.',
    why_not_now: 'Dates first.',
  })

export const order = (goal) => ({
  goal,
  deliverables: 'A count',
  acceptance: 'It is a number',
  acceptanceSample: '1',
  boundary: 'Change nothing',
  budget: 'One pass',
})

export const gitIn =
  (cwd) =>
  (...args) =>
    execaSync('git', args, { cwd, env: { GIT_CONFIG_GLOBAL: '/dev/null' } }).stdout

/** A new workspace with one commit. */
export async function repository(dsh) {
  const cwd = await dsh.workspace()
  const git = gitIn(cwd)
  git('init', '-qb', 'main')
  git('config', 'user.name', 'Tester')
  git('config', 'user.email', 'tester@example.org')
  writeFileSync(join(cwd, 'plan.md'), 'Measure the pond.\n')
  git('add', '.')
  git('commit', '-qm', 'Start')
  return cwd
}

export const projectSession = async (dsh) => dsh.session({ cwd: await repository(dsh) })

/** Calls what a plugin's page would call for `session`. */
export const pageOf = (dsh, plugin, session) => (name, input) =>
  callPlugin(dsh, plugin, name, { sessionId: session.id, ...input })

export const endOfWish = (dsh, id) =>
  until(`${id} to end`, async () => {
    const wish = await callPlugin(dsh, 'genie', 'wish', { id })
    return wish.endedAt && !wish.lease && wish
  })

const REVIEWER = 'independent reviewer'
let rounds = 0

/**
 * One turn's work for each of `plugins`, with a wish, a job and a review among it. `replies` are
 * the main agent's; `verify` checks what it was told, and gives the first request of each child.
 */
export function mainPaths(dsh, plugins = FIVE) {
  rounds += 1
  const [wish, goal] = [`Wish number ${rounds}.`, `Job number ${rounds}.`]
  // As in the thread's brief alone: Ink's own model calls may quote the wish.
  const thread = `: Add a file\n\n${wish}`
  const start = dsh.model.requests.length
  dsh.model.aside(thread, COMMIT, 'It is written.')
  dsh.model.aside(`goal: ${goal}`, callTool('ink_report', { claim: 'There is one pond.' }))
  dsh.model.aside(
    REVIEWER,
    callTool('review_verdict', { verdict: 'PASS', issues: [], summary: 'A sound plan.' }),
  )
  const paths = [
    {
      plugin: 'iris',
      call: callTool('iris_activate', { capabilityIds: ['get_goal', 'grant_wish', 'wiki_note'] }),
      told: /"tool:get_goal"/,
    },
    { plugin: 'insight-dock', call: park('Retries never stop'), told: /"id":"i-\d+"/ },
    {
      plugin: 'mimir',
      call: callTool('wiki_note', { action: 'review', scope: 'plan', paths: ['plan.md'] }),
      told: /A sound plan/,
      child: REVIEWER,
    },
    {
      plugin: 'miopiik',
      call: callTool('ink_dispatch', order(goal)),
      told: /There is one pond/,
      child: `goal: ${goal}`,
    },
    {
      plugin: 'genie',
      call: callTool('grant_wish', { title: 'Add a file', wish }),
      told: /Wish W-\d+ "Add a file": Local branch/,
      child: thread,
    },
  ].filter(({ plugin }) => plugins.includes(plugin))

  function verify(request) {
    const text = request.parts.map((part) => part.text).join('\n')
    for (const { told } of paths) expect(text).toMatch(told)
    // With Iris or without: its activation must have shown the one, and it must hide the other.
    expect(request.tools).toContain('get_goal')
    expect(request.tools.includes('web_search')).toBe(!plugins.includes('iris'))
    const firstOf = (marker) =>
      dsh.model
        .marked(marker)
        .find((each) => each.purpose === 'step' && dsh.model.requests.indexOf(each) >= start)
    return Object.fromEntries(
      paths.flatMap(({ plugin, child }) => (child ? [[plugin, firstOf(child)]] : [])),
    )
  }
  return { replies: paths.map(({ call }) => call), verify }
}

/** Takes the main paths in a new session of DSH Web, and waits for the work behind it. */
export async function useOnWeb(dsh, plugins = FIVE) {
  const session = await projectSession(dsh)
  const { replies, verify } = mainPaths(dsh, plugins)
  const { results } = await session.prompt('Do it all.', ...replies)
  expect(results.filter((result) => result.startsWith('Error'))).toEqual([])
  if (plugins.includes('genie')) await endOfWish(dsh, /Granted as (W-\d+)/.exec(results.at(-1))[1])
  if (plugins.includes('miopiik')) {
    await until('the job’s result', async () =>
      JSON.stringify((await pageOf(dsh, 'miopiik', session)('board')).inbox).includes('one pond'),
    )
  }
  await session.idle()
  // The previews in a turn are few, so the model looks at them all.
  const look = plugins.includes('miopiik')
    ? [callTool('ink_inbox', { action: 'list', all: true })]
    : []
  const { last } = await session.prompt('What came of it?', ...look)
  return { session, children: verify(last) }
}
