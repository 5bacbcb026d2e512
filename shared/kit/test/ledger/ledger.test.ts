import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ledgerPool } from '../../src/ledger/index.ts'
import { add, ledgerAt, line, scratchFile, textsIn } from './counter.ts'

function fileWith(content) {
  const scratch = scratchFile()
  mkdirSync(dirname(scratch.file))
  writeFileSync(scratch.file, content)
  return { ...scratch, ledger: ledgerAt(scratch.file) }
}

function renameOver(file, content) {
  writeFileSync(`${file}~`, content)
  renameSync(`${file}~`, file)
}

describe('reading a ledger', () => {
  it('creates nothing', async () => {
    using scratch = scratchFile()
    expect(await textsIn(ledgerAt(scratch.file))).toEqual([])
    expect(readdirSync(scratch.dir)).toEqual([])
  })

  it.each([
    ['a BOM', `\uFEFF${line(1, 'a')}${line(2, 'b')}`],
    ['CRLF', (line(1, 'a') + line(2, 'b')).replaceAll('\n', '\r\n')],
    ['blank lines', `\n${line(1, 'a')}  \n${line(2, 'b')}\n`],
    ['no final newline', (line(1, 'a') + line(2, 'b')).trim()],
  ])('takes a file saved with %s like a clean one', async (_, content) => {
    using saved = fileWith(content)
    await add(saved.ledger, 'c')
    const { state, unreadable } = await ledgerAt(saved.file).read()
    expect(state.map(({ text }) => text)).toEqual(['a', 'b', 'c'])
    expect(unreadable).toEqual([])
  })

  it('skips damaged lines and gives their numbers', async () => {
    using saved = fileWith(`${line(1)}{"type":"ite\n{"type":"item","id":"two"}\n42\n${line(2)}`)
    const { state, unreadable } = await saved.ledger.read()
    expect(state.map(({ id }) => id)).toEqual([1, 2])
    expect(unreadable).toEqual([2, 3, 4])
  })

  it('keeps a character that spans two chunks of a long file', async () => {
    const text = '见'.repeat(800_000)
    using saved = fileWith(line(1, text))
    expect((await textsIn(saved.ledger))[0] === text).toBe(true)
  })

  it.each([
    ['is renamed over', (file) => renameOver(file, line(1, 'z')), ['z']],
    ['is rewritten longer', (file) => writeFileSync(file, line(1, 'y') + line(2, 'z')), ['y', 'z']],
    ['is emptied', (file) => truncateSync(file), []],
    ['is deleted', (file) => rmSync(file), []],
  ])('starts again when the file %s', async (_, replace, texts) => {
    using saved = fileWith(line(1, 'a'))
    await saved.ledger.read()
    replace(saved.file)
    expect(await textsIn(saved.ledger)).toEqual(texts)
  })

  it('does not call a line damaged once its writer has finished it', async () => {
    using saved = fileWith(line(1).slice(0, 10))
    expect((await saved.ledger.read()).unreadable).toEqual([1])
    appendFileSync(saved.file, line(1).slice(10))
    expect(await saved.ledger.read()).toMatchObject({ state: [{ id: 1 }], unreadable: [] })
  })

  it('refuses a file over the limit without reading it', async () => {
    using saved = fileWith('')
    truncateSync(saved.file, 257 * 2 ** 20)
    await expect(saved.ledger.read()).rejects.toThrow('limit of 256 MiB')
  })
})

describe('updating a ledger', () => {
  const later = '{"type":"later","x":1}\n{"type":"item","id":1,"text":"a","extra":true}\n'

  it('leaves records and fields of a later release on disk, and does not call them damage', async () => {
    using saved = fileWith(later)
    await add(saved.ledger, 'b')
    expect(readFileSync(saved.file, 'utf8')).toBe(later + line(2, 'b'))
    expect((await saved.ledger.read()).unreadable).toEqual([])
  })

  it('writes nothing when the decision throws or holds an invalid record', async () => {
    using saved = fileWith(line(1))
    const refuse = () => {
      throw new Error('no room')
    }
    await expect(saved.ledger.update(refuse)).rejects.toThrow('no room')
    const append = [{ type: 'item', id: 2, text: 'ok' }, { type: 'item' }]
    await expect(saved.ledger.update(() => ({ append }))).rejects.toThrow()
    expect(await add(saved.ledger)).toBe(2)
  })

  it('erases the chosen records and keeps every other byte', async () => {
    const kept = Buffer.concat([Buffer.from(later), Buffer.from([0xff, 0xfe, 0x0a])])
    using saved = fileWith(Buffer.concat([kept, Buffer.from(line(2, 'secret'))]))
    await saved.ledger.update(() => ({ append: [], erase: ({ id }) => id === 2 }))
    expect(readFileSync(saved.file)).toEqual(kept)
    expect(await textsIn(saved.ledger)).toEqual(['a'])
  })
})

describe('a pool of ledgers', () => {
  it('shares one ledger per file, and drops it once idle', async () => {
    const pool = ledgerPool({}, { idleMs: 20 })
    const first = pool('a')
    expect(pool('a')).toBe(first)
    expect(pool('b')).not.toBe(first)
    await expect.poll(() => pool('a'), { interval: 100 }).not.toBe(first)
  })
})
