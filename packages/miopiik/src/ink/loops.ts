import { Refusal } from '@dsh-quintet/kit/errors'
import { clip } from '@dsh-quintet/kit/text'
import { LIMITS } from '../limits.ts'
import { isOpen, type Loop, type LoopRecord } from '../records/loops.ts'
import type { Table } from '../records/table.ts'
import { type Books, nextIdOf } from '../store/books.ts'
import { sessionNamed, shortId, survey } from '../store/survey.ts'
import { daysSince, utcDay } from '../text/days.ts'
import { entitiesOf, mentions } from '../text/words.ts'
import type { Desk } from './desk.ts'
import { deliver } from './notes.ts'
import { phrasesFor } from './phrases.ts'

export type LoopDraft = Pick<Loop, 'text' | 'type'> &
  Partial<Pick<Loop, 'pointer' | 'closureCondition'>>
export type ForeignLoop = Loop & { session: string }

export const byLatestTouch = (a: Loop, b: Loop): number => b.lastTouchedAt - a.lastTouchedAt

function requireOpen(loops: Table<Loop>, id: string): Loop {
  const loop = loops.require(id)
  if (isOpen(loop)) return loop
  throw new Refusal('settled', `${id} is already ${loop.status}.`, { id })
}

/** Demotes the least recently touched of the active loops beyond the cap. */
async function enforceCap({ books, config }: Desk): Promise<void> {
  await books.write('loops', (loops) =>
    [...loops.open.values()]
      .filter(({ status }) => status === 'active')
      .reverse()
      .sort(byLatestTouch)
      .slice(config.activeLoopCap)
      .map(({ id }) => ({ op: 'status', loopId: id, status: 'dormant', at: Date.now() })),
  )
}

export async function addLoop(desk: Desk, draft: LoopDraft): Promise<Loop> {
  const { books } = desk
  const { turn, epoch } = await books.read('observations')
  const now = Date.now()
  const loop = {
    ...draft,
    pointer: draft.pointer ?? null,
    closureCondition: draft.closureCondition ?? null,
    status: 'active' as const,
    turn,
    epoch,
    createdAt: now,
    lastTouchedAt: now,
    lastTouchedDay: utcDay(now),
    closedAt: null,
    closedBy: null,
  }
  const id = await books.create(
    'loops',
    (id) => ({ op: 'create', loop: { id, ...loop } }),
    nextIdOf,
  )
  await enforceCap(desk)
  return (await books.read('loops')).require(id)
}

export async function touchLoop(desk: Desk, id: string): Promise<void> {
  const { turn, epoch } = await desk.books.read('observations')
  const at = Date.now()
  await desk.books.write('loops', (loops) => [
    { op: 'touch', loopId: requireOpen(loops, id).id, at, day: utcDay(at), turn, epoch },
  ])
  await enforceCap(desk)
}

export async function settleLoop(
  books: Books,
  id: string,
  { op, by, reason }: { op: 'close' | 'drop'; by: 'mind' | 'user' | 'ink'; reason?: string },
): Promise<void> {
  await books.write('loops', (loops) => [
    { op, loopId: requireOpen(loops, id).id, at: Date.now(), by, reason: reason ?? null },
  ])
}

/** Wakes the sleeping loops whose id, or one of whose entities, the user names. */
export async function reviveLoops(desk: Desk, prompt: string): Promise<void> {
  const said = prompt.slice(0, LIMITS.observation).toLowerCase()
  const words = new Set(said.match(/\w+/g))
  const isNamed = (entity: string): boolean =>
    /^\w+$/.test(entity) ? words.has(entity) : said.includes(entity)
  for (const { id, text, status } of [...(await desk.books.read('loops')).open.values()]) {
    if (status === 'active') continue
    const entities = entitiesOf(text).map((entity) => entity.toLowerCase())
    if (mentions(said, id) || entities.some(isNamed)) await touchLoop(desk, id)
  }
}

export async function ageLoops(desk: Desk): Promise<void> {
  const { books, config } = desk
  const at = Date.now()
  const fading = await books.book('loops').change((loops) => {
    const append: LoopRecord[] = []
    const fading: Loop[] = []
    for (const loop of loops.open.values()) {
      const days = daysSince(loop.lastTouchedAt, at)
      const resting =
        days >= config.dormantAfterDays && loop.status === 'active' ? 'dormant' : loop.status
      const status = days >= config.foldedAfterDays ? 'folded' : resting
      if (status === loop.status || (status !== 'dormant' && status !== 'folded')) continue
      append.push({ op: 'status', loopId: loop.id, status, at })
      if (loop.status === 'active') fading.push(loop)
    }
    return { append, result: fading }
  })
  await enforceCap(desk)
  for (const { id, text } of fading) {
    const inbox = await books.read('inbox')
    if (inbox.items.values().some(({ loopId }) => loopId === id)) continue
    await deliver(desk, {
      kind: 'preview',
      claim: phrasesFor(desk).quiet(id, clip(text, 80)),
      question: phrasesFor(desk).pickUp,
      why: `aging:dormant-${config.dormantAfterDays}d`,
      refs: [id],
      loops: [id],
    })
  }
}

/** A fork holds copies of its parent's loops. Each is listed once, and not if any copy is settled. */
export async function loopsElsewhere({ books }: Desk): Promise<ForeignLoop[]> {
  const sessions = await survey(books.workspace, 'loops')
  const open = new Map<string, ForeignLoop>()
  for (const { session, state } of sessions) {
    for (const loop of session === books.session ? [] : state.open.values()) {
      open.set(`${loop.id} ${loop.createdAt}`, { ...loop, session })
    }
  }
  const isTakenCareOf = ({ id, createdAt }: Loop): boolean =>
    sessions.some(({ session, state }) => {
      const copy = state.items.get(id)
      return copy?.createdAt === createdAt && (session === books.session || !isOpen(copy))
    })
  return [...open.values()].filter((loop) => !isTakenCareOf(loop)).sort(byLatestTouch)
}

/** The desk of the session that holds a loop: the one named, else this one, else the only other. */
export async function deskOfLoop(desk: Desk, id: string, session?: string): Promise<Desk> {
  const { workspace } = desk.books
  if (session) return { ...desk, books: sessionNamed(workspace, session) }
  if ((await desk.books.read('loops')).items.has(id)) return desk
  const holders = (await loopsElsewhere(desk)).filter((loop) => loop.id === id)
  const [only, another] = holders
  if (!another) return only ? { ...desk, books: workspace.books(only.session) } : desk
  const sessions = holders
    .slice(0, 10)
    .map(({ session }) => shortId(session))
    .join(', ')
  const message = `${id} is open in several sessions. Name one: ${sessions}.`
  throw new Refusal('whichSession', message, { id, sessions })
}
