import { Refusal } from '@dsh-quintet/kit/errors'

const PREFIX =
  /^(?:(?:https?:\/\/)?(?:[\w-]+\.)*arxiv\.org\/(?:abs|pdf|html|format|src|e-print)\/|(?:(?:https?:\/\/)?(?:dx\.)?doi\.org\/|doi:\s*)?10\.48550\/arxiv\.|arxiv\s*:?\s*)/
const ID = /^(?:(\d{4}\.\d{4,5})|([a-z][a-z-]+)(?:\.[a-z-]{2,})?(\/\d{7}))(v\d+)?$/

/** The bare id in any of its spellings: with a prefix, as an address or as a DOI. */
export function parseId(text: string): string | undefined {
  const bare = text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/^<|[>.,;]$/g, '')
    .replace('%2f', '/')
    .replace(PREFIX, '')
    .replace(/[?#].*| ?\[[\w.-]+\]$/, '')
    .replace(/(\.pdf)?\/?$/, '')
  const match = ID.exec(bare)
  // arXiv ignores the subject class of an old id, as in math.GT/0309136.
  return match?.slice(1).join('')
}

export function idOf(text: string): string {
  const id = parseId(text)
  if (id) return id
  const message = `"${text}" is not an arXiv id. Give one like 2401.01234 or hep-th/9901001, or its address.`
  throw new Refusal('invalidId', message, { text })
}

export function withoutVersion(id: string): string {
  return id.replace(/v\d+$/, '')
}
