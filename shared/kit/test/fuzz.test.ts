import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { fuzz, soup } from '@dsh-quintet/testkit/fuzz'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { tokenize } from '../src/search/tokenize.ts'
import { add, ledgerAt, line, scratchFile, textsIn } from './ledger/counter.ts'

it('a ledger keeps its sound lines among any damage, and takes another', async () => {
  using scratch = scratchFile()
  mkdirSync(dirname(scratch.file))
  const damage = fc.oneof(
    fc.uint8Array(),
    soup(['{', '}', '[', '"type":', '"item"', '"id":', '1', ',', 'null']).map(Buffer.from),
  )
  const check = async (gaps) => {
    const texts = gaps.slice(1).map((_, index) => `记录 ${index}`)
    const lines = ['', ...texts.map((text, index) => `\n${line(index, text)}`)]
    const bytes = Buffer.concat(gaps.flatMap((gap, index) => [Buffer.from(lines[index]), gap]))
    writeFileSync(scratch.file, bytes)
    await add(ledgerAt(scratch.file), 'last')
    expect(await textsIn(ledgerAt(scratch.file))).toEqual([...texts, 'last'])
    expect(readFileSync(scratch.file).subarray(0, bytes.length).equals(bytes)).toBe(true)
  }
  await fuzz(fc.array(damage, { minLength: 1, maxLength: 5 }), check, 100)
})

it('the tokenizer gives short, whole terms, and finds a word among any text', () =>
  fuzz(
    soup(['readFile', 'HTTP', '64', 'İ', 'ß', 'ﷺ', '𠀀', 'の', '\u0301', '-', 'the']),
    (text) => {
      const terms = tokenize(`${text} pond ${text}`)
      expect(terms).toContain('pond')
      expect(terms.filter((term) => !/^\S{1,400}$/.test(term) || !term.isWellFormed())).toEqual([])
    },
  ))
