import { once } from 'node:events'
import { createServer } from 'node:http'

const xml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

export const paper = (number, fields = {}) => ({
  id: `2601.${String(number).padStart(5, '0')}v1`,
  title: `Ponds, part ${number}`,
  authors: ['Ada Okoro'],
  ...fields,
})

export function feedOf(papers, total = papers.length) {
  const entries = papers.map(
    ({
      id,
      title,
      authors,
    }) => `<entry><id>http://arxiv.org/abs/${id}</id><title>${xml(title)}</title>
      <summary>  Water\n rises.</summary><published>2026-01-05T00:00:00Z</published><arxiv:primary_category term="cs.LG"/>
      ${authors.map((name) => `<author><name>${xml(name)}</name></author>`).join('')}</entry>`,
  )
  return `<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom" xmlns:arxiv="http://arxiv.org/schemas/atom"
    xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/"><opensearch:totalResults>${total}</opensearch:totalResults>${entries.join('')}</feed>`
}

/** A loopback arXiv that serves `papers`, after any `[status, body]` in `answers`. */
export async function serveArxiv(papers = []) {
  const arxiv = { papers, answers: [], requests: [], url: '' }
  const server = createServer((request, response) => {
    const query = Object.fromEntries(new URL(request.url, arxiv.url).searchParams)
    arxiv.requests.push({ ...query, path: request.url })
    const found = arxiv.papers.filter(({ id }) => id.startsWith(query.id_list ?? ''))
    const page = found.slice(Number(query.start ?? 0)).slice(0, Number(query.max_results ?? 10))
    const [status, body] = arxiv.answers.shift() ?? [200, feedOf(page, found.length)]
    response.writeHead(status).end(body)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  arxiv.url = `http://127.0.0.1:${server.address().port}`
  return arxiv
}
