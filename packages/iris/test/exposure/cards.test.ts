import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { toolCapability } from '../../src/catalogue/capability.ts'
import { configSchema } from '../../src/config.ts'
import { renderCards } from '../../src/exposure/cards.ts'

const DEFAULTS = configSchema.parse({}).cards

function render(descriptions, budget, prefix = 'tool_') {
  const tools = descriptions.map((description, index) =>
    toolCapability({ name: `${prefix}${index}`, description }),
  )
  const unseen = { tools, offers: [], language: 'English', isCode: false }
  return renderCards(unseen, { ...DEFAULTS, ...budget })
}
const cardsIn = (text) => text.split('\n').filter((line) => line.startsWith('- '))

describe('the cards', () => {
  it('are absent when nothing is hidden', () => {
    expect(render([])).toBe('')
  })

  it('drop a description whole once it passes 200 Unicode characters', () => {
    expect(cardsIn(render(['😀'.repeat(200), '😀'.repeat(201)]))).toEqual([
      `- tool:tool_0: ${'😀'.repeat(200)}`,
      '- tool:tool_1',
    ])
  })

  it('stop at eight and name the rest', () => {
    const text = render(Array(10).fill('Does a thing.'))
    expect(cardsIn(text)).toHaveLength(8)
    expect(text).toContain('Others, by name: tool_8, tool_9')
  })

  it('count a large MCP server instead of describing a few of its tools', () => {
    const text = render(Array(30).fill('Does a thing.'), {}, 'mcp__github__t')
    expect(text).toContain('github (30)')
    expect(cardsIn(text)).toEqual([])
  })

  it('keep to any budget and cut no id or description', () => {
    const budget = fc.record({
      maxCards: fc.nat(12),
      descriptionChars: fc.nat(60),
      totalChars: fc.nat(900),
    })
    const lengths = fc.array(fc.nat(80), { maxLength: 40 })
    const property = fc.property(lengths, budget, (lengths, budget) => {
      const descriptions = lengths.map((length) => '字'.repeat(length))
      const text = render(descriptions, budget)
      expect([...text].length).toBeLessThanOrEqual(budget.totalChars)
      expect(cardsIn(text).length).toBeLessThanOrEqual(budget.maxCards)
      for (const card of cardsIn(text)) {
        const [, index, description] = /^- tool:tool_(\d+)(?:: (.+))?$/.exec(card)
        expect([undefined, descriptions[index]]).toContain(description)
      }
    })
    fc.assert(property, { seed: 12 })
  })
})
