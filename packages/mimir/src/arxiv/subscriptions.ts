import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { messageOf, Refusal } from '@dsh-quintet/kit/errors'
import { readJson, withLock, writeJson } from '@dsh-quintet/kit/files'
import { oneLine } from '@dsh-quintet/kit/text'
import * as z from 'zod'
import { LIMITS } from '../limits.ts'
import type { Workspace } from '../workspace.ts'
import type { Arxiv } from './arxiv.ts'
import type { Entry } from './feed.ts'
import { withoutVersion } from './ids.ts'
import { queriesFor } from './query.ts'

const subscriptionSchema = z.looseObject({
  id: z.string(),
  query: z.string(),
  createdAt: z.string(),
  lastCheckedAt: z.string().nullable(),
  seenIds: z.array(z.string()),
  newEntryIds: z.array(z.string()),
  newEntries: z.array(z.looseObject({ id: z.string(), title: z.string() })),
})
export type Subscription = z.infer<typeof subscriptionSchema>

export interface Check {
  id: string
  query: string
  found?: number
  error?: string
}

const PAGE = 100
const SEEN_IDS = 500
const QUERY_CHARACTERS = 200

/** Newest first, down to the oldest paper on a page that an earlier check saw. */
async function sinceLastCheck(
  arxiv: Arxiv,
  { query, seenIds, lastCheckedAt }: Subscription,
  signal: AbortSignal,
): Promise<Entry[]> {
  const seen = new Set(seenIds.map(withoutVersion))
  const entries: Entry[] = []
  while (entries.length < LIMITS.newEntries) {
    const page = await arxiv.newest(query, entries.length, PAGE, signal)
    const last = page.entries.findLastIndex(({ id }) => seen.has(withoutVersion(id)))
    entries.push(...(last < 0 ? page.entries : page.entries.slice(0, last + 1)))
    if (last >= 0 || !lastCheckedAt || entries.length >= page.total) break
  }
  return entries
}

/** The first check only learns what is already there. Gives the number of new papers. */
function absorb(subscription: Subscription, entries: Entry[]): number {
  const seen = new Set(subscription.seenIds.map(withoutVersion))
  const byId = new Map(entries.map((entry) => [withoutVersion(entry.id), { ...entry }]))
  const unseen = [...byId].flatMap(([id, entry]) => (seen.has(id) ? [] : entry))
  const fresh = subscription.lastCheckedAt ? unseen : []
  subscription.seenIds = [...unseen.map(({ id }) => id), ...subscription.seenIds].slice(0, SEEN_IDS)
  subscription.newEntries = [...fresh, ...subscription.newEntries].slice(0, LIMITS.newEntries)
  subscription.newEntryIds = subscription.newEntries.map(({ id }) => id)
  subscription.lastCheckedAt = new Date().toISOString()
  return fresh.length
}

function isNamed({ id, query }: Subscription, name: string): boolean {
  return id === name || query.toLowerCase() === oneLine(name).toLowerCase()
}

/** `arxiv-subscriptions.json` in the research folder. */
export class Subscriptions {
  readonly #file: string

  constructor(workspace: Workspace) {
    this.#file = workspace.path(join(workspace.research, 'arxiv-subscriptions.json'))
  }

  list(): Subscription[] {
    try {
      return readJson(this.#file, z.array(subscriptionSchema).max(LIMITS.subscriptions)) ?? []
    } catch (error) {
      const message = `${this.#file} is damaged, and was left as it is. Mend or move it. ${messageOf(error)}`
      throw new Refusal('damaged', message, { file: this.#file })
    }
  }

  add(typed: string): Promise<Subscription> {
    const query = oneLine(typed)
    if (query.length > QUERY_CHARACTERS) {
      throw new Refusal('invalid', `A query may have ${QUERY_CHARACTERS} characters.`)
    }
    // Refuses one that no check could send.
    queriesFor(query)
    return this.#change((all) => {
      const known = all.find((subscription) => isNamed(subscription, query))
      if (known) return known
      if (all.length >= LIMITS.subscriptions) {
        throw new Refusal('limit', `There are ${all.length} subscriptions. Remove one first.`)
      }
      const unchecked = { lastCheckedAt: null, seenIds: [], newEntryIds: [], newEntries: [] }
      const added = { id: randomUUID(), query, createdAt: new Date().toISOString(), ...unchecked }
      all.push(added)
      return added
    })
  }

  /** Adds one and checks it at once, which marks where "new" begins. */
  async follow(typed: string, arxiv: Arxiv, signal: AbortSignal): Promise<Check> {
    const { id, query } = await this.add(typed)
    const [check] = await this.check(arxiv, signal, (one) => one.id === id)
    return check ?? { id, query }
  }

  /** By its id or its query. */
  remove(name: string): Promise<void> {
    return this.#change((all) => {
      const index = all.findIndex((subscription) => isNamed(subscription, name))
      if (index < 0)
        throw new Refusal('subscription-not-found', `No subscription is "${name}".`, { id: name })
      all.splice(index, 1)
    })
  }

  /** One that fails stays as it was, so its next check covers the same days. */
  async check(
    arxiv: Arxiv,
    signal: AbortSignal,
    isDue = (_: Subscription) => true,
  ): Promise<Check[]> {
    const checks: Check[] = []
    for (const subscription of this.list().filter(isDue)) {
      const { id, query } = subscription
      try {
        const entries = await sinceLastCheck(arxiv, subscription, signal)
        const found = await this.#change((all) => {
          const current = all.find((other) => other.id === id)
          return current ? absorb(current, entries) : 0
        })
        const isCut = entries.length >= LIMITS.newEntries
        const error = isCut ? `Only the newest ${found} were kept. Narrow the query.` : undefined
        checks.push({ id, query, found, error })
      } catch (error) {
        signal.throwIfAborted()
        checks.push({ id, query, error: messageOf(error) })
      }
    }
    return checks
  }

  #change<Result>(change: (all: Subscription[]) => Result): Promise<Result> {
    return withLock(this.#file, async () => {
      const all = this.list()
      const result = change(all)
      writeJson(this.#file, all)
      return result
    })
  }
}
