import { describe, expect, it } from 'vitest'
import { toolCapability } from '../../src/catalogue/capability.ts'
import { Finder } from '../../src/catalogue/finder.ts'

const all = () => true

function finderOf(tools) {
  const finder = new Finder()
  for (const [name, description] of Object.entries(tools)) {
    finder.intern(toolCapability({ name, description }))
  }
  return finder
}
const names = (capabilities) => capabilities.map(({ name }) => name)

describe('Finder', () => {
  const finder = finderOf({
    search_search: 'Search, search and search again: get tickets.',
    search: 'Unrelated words.',
    mcp__rail__get_tickets: 'Lists fares.',
    'mcp__air__get-tickets': 'Lists seats.',
    mcp__odd__files_read_8da9766686a6: 'Opens one.',
    mcp__odd__search: 'Shares a name.',
    about: 'Its name is a stop word.',
  })

  it.each([
    ['search', 'search'],
    ['tool:search', 'search'],
    ['about', 'about'],
    ['files.read', 'mcp__odd__files_read_8da9766686a6'],
    ['mcp:air/get-tickets', 'mcp__air__get-tickets'],
    ['MCP__RAIL__GET_TICKETS', 'mcp__rail__get_tickets'],
    ['get_tickets', 'mcp__rail__get_tickets'],
    ['get-tickets', 'mcp__air__get-tickets'],
  ])('puts the exact name %s first', (query, name) => {
    expect(finder.search(query, 5, all)[0].name).toBe(name)
  })

  it('answers an unknown id with the nearest ones', () => {
    expect(names(finder.nearest('mcp:rail/get_tikets', all))[0]).toBe('mcp__rail__get_tickets')
  })

  it('holds equal capabilities once, and forgets those that are no longer in use', () => {
    const finder = finderOf({ keep: 'Shared word.', drop: 'Shared word.' })
    const keep = finder.intern(toolCapability({ name: 'keep', description: 'Shared word.' }))
    expect(finder.search('shared', 5, all)).toHaveLength(2)
    finder.retain((capability) => capability === keep)
    expect(names(finder.search('shared', 5, all))).toEqual(['keep'])
    expect(finder.search('drop', 5, all)).toEqual([])
  })
})
