import { Refusal } from '@dsh-quintet/kit/errors'
import { Subscriptions } from '../../arxiv/subscriptions.ts'
import { macrosOf } from '../../metrics/macros.ts'
import { staleMetrics } from '../../metrics/sources.ts'
import { changedSince } from '../../reviews/reviews.ts'
import type { Contents } from '../../wiki/contents.ts'
import { keptIn } from '../../wiki/library.ts'
import { findPaper } from '../../wiki/papers.ts'
import { type AnyRow, keyOf, TABLES } from '../../wiki/rows.ts'
import { existing } from '../../wiki/wiki.ts'
import type { Workspace } from '../../workspace.ts'
import { fitting } from '../paging.ts'
import type { Visit } from '../plugin.ts'
import { action, type Parameters } from './action.ts'
import { standingEvidence } from './evidence.ts'

const PAGE = 50

type SubscriptionRow = AnyRow & {
  query: string
  newCount: number
  newEntries: { id: string; title: string }[]
}

/** What is true of a row now, and is not stored in it. */
export function remarksOn(
  workspace: Workspace,
  contents: Contents,
  table: string,
  id: string,
): object {
  if (table === 'reviews') {
    const changed = changedSince(workspace, existing(contents, table, id))
    return { stale: changed.length > 0, changedFiles: changed }
  }
  if (table !== 'experiments') return {}
  const experiment = existing(contents, table, id)
  const macros = macrosOf(contents, experiment.projectId).filter(
    ({ experimentId }) => experimentId === id,
  )
  const stale = staleMetrics(workspace, experiment).map(([metric]) => metric)
  return {
    macros: macros.map(({ run, metric }) => `\\metric{${run}}{${metric}}`),
    staleMetrics: stale[0] ? stale : undefined,
  }
}

/** Each with its new papers that are not in the wiki yet. */
export function subscriptionRows(
  workspace: Workspace,
  contents: Contents,
  { offset = 0, limit = 10 }: Parameters,
): SubscriptionRow[] {
  const isKept = keptIn(contents)
  return new Subscriptions(workspace).list().map(({ id, query, lastCheckedAt, newEntries }) => {
    const waiting = newEntries.filter((entry) => !isKept(entry.id))
    const entries = waiting.slice(offset, offset + limit).map(({ id, title }) => ({ id, title }))
    return { id, query, lastCheckedAt, newCount: waiting.length, newEntries: entries }
  })
}

function rowsOf(
  { workspace }: Visit,
  contents: Contents,
  table: NonNullable<Parameters['table']>,
): AnyRow[] {
  if (table === 'subscriptions') return subscriptionRows(workspace, contents, {})
  return table === 'evidence' ? standingEvidence(contents) : contents.all(table)
}

function pageOf<Item>(
  items: Item[],
  { offset = 0, limit = PAGE }: Parameters,
  show: (item: Item) => AnyRow,
): { shown: AnyRow[]; next_offset?: number } {
  const shown = fitting(items.slice(offset, offset + limit).map(show))
  const next = offset + shown.length
  return { shown, next_offset: next < items.length ? next : undefined }
}

export const readingActions = {
  list: action([], async (input, visit) => {
    const { table, status, project_id } = input
    const contents = await visit.wiki.contents()
    if (!table) {
      const counted = TABLES.filter((name, index) => index < 5 || contents.all(name)[0])
      return {
        counts: Object.fromEntries(counted.map((name) => [name, contents.all(name).length])),
      }
    }
    const rows = rowsOf(visit, contents, table).filter(
      (row) =>
        (!status || row.status === status) &&
        (!project_id || [row.projectId, row.projectIds].flat().includes(project_id)),
    )
    const { shown, next_offset } = pageOf(rows, input, (row) => ({
      ...row,
      ...remarksOn(visit.workspace, contents, table, keyOf(table, row)),
    }))
    const records = Object.fromEntries(shown.map((row) => [keyOf(table, row), row]))
    return { table, records, total: rows.length, next_offset }
  }),

  get: action(['table', 'id'], async (input, visit) => {
    const { table, id } = input
    const contents = await visit.wiki.contents()
    const rows =
      table === 'subscriptions'
        ? subscriptionRows(visit.workspace, contents, { limit: PAGE, ...input })
        : rowsOf(visit, contents, table)
    const row = table === 'papers' ? findPaper(contents, id) : rows.find((row) => row.id === id)
    if (!row)
      throw new Refusal('notFound', `The table ${table} has no ${id}. List it to see the ids.`)
    const record = { ...row, ...remarksOn(visit.workspace, contents, table, id) }
    return { table, id: keyOf(table, row), record }
  }),

  search: action(['query'], async ({ query, table, offset = 0, limit = 10 }, { wiki }) => {
    const matches = (await wiki.contents()).search(query, offset + limit + 1, table)
    const { shown, next_offset } = pageOf(matches, { offset, limit }, ({ table, row }) => ({
      table,
      id: keyOf(table, row),
      record: row,
    }))
    return { results: shown, next_offset }
  }),
}
