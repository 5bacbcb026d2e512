/** The records that the user writes on a page. */
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { callPlugin, until } from '@dsh-quintet/testkit'
import { execa } from 'execa'
import * as z from 'zod'
import type { PageKind } from './kinds.ts'
import { inSession, type Place, wishesIn, workbench } from './place.ts'
import { git, PAPER } from './project.ts'

const READ_PAPER = 'Reading'

const source = z.object({ text: z.string(), fingerprint: z.string() })
const facts = z.object({ facts: z.array(z.looseObject({ scope: z.string() })) })
const library = z.object({ items: z.tuple([z.object({ id: z.string() })]) })
const wishView = z.object({
  id: z.string(),
  lease: z.unknown(),
  lines: z.array(z.object({ head: z.string() })),
  merging: z.object({ check: z.string().optional() }).nullish(),
  mergedAt: z.string().nullish(),
})

const ink = (place: Place, name: string, input: object): Promise<unknown> =>
  inSession('miopiik', name, input)(place)

async function checkOf({ dsh, session }: Place): Promise<string> {
  const commands = await callPlugin(dsh, 'genie', 'commands', { folder: session.cwd })
  return z.object({ check: z.string() }).parse(commands).check
}

function setCheck({ dsh, session }: Place, check: string): Promise<unknown> {
  return callPlugin(dsh, 'genie', 'setCommands', { folder: session.cwd, setup: '', check })
}

async function wishOf({ dsh }: Place, id: unknown): Promise<z.output<typeof wishView>> {
  return wishView.parse(await callPlugin(dsh, 'genie', 'wish', { id }))
}

function importPaper(place: Place, title: string): Promise<unknown> {
  const text = `@article{${title}, title = {${title}}, author = {Marsh, Ada}, year = {2020}}`
  return workbench(place, 'import', { path: 'library.bib', text, mode: 'merge' })
}

/** A repository's check, and a paper to take notes on. */
export async function preparePages(place: Place): Promise<void> {
  await setCheck(place, 'true')
  await importPaper(place, READ_PAPER)
}

export const SAVE: PageKind = {
  name: 'save',
  async write(place, mark) {
    const ref = { main: PAPER, file: PAPER }
    const { text, fingerprint } = source.parse(await workbench(place, 'source', ref))
    await workbench(place, 'save', { ...ref, text: `${text}% ${mark}\n`, base: fingerprint })
  },
  read: ({ session }) => readFile(join(session.cwd, PAPER), 'utf8'),
}

export const PAGE_KINDS: PageKind[] = [
  {
    name: 'user rule',
    write: (place, mark) => ink(place, 'addFact', { claim: `Use ${mark}`, scope: 'user' }),
    async read(place) {
      const shown = facts.parse(await ink(place, 'facts', { query: '', limit: 1_000 }))
      return shown.facts.filter(({ scope }) => scope === 'user')
    },
  },
  {
    name: 'forgetting',
    isRemoval: true,
    async write(place, mark) {
      await ink(place, 'addFact', { claim: `The room is ${mark}`, scope: 'workspace' })
      await ink(place, 'forget', { text: mark })
    },
    async read({ dsh, session }, marks) {
      const folders = [join(session.cwd, '.dsh'), join(dsh.home, 'quintet', 'miopiik')]
      const patterns = marks.flatMap((mark) => ['-e', mark])
      const found = await execa('grep', ['-rohF', ...patterns, ...folders], { reject: false })
      // 1 is for no match. A search that failed would otherwise pass for that.
      if (found.exitCode !== 0 && found.exitCode !== 1) throw new Error(found.message)
      return found.stdout
    },
  },
  {
    name: 'check',
    write: async (place, mark) => setCheck(place, `${await checkOf(place)} ${mark}`),
    read: checkOf,
  },
  { name: 'library import', write: importPaper, read: (place) => workbench(place, 'export') },
  {
    name: 'page note',
    async write(place, comment) {
      const [{ id }] = library.parse(await workbench(place, 'library', { query: READ_PAPER })).items
      await workbench(place, 'addPageNote', { id, page: 2, quote: 'Text.', comment })
    },
    read: (place) => workbench(place, 'export'),
  },
]

/** Its mark is the commit's message. It is kept if git has it, and Genie knows that it passed. */
export const MERGE: PageKind = {
  name: 'merge',
  async write(place, message) {
    const wishes = await wishesIn(place)
    const ready = wishes.find(({ state, verdict }) => state === 'local-only' && !verdict)
    if (!ready) throw new Error(`No wish is ready to merge: ${wishes.map(({ state }) => state)}`)
    const { id, lines } = await until('its report to be delivered', async () => {
      const wish = await wishOf(place, ready.id)
      return !wish.lease && wish
    })
    const head = lines[0]?.head
    await callPlugin(place.dsh, 'genie', 'merge', { id, head, method: 'squash', message })
  },
  async read(place) {
    const merged = (await wishesIn(place)).filter(({ verdict }) => verdict === 'merged')
    const wishes = await Promise.all(merged.map(({ id }) => wishOf(place, id)))
    const passed = wishes.filter(({ merging }) => merging?.check === 'passed')
    const log = await git(place.session.cwd, 'log', '--format=%H %s', 'main')
    return log
      .split('\n')
      .filter((line) => passed.some(({ mergedAt }) => line.startsWith(`${mergedAt} `)))
  },
}
