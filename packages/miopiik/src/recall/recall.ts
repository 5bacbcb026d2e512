import { Refusal } from '@dsh-quintet/kit/errors'
import { clip } from '@dsh-quintet/kit/text'
import { LIMITS } from '../limits.ts'
import type { Scope } from '../records/facts.ts'
import type { Books } from '../store/books.ts'
import { readDetail } from '../store/details.ts'
import type { Workspace } from '../store/workspace.ts'
import { utcDay } from '../text/days.ts'
import { mentions, termsOf } from '../text/words.ts'
import type { Entry } from './entries.ts'
import { Library, PASSAGE_LENGTH, type Passage } from './library.ts'
import { rank } from './rank.ts'

export interface Request {
  query?: string
  entity?: string
  loop?: string
  branch?: string
  sinceDay?: number
  scope: Scope
  limit: number
}

export interface Hit
  extends Pick<Entry, 'kind' | 'id' | 'at' | 'text' | 'session' | 'role' | 'scope'> {
  day: number
}

const SNIPPET = 500

const libraries = new WeakMap<Workspace, Library>()

export function dropIndex(workspace: Workspace): void {
  libraries.delete(workspace)
}

function filterFor({ session }: Books, request: Request): (entry: Entry) => boolean {
  const { scope, sinceDay = -Infinity } = request
  const entity = request.entity?.toLowerCase()
  const isUnder = ({ tags, text }: Entry, id: string | undefined): boolean =>
    !id || !!tags?.includes(id) || mentions(text, id)
  return (entry) =>
    (scope === 'workspace' || entry.session === session || entry.scope === 'workspace') &&
    utcDay(entry.at) >= sinceDay &&
    !entry.isGone?.() &&
    isUnder(entry, request.loop) &&
    isUnder(entry, request.branch) &&
    (!entity ||
      [entry.text, ...(entry.tags ?? [])].some((text) => text.toLowerCase().includes(entity)))
}

/** The part of a passage around the first of the words that were asked for. */
function snippetOf({ entry, start }: Passage, words: string[]): string {
  if (entry.text.length <= SNIPPET) return entry.text
  const passage = entry.text.slice(start, start + PASSAGE_LENGTH).toLowerCase()
  const places = words.map((word) => passage.indexOf(word)).filter((place) => place >= 0)
  const from = start + (places.length > 0 ? Math.max(0, Math.min(...places) - SNIPPET / 5) : 0)
  const text = entry.text.slice(from, from + 2 * SNIPPET + 1)
  return clip(from > 0 ? `…${text}` : text, SNIPPET).toWellFormed()
}

/** With no query, the newest that pass the filters. */
export async function recall(books: Books, request: Request): Promise<Hit[]> {
  const { workspace } = books
  const library = libraries.get(workspace) ?? new Library(workspace)
  libraries.set(workspace, library)
  await library.catchUp(request.scope === 'session' ? books.session : undefined)
  const accepts = filterFor(books, request)
  const newest = (): Passage[] =>
    [...library.entries().filter(accepts)]
      .sort((a, b) => b.at - a.at)
      .map((entry) => ({ entry, start: 0 }))
  const words = [...termsOf(`${request.query ?? ''} ${request.entity ?? ''}`)]
  // A fork holds copies of its parent's entries.
  const hits = new Map<string, Hit>()
  for (const passage of request.query ? rank(library, request.query, accepts) : newest()) {
    const { kind, id, at, session, role, scope } = passage.entry
    const text = snippetOf(passage, words)
    const key = `${id} ${at} ${text}`
    if (!hits.has(key) && hits.size === request.limit) break
    if (!hits.has(key) || session === books.session) {
      hits.set(key, { kind, id, at, day: utcDay(at), text, session, role, scope })
    }
  }
  return [...hits.values()]
}

export interface DetailPage {
  hash: string
  text: string
  nextOffset?: number
}

/** A detail of this session or, since a hash names its content, of any other in the workspace. */
export async function readBack(books: Books, hash: string, offset: number): Promise<DetailPage> {
  const { workspace } = books
  for (const session of new Set([books.session, ...workspace.sessionIds()])) {
    const text = await readDetail(workspace.books(session), hash)
    if (text === undefined) continue
    const end = offset + LIMITS.detailPage
    // A page does not end inside a character.
    const cut = /\p{Surrogate}$/u.test(text.slice(end - 2, end)) ? end + 1 : end
    return { hash, text: text.slice(offset, cut), nextOffset: cut < text.length ? cut : undefined }
  }
  throw new Refusal('unknownId', `There is no detail ${hash}.`, { id: hash })
}
