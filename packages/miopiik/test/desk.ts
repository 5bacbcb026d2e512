import { globSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { configSchema } from '../src/config.ts'
import { addFact } from '../src/facts/facts.ts'
import { observePrompt, observeTurn } from '../src/ink/observe.ts'
import { Workspace } from '../src/store/workspace.ts'

/** A session's desk in a new workspace. */
export function newDesk(settings = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'quintet-desk-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const config = configSchema.parse(settings)
  return { books: new Workspace(cwd, config.stateRoot).books('session-aaaa'), config }
}

export const beside = (desk, session) => ({ ...desk, books: desk.books.workspace.books(session) })

export function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) })
  onTestFinished(() => vi.useRealTimers())
}

const message = (role, text) => ({ id: role, time: Date.now(), role, text, calls: [] })

/** Has Ink observe one whole turn. */
export async function say(desk, prompt, answer = 'Noted.') {
  const turn = (await desk.books.read('observations')).turn + 1
  const asked = message('user', prompt)
  await observePrompt(desk, turn, asked)
  await observeTurn(desk, turn, [asked, message('assistant', answer)])
  return turn
}

export const fact = (desk, claim, more) =>
  addFact(desk, { claim, provenance: [], conf: 'mid', source: 'ink', scope: 'session', ...more })

/** The content of every file beneath a folder, by its path there. */
export function filesIn(root) {
  const files = globSync('**', { cwd: root }).filter((file) => statSync(join(root, file)).isFile())
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(root, file), 'utf8')]))
}

export const everythingIn = (root) => Object.values(filesIn(root)).join('\n')
