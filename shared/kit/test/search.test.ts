import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { SearchIndex, tokenize } from '../src/search/index.ts'

function indexOf(texts) {
  const index = new SearchIndex({ title: 3, body: 1 })
  for (const [item, body] of Object.entries(texts)) index.set(item, { title: '', body })
  return index
}
const found = (index, query, accepts) => index.search(query, 10, accepts).map(({ item }) => item)

describe('tokenize', () => {
  it('gives the same terms for any case, width or inflection', () => {
    expect(tokenize('The ＲＵＮＮＩＮＧ tests')).toEqual(tokenize('run test'))
  })

  it('splits identifiers and keeps them whole too', () => {
    expect(tokenize('readFile HTTPServer snake_case')).toEqual(
      expect.arrayContaining(['readfil', 'read', 'file', 'http', 'server', 'snake', 'case']),
    )
  })

  it('cuts Chinese into words and pairs, apart from the English beside it', () => {
    expect(tokenize('查询GitHub仓库')).toEqual(expect.arrayContaining(['查询', 'github', '仓库']))
  })
})

describe('SearchIndex', () => {
  it('ranks a rare word above a common one, and a title above a body', () => {
    const index = indexOf({ common: 'file list', rare: 'zebra list', other: 'file copy' })
    expect(found(index, 'file zebra')[0]).toBe('rare')
    index.set('titled', { title: 'zebra', body: 'list' })
    expect(found(index, 'zebra')).toEqual(['titled', 'rare'])
  })

  it('finds a word with a typo, and Chinese inside a sentence', () => {
    const index = indexOf({ en: 'calendar events', zh: '获取城市的天气预报', none: 'zip' })
    expect(found(index, 'calender')).toEqual(['en'])
    expect(found(index, '明天天气怎么样')).toEqual(['zh'])
    expect(found(index, 'the of')).toEqual([])
  })

  it('fills the limit from the items that are accepted', () => {
    const index = indexOf({ a: 'apple apple', b: 'apple pie' })
    expect(index.search('apple', 1, (item) => item !== 'a')).toMatchObject([{ item: 'b' }])
  })

  it('scores after any changes as a fresh index of the same texts does', () => {
    const text = fc
      .array(fc.constantFrom('apple', 'apply', 'pear', '天气', 'readFile', '42'))
      .map((words) => words.join(' '))
    const change = fc.tuple(fc.constantFrom(...'abcde'), fc.option(text), fc.boolean())
    const scores = (index, query) =>
      Object.fromEntries(index.search(query, 10).map((hit) => [hit.item, hit.score.toFixed(9)]))
    const property = fc.property(fc.array(change), text, (changes, query) => {
      const [index, texts] = [indexOf({}), {}]
      for (const [item, body, searches] of changes) {
        if (body === null) {
          index.delete(item)
          delete texts[item]
        } else {
          index.set(item, { title: '', body })
          texts[item] = body
        }
        if (searches) index.search(query, 1)
      }
      expect(scores(index, query)).toEqual(scores(indexOf(texts), query))
    })
    fc.assert(property, { seed: 12, numRuns: 300 })
  })
})
