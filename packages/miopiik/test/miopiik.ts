import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { callPlugin, callTool, newParts, tarballOf, until } from '@dsh-quintet/testkit'

/** With the compile pass off, unless `config` turns it on. */
export const withConfig = (config, ...rows) => ({
  tarballs: [tarballOf('miopiik')],
  rows: [{ id: 'miopiik-dsh', config: { conversationCompile: false, ...config } }, ...rows],
})

export const rootOf = ({ cwd }) => join(cwd, '.dsh/miopiik')

export function recordsOf(session, log) {
  const text = readFileSync(join(rootOf(session), 'sessions', session.id, `${log}.jsonl`), 'utf8')
  // Whole lines only: a write may have just made the file.
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))
}

export async function json(session, tool, input) {
  const result = await session.callTool(tool, input)
  if (result.startsWith('Error')) throw new Error(result)
  return JSON.parse(result)
}

export const pageOf = (dsh, session) => (name, input) =>
  callPlugin(dsh, 'miopiik', name, { sessionId: session.id, ...input })

export const set = (dsh, key, value) => callPlugin(dsh, 'miopiik', 'settings.edit', { key, value })

export async function resetSettings(dsh) {
  const { sources } = await callPlugin(dsh, 'miopiik', 'settings.read')
  for (const [key, source] of Object.entries(sources)) {
    if (source === 'edited') await callPlugin(dsh, 'miopiik', 'settings.reset', { key })
  }
}

/** What Ink added to the next turn's first request. */
export async function toldWith(session, prompt) {
  const { first } = await session.prompt(prompt)
  return newParts(first)
    .flatMap(({ text }) => (text.startsWith('Ink ') ? text : []))
    .join('\n')
}

export const addLoop = (text) => callTool('ink_loops', { action: 'add', type: 'promise', text })
export const addFact = (claim, more) => callTool('ink_facts', { action: 'add', claim, ...more })
export const bash = (command) => callTool('bash', { command, description: 'Run it.' })
export const report = (claim, evidence) => callTool('ink_report', { claim, conf: 'high', evidence })
export const never = () => new Promise(() => {})

export const contract = (goal, more) => ({
  goal,
  deliverables: 'A file',
  acceptance: 'It exists',
  acceptanceSample: 'out.txt',
  boundary: 'Touch nothing else',
  budget: 'One pass',
  ...more,
})

/** Dispatches a job whose Operator gives `replies`. The goal must be unique on this DSH. */
export function dispatch(dsh, session, order, ...replies) {
  dsh.model.aside(`goal: ${order.goal}`, ...replies)
  return json(session, 'ink_dispatch', order)
}

export function jobIn(dsh, session, state, id = 'J-1') {
  return until(`${id} to be ${state}`, async () => {
    const { jobs } = await pageOf(dsh, session)('board')
    return jobs.find((job) => job.id === id && job.state === state)
  })
}

export const inboxOf = async (dsh, session) => (await pageOf(dsh, session)('board')).inbox
