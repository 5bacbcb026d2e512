import { expect, it } from 'vitest'
import { labelOf, learnNames } from '../../src/catalogue/labels.ts'
import { withNamePart } from '../../src/catalogue/names.ts'
import { mcpTool, tool } from '../exposure/tools.ts'

const LONG = 'list_all_pull_request_review_comments_for_a_repository_sorted_by_date'

it.each([
  ['plain_name', ''],
  ['files.read', ''],
  ['admin.user_groups.list_all', ''],
  ['repos/get-content', ''],
  ['Get Weather', ''],
  ['查询天气', '查询天气预报。'],
  ['查询天气', '按城市名称查询未来三天的天气。'],
  ['获取股票价格', '获取某只股票当前的价格，单位为元。'],
  ['pdf_转换', 'Converts a file. 把文件转换成 PDF。'],
  [LONG, `Call ${LONG} for the newest.`],
])('shows %s as its server spells it', (own, description) => {
  expect(labelOf(mcpTool('odd', own, description))).toBe(`mcp__odd__${own}`)
})

it.each([
  ['查询航班', '…'],
  ['get_航班', 'get…'],
  [LONG, 'list_all_pull_request_review_comments_for…'],
])('shows what is left of %s, until the user has typed it', (own, left) => {
  const respelled = mcpTool('odd', own, '查询天气。')
  expect(labelOf(respelled)).toBe(`mcp__odd__${left}`)
  learnNames(`web_*\nmcp:odd/${own}`, [respelled])
  expect(labelOf(respelled)).toBe(`mcp__odd__${own}`)
})

it.each(['report_202401011200', 'a.b/c'])('shows DSH’s name for %s, and no other', (own) => {
  const served = mcpTool('odd', own)
  expect(labelOf(served)).toBe(served.name)
})

it('gives up on a long name that many words could fill', () => {
  const own = `${'航班'.repeat(15)}表`
  const description = '按照 城市 名称 查询 未来 几天 天气 情况 返回 温度 湿度'
  expect(labelOf(mcpTool('odd', own, description))).toBe('mcp__odd__…')
})

it('finds a half-typed name by that spelling', () => {
  const tools = [mcpTool('odd', 'files.read'), tool('files_remove')]
  expect(withNamePart('files.r', tools)).toEqual([tools[0]])
})
