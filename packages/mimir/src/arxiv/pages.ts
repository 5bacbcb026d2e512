import { Refusal } from '@dsh-quintet/kit/errors'
import { clip } from '@dsh-quintet/kit/text'

export interface Pages {
  page_count: number
  pages: { page: number; text: string }[]
  next_page?: number
}

const PAGES_AT_ONCE = 4
const CHARACTERS_PER_PAGE = 9_000

/** The text of a few pages, from page number `first` on. */
export async function pagesOf(pdf: Buffer, first: number): Promise<Pages> {
  // pdf.js is larger than the rest of the plugin, so DSH starts without it.
  const { getDocumentProxy } = await import('unpdf')
  const document = await getDocumentProxy(new Uint8Array(pdf), { verbosity: 0 })
  try {
    const count = document.numPages
    if (first > count) throw new Refusal('invalid', `The paper has only ${count} pages.`)
    const last = Math.min(count, first + PAGES_AT_ONCE - 1)
    const pages: Pages['pages'] = []
    for (let page = first; page <= last; page += 1) {
      const { items } = await (await document.getPage(page)).getTextContent()
      const pieces = items.map((item) =>
        'str' in item ? item.str + (item.hasEOL ? '\n' : '') : '',
      )
      pages.push({ page, text: clip(pieces.join(''), CHARACTERS_PER_PAGE) })
    }
    return { page_count: count, pages, next_page: last < count ? last + 1 : undefined }
  } finally {
    await document.loadingTask.destroy()
  }
}
