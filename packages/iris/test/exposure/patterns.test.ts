import { expect, it } from 'vitest'
import { matchesOf, matchesOfEntry, rulesBy } from '../../src/exposure/patterns.ts'
import { mcpTool, tool } from './tools.ts'

it.each([
  [['web_*'], [], 'web_search', 'pinned'],
  [['web'], [], 'web_search', undefined],
  [['web.search'], [], 'web_search', undefined],
  [['MCP:GitHub/*'], [], 'mcp__github__fork', 'pinned'],
  [['mcp:github/*'], ['mcp:github/delete_*'], 'mcp__github__delete_repo', 'hidden'],
  [['bash'], ['bash'], 'bash', 'pinned'],
  [['(['], ['*'], 'bash', 'hidden'],
])('pinned %j and hidden %j make %s %s', (pinned, hidden, name, verdict) => {
  const only = tool(name)
  expect(rulesBy({ pinned, hidden }, [only]).get(only)?.verdict).toBe(verdict)
})

const LONG = 'list_all_pull_request_review_comments_for_a_repository_sorted_by'
const OWN = ['files.read', 'files.write', '查询天气', '查询航班', `${LONG}_date`, 'plain']

it.each([
  ['files.read', ['files.read']],
  ['mcp:odd/files.read', ['files.read']],
  ['mcp:odd/files.*', ['files.read', 'files.write']],
  ['mcp:odd/*.write', ['files.write']],
  ['查询天气', ['查询天气']],
  ['mcp__odd__查询航班', ['查询航班']],
  ['mcp:odd/删除*', []],
  [`mcp:odd/${LONG}_date`, [`${LONG}_date`]],
  ['odd/plain', ['plain']],
  ['odd/files.*', ['files.read', 'files.write']],
  ['other/plain', []],
  ['Plain', ['plain']],
  ['tool:plain', []],
  ['MCP:odd', OWN],
  ['mcp:od', []],
  ['Odd', OWN],
  ['od', []],
  ['pl*', ['plain']],
  ['files.*', ['files.read', 'files.write']],
  ['list_all_*', [`${LONG}_date`]],
  ['删除*', []],
])('%s matches %j by the server’s own spelling', (pattern, expected) => {
  const tools = OWN.map((own) => mcpTool('odd', own))
  const wanted = tools.filter((_, index) => expected.includes(OWN[index]))
  expect(matchesOf(pattern, tools)).toEqual(wanted)
  expect(matchesOfEntry(pattern, tools)).toEqual(wanted)
})

it.each([
  ['web_*', ['tool:web_search']],
  ['web_search', ['tool:web_search']],
  ['workflow', ['tool:workflow']],
  ['mcp:*flow', ['mcp:exa/overflow']],
])('a setting %s that matches a full name or id takes in nothing else', (entry, ids) => {
  const served = [
    mcpTool('exa', 'web_search'),
    mcpTool('exa', 'overflow'),
    mcpTool('workflow', 'go'),
  ]
  const tools = [tool('web_search'), tool('workflow'), ...served]
  expect(matchesOfEntry(entry, tools).map(({ id }) => id)).toEqual(ids)
  expect(matchesOf(entry, tools)).toHaveLength(2)
})
