import { Refusal } from '@dsh-quintet/kit/errors'
import { idOf } from '../../arxiv/ids.ts'
import { Subscriptions } from '../../arxiv/subscriptions.ts'
import { cite } from '../../latex/cite.ts'
import { Sources } from '../../latex/sources.ts'
import { foldersOf, projectOf } from '../../projects/projects.ts'
import { findPaper, paperFrom } from '../../wiki/papers.ts'
import { now } from '../../wiki/wiki.ts'
import type { Visit } from '../plugin.ts'
import { action, type Parameters } from './action.ts'
import { subscriptionRows } from './reading.ts'

/** The file that was named, or else the first one that the project's paper loads. */
async function bibFile(
  { workspace, wiki }: Visit,
  { path, project_id }: Parameters,
): Promise<string> {
  if (path) {
    if (/\.bib$/i.test(path)) return workspace.path(path)
    throw new Refusal('invalid-path', `path must name a .bib file, not ${path}.`)
  }
  const project = projectOf(await wiki.contents(), project_id)
  const { paper } = foldersOf(workspace, project)
  const main = project.entryFile ?? 'main.tex'
  const loaded = new Sources(workspace, paper, main).bibliographies()
  return workspace.path(paper, loaded[0] ?? 'references.bib')
}

export const paperActions = {
  add_paper: action(['arxiv_id', 'title', 'summary'], async (input, { wiki }) => {
    const id = idOf(input.arxiv_id)
    const record = await wiki.put('papers', (contents) => {
      const known = findPaper(contents, id)
      const authors = input.authors ?? known?.authors ?? []
      const url = input.url || known?.url || `https://arxiv.org/abs/${id}`
      const { title, summary } = input
      const paper = paperFrom(contents, { id, title, summary, authors, url, published: '' })
      return { ...paper, notes: input.notes || paper.notes }
    })
    return { table: 'papers', id: record.arxivId, record }
  }),

  set_paper: action(['arxiv_id'], async (input, { wiki }) => {
    const { arxiv_id, notes, tags, relevance_score: score, relevance_reason: reason = '' } = input
    const contents = await wiki.contents()
    const id = findPaper(contents, arxiv_id)?.arxivId ?? arxiv_id
    const projectIds = input.project_ids?.map((project) => projectOf(contents, project).id)
    const rated = score !== undefined && {
      [projectOf(contents, input.project_id).id]: { score, reason, at: now() },
    }
    const record = await wiki.patch('papers', id, ({ relevance }) => ({
      notes,
      tags,
      projectIds,
      relevance: rated ? { ...relevance, ...rated } : undefined,
    }))
    return { table: 'papers', id, record }
  }),

  // From arXiv and not from the wiki, where a model may have typed the record from memory.
  cite: action(['arxiv_id'], async (input, visit) => {
    const file = await bibFile(visit, input)
    const entry = await visit.arxiv.paper(input.arxiv_id, visit.signal)
    const id = idOf(entry.id)
    const { arxivId } = await visit.wiki.put('papers', (contents) => paperFrom(contents, entry))
    const cited = cite(visit.workspace, file, { ...entry, id })
    return {
      table: 'papers',
      id: arxivId,
      title: entry.title,
      ...cited,
      file: visit.workspace.name(file),
    }
  }),

  subscribe: action(['query'], async ({ query }, { workspace, arxiv, signal }) => {
    const { id, error } = await new Subscriptions(workspace).follow(query, arxiv, signal)
    return { table: 'subscriptions', id, error }
  }),

  unsubscribe: action(['id'], async ({ id }, { workspace }) => {
    await new Subscriptions(workspace).remove(id)
    return { table: 'subscriptions', id }
  }),

  check_subscriptions: action([], async (_, { workspace, wiki, arxiv, signal }) => {
    const checks = await new Subscriptions(workspace).check(arxiv, signal)
    const rows = subscriptionRows(workspace, await wiki.contents(), {})
    return {
      subscriptions: rows.map((row) => ({ ...row, ...checks.find(({ id }) => id === row.id) })),
    }
  }),
}
