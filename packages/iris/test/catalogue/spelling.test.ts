import { hash } from 'node:crypto'
import { describe, expect, it, vi } from 'vitest'
import { toolCapability } from '../../src/catalogue/capability.ts'
import { Finder } from '../../src/catalogue/finder.ts'
import { labelOf } from '../../src/catalogue/labels.ts'
import { isOwnSpelling, ownSpellingsIn } from '../../src/catalogue/spelling.ts'
import { LIMITS } from '../../src/limits.ts'
import { mcpTool } from '../exposure/tools.ts'

vi.mock('node:crypto', { spy: true })

const LONG = 'list_all_pull_request_review_comments_for_a_repository_sorted_by'
const OWN = [
  'files.read',
  'files/read',
  '查询天气',
  '查询航班',
  '天气',
  `${LONG}_date`,
  `${LONG}_author`,
]

/** As DSH's MCP client names them. */
const tools = OWN.map((own) => {
  const kept = `mcp__odd__${own}`.replace(/[^\w-]/g, '_').slice(0, 51)
  const name = `${kept}_${hash('sha256', `odd\0${own}`).slice(0, 12)}`
  return toolCapability({ name, description: '' })
})

describe('a name that DSH respelled', () => {
  const finder = new Finder()
  for (const tool of tools) finder.intern(tool)

  it.each(OWN)('%s means its tool alone, with or without the server', (own) => {
    const meant = [tools[OWN.indexOf(own)]]
    for (const text of [own, `mcp:odd/${own}`, `odd/${own}`, `mcp__odd__${own}`]) {
      expect(tools.filter((tool) => isOwnSpelling(tool, text))).toEqual(meant)
      expect(finder.meantBy(text, () => true)).toEqual(meant)
    }
    expect(tools.filter((tool) => isOwnSpelling(tool, `mcp:other/${own}`))).toEqual([])
  })

  it('is listed with its server, and searched for beside other names', () => {
    expect(finder.find('odd', () => true).capabilities).toHaveLength(OWN.length)
    expect(finder.search('查询天气, files.read', 5, () => true)).toEqual([tools[2], tools[0]])
  })

  it('is found inside a text, with no spaces around it', () => {
    const text = `请先用查询航班，再用${LONG}_author和files.read。`
    const found = ownSpellingsIn(text, tools)
    expect(found.map(({ capability }) => capability)).toEqual([tools[3], tools[6], tools[0]])
    expect(found.map(({ start, end }) => text.slice(start, end))).toEqual([OWN[3], OWN[6], OWN[0]])
  })
})

describe('in a long Chinese text', () => {
  const pasted = '根据股票代码获取历史行情'.repeat(1_000)
  const own = '航班动态列表'.repeat(9)
  const cut = mcpTool('odd', own, pasted)

  it('names are found at both ends, with a limited number of hashes', () => {
    vi.mocked(hash).mockClear()
    const found = ownSpellingsIn(`用${own}看${pasted}files.read${pasted}再查询航班`, [
      ...tools,
      cut,
    ])
    expect(found.map(({ capability }) => capability)).toEqual([cut, tools[0], tools[3]])
    expect(vi.mocked(hash).mock.calls.length).toBeLessThanOrEqual(LIMITS.hashedStretches)
  })

  it('a label is given up after a limited number of hashes', () => {
    vi.mocked(hash).mockClear()
    expect(labelOf(cut)).toBe('mcp__odd__…')
    expect(hash).toHaveBeenCalled()
    expect(vi.mocked(hash).mock.calls.length).toBeLessThanOrEqual(2 * LIMITS.nameGuesses)
  })
})
