import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { renderBlock } from '../src/prompt/block.ts'
import { clip, countCharacters } from '../src/text.ts'

const text = fc.string({ unit: 'binary', maxLength: 40 })

describe('clip', () => {
  it('stays within the limit and never splits a character', () => {
    const property = fc.property(text, fc.integer({ min: 1, max: 40 }), (text, limit) => {
      const clipped = clip(text, limit)
      expect(countCharacters(clipped)).toBe(Math.min(limit, [...text].length))
      expect(clipped.isWellFormed()).toBe(true)
    })
    fc.assert(property, { seed: 2026 })
  })
})

describe('a prompt block', () => {
  const block = (items, budget) =>
    renderBlock({ heading: 'Notes', items, budget, omitted: (count) => `+${count}` })

  it('is empty without items', () => {
    expect(block([], 100)).toBe('')
  })

  it('drops the items of lowest priority, keeps the order and counts the rest', () => {
    const items = [2, 1, 3].map((priority) => ({ text: `item ${priority}`, priority }))
    expect(block(items, 26)).toBe('Notes\nitem 2\nitem 1\nitem 3')
    expect(block(items, 25)).toBe('Notes\nitem 2\nitem 3\n+1')
  })

  it('never exceeds its budget or cuts an item', () => {
    const item = fc.record({ text: text.filter((t) => !t.includes('\n')), priority: fc.nat() })
    const property = fc.property(
      fc.array(item),
      fc.integer({ min: 9, max: 200 }),
      (items, budget) => {
        const rendered = block(items, budget)
        expect(countCharacters(rendered)).toBeLessThanOrEqual(budget)
        for (const line of rendered.split('\n').slice(1, -1)) {
          expect(items.map((item) => item.text)).toContain(line)
        }
      },
    )
    fc.assert(property, { seed: 2026 })
  })
})
