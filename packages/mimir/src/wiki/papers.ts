import type { Entry } from '../arxiv/feed.ts'
import { parseId, withoutVersion } from '../arxiv/ids.ts'
import type { Contents } from './contents.ts'
import type { Row } from './rows.ts'
import { now } from './wiki.ts'

/** The wiki holds a paper once, under the version that it was added with. */
export function findPaper(contents: Contents, given: string): Row<'papers'> | undefined {
  const id = parseId(given) ?? given
  return (
    contents.get('papers', id) ??
    contents.all('papers').find(({ arxivId }) => withoutVersion(arxivId) === withoutVersion(id))
  )
}

/** Keeps the notes, tags and links of a paper that is already there. */
export function paperFrom(contents: Contents, entry: Entry): Row<'papers'> {
  const { id, title, authors, summary, url, published, doi } = entry
  const added = { arxivId: id, notes: '', tags: [], projectIds: [], addedAt: now() }
  const fetched = {
    title,
    authors,
    summary,
    url,
    ...(published && { published }),
    ...(doi && { doi }),
  }
  return { ...(findPaper(contents, id) ?? added), ...fetched }
}
