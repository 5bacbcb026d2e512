import { expect, it } from 'vitest'
import { toolCapability } from '../../src/catalogue/capability.ts'
import { overruleBy } from '../../src/exposure/patterns.ts'

it.each([
  [['web_*'], [], 'web_search', 'pinned'],
  [['web'], [], 'web_search', undefined],
  [['web.search'], [], 'web_search', undefined],
  [['MCP:GitHub/*'], [], 'mcp__github__fork', 'pinned'],
  [['mcp:github/*'], ['mcp:github/delete_*'], 'mcp__github__delete_repo', 'hidden'],
  [['bash'], ['bash'], 'bash', 'pinned'],
  [['(['], ['*'], 'bash', 'hidden'],
])('pinned %j and hidden %j make %s %s', (pinned, hidden, name, verdict) => {
  expect(overruleBy({ pinned, hidden })(toolCapability({ name, description: '' }))).toBe(verdict)
})
