import type { Handlers } from '@dsh-quintet/kit/contract'
import { Refusal } from '@dsh-quintet/kit/errors'
import { type Check, Subscriptions } from '../../arxiv/subscriptions.ts'
import type { literatureCalls } from '../../contract.ts'
import { bibliographyOf } from '../../latex/cite.ts'
import { LIMITS } from '../../limits.ts'
import { PAGE_SIZE, pageOf } from '../../paging.ts'
import { filterPapers, keptIn, keptPaperOf, listingOf } from '../../wiki/library.ts'
import { citePaper, keepPaper } from '../papers.ts'
import type { Desks } from './desks.ts'

const LISTED_TAGS = 200

function failuresOf(checks: Check[]): string[] {
  return checks.flatMap(({ query, error }) => (error ? `${query}: ${error}` : []))
}

export function literatureHandlers(desks: Desks): Handlers<typeof literatureCalls> {
  const { arxiv, host } = desks.plugin
  const subscriptionsAt = (ref: { workspace: string }): Subscriptions =>
    new Subscriptions(desks.at(ref).workspace)

  return {
    async library({ query, tag, page, ...ref }) {
      const contents = await desks.at(ref).wiki.contents()
      const found = filterPapers(contents, query, tag)
      const uses = Map.groupBy(
        contents.all('papers').flatMap(({ tags }) => tags ?? []),
        String,
      )
      const commonest = [...uses].sort(([, a], [, b]) => b.length - a.length).slice(0, LISTED_TAGS)
      const tags = commonest.map(([name]) => name).sort()
      return { total: found.length, items: pageOf(found, page).map(keptPaperOf), tags }
    },

    async search({ query, page }) {
      const paging = { start: page * PAGE_SIZE, size: PAGE_SIZE, sortBy: 'relevance' } as const
      const { total, entries, isLoosened } = await arxiv.search(query, paging, host.unloading)
      return {
        total: Math.min(total, LIMITS.lastResult),
        items: entries.map(listingOf),
        isLoosened,
      }
    },

    kept: async (ref) => ref.ids.filter(keptIn(await desks.at(ref).wiki.contents())),
    keep: async (ref) => void (await keepPaper(desks.at(ref), ref.id)),

    async annotate({ id, notes, tags, ...ref }) {
      await desks.at(ref).wiki.patch('papers', id, () => ({ notes, tags: [...new Set(tags)] }))
    },

    async cite(ref) {
      const errand = await desks.paperAt(ref)
      return citePaper(errand, ref.id, bibliographyOf(errand.workspace, errand.open()))
    },

    async subscriptions(ref) {
      const isKept = keptIn(await desks.at(ref).wiki.contents())
      return subscriptionsAt(ref)
        .list()
        .map(({ id, query, lastCheckedAt, newEntries }) => {
          const newCount = newEntries.filter((entry) => !isKept(entry.id)).length
          return { id, query, lastCheckedAt, newCount }
        })
    },

    async newEntries({ id, page, ...ref }) {
      const isKept = keptIn(await desks.at(ref).wiki.contents())
      const subscription = subscriptionsAt(ref)
        .list()
        .find((one) => one.id === id)
      if (!subscription) {
        throw new Refusal('subscription-not-found', `No subscription is "${id}".`, { id })
      }
      const waiting = subscription.newEntries.filter((entry) => !isKept(entry.id))
      return { total: waiting.length, items: pageOf(waiting, page).map(listingOf) }
    },

    subscribe: async (ref) =>
      failuresOf([await subscriptionsAt(ref).follow(ref.query, arxiv, host.unloading)]),
    checkSubscriptions: async (ref) =>
      failuresOf(await subscriptionsAt(ref).check(arxiv, host.unloading)),
    unsubscribe: (ref) => subscriptionsAt(ref).remove(ref.id),
  }
}
