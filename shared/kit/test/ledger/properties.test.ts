import { appendFileSync, readFileSync, truncateSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { add, ledgerAt, scratchFile, textsIn } from './counter.ts'

const RUNS = { seed: 2026, numRuns: 60 }
const text = fc.string({ unit: 'binary', maxLength: 30 })
const junk = fc.uint8Array({ maxLength: 20 }).map((bytes) => Buffer.from([0x7d, ...bytes]))

describe('any ledger', () => {
  it('gives long-lived and fresh readers the same state, whoever wrote and whatever broke', async () => {
    const step = fc.oneof(
      fc.record({ writer: fc.nat(2), text }),
      fc.record({ reader: fc.nat(2) }),
      fc.record({ junk }),
    )
    const property = fc.asyncProperty(fc.array(step, { maxLength: 20 }), async (steps) => {
      using scratch = scratchFile()
      const ledgers = [0, 1, 2].map(() => ledgerAt(scratch.file))
      const written = ['first']
      await add(ledgers[0], 'first')
      for (const step of steps) {
        if ('junk' in step) appendFileSync(scratch.file, step.junk)
        if ('reader' in step) expect(await textsIn(ledgers[step.reader])).toEqual(written)
        if ('writer' in step) {
          written.push(step.text)
          expect(await add(ledgers[step.writer], step.text)).toBe(written.length)
        }
      }
      const { state, unreadable } = await ledgerAt(scratch.file).read()
      expect(state.map((item) => item.text)).toEqual(written)
      for (const ledger of ledgers) expect(await ledger.read()).toMatchObject({ state, unreadable })
    })
    await fc.assert(property, RUNS)
  })

  it('loses only the torn line when cut at any byte, and rewrites no byte afterwards', async () => {
    const texts = fc.array(text, { minLength: 1, maxLength: 6 })
    const property = fc.asyncProperty(texts, fc.nat(), async (texts, position) => {
      using scratch = scratchFile()
      const writer = ledgerAt(scratch.file)
      for (const text of texts) await add(writer, text)
      const whole = readFileSync(scratch.file)
      const cut = position % whole.length
      truncateSync(scratch.file, cut)
      // A record that lacks only its newline is complete.
      const complete = whole.subarray(0, cut + 1).filter((byte) => byte === 0x0a).length

      await add(ledgerAt(scratch.file), 'after')
      expect(await textsIn(writer)).toEqual([...texts.slice(0, complete), 'after'])
      expect((await writer.read()).unreadable.length).toBeLessThanOrEqual(1)
      expect(readFileSync(scratch.file).subarray(0, cut)).toEqual(whole.subarray(0, cut))
    })
    await fc.assert(property, RUNS)
  })
})
