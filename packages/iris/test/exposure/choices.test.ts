import { expect, it } from 'vitest'
import { unmatched, withChoice } from '../../src/exposure/choices.ts'
import { mcpTool, tool } from './tools.ts'

const READ = mcpTool('odd', 'files.read')
const BASH = tool('bash')
const TOOLS = [READ, mcpTool('odd', 'plain'), BASH]

it('replaces every spelling of the tool, and keeps the patterns', () => {
  const patterns = {
    pinned: ['web_*'],
    hidden: ['files.read', READ.name, 'mcp:odd', 'odd', 'bash'],
  }
  const pinned = withChoice(patterns, TOOLS, READ, 'pinned')
  expect(pinned).toEqual({ pinned: ['web_*', READ.id], hidden: ['mcp:odd', 'odd', 'bash'] })
  expect(withChoice(pinned, TOOLS, READ, 'pinned')).toEqual(pinned)
  expect(withChoice(pinned, TOOLS, READ, undefined).pinned).toEqual(['web_*'])
})

it.each(['get', 'fetch'])('keeps the entry for a server whose only tool is %s', (own) => {
  const only = mcpTool('fetch', own)
  expect(withChoice({ pinned: [], hidden: ['fetch'] }, [only], only, 'pinned')).toEqual({
    pinned: [only.id],
    hidden: ['fetch'],
  })
})

it('refuses a choice that a longer pattern would overrule', () => {
  const patterns = { pinned: ['tool:bash*'], hidden: [] }
  expect(() => withChoice(patterns, TOOLS, BASH, 'hidden')).toThrow('tool:bash*')
})

it('finds the patterns that match nothing', () => {
  const patterns = {
    pinned: ['files.read', 'odd', 'pl*', 'mcp:od/*'],
    hidden: ['ba*', 'bsh', 'mcp:od/*'],
  }
  expect(unmatched(patterns, TOOLS)).toEqual(['mcp:od/*', 'bsh'])
})
