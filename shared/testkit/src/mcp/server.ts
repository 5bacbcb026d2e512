// A stdio MCP server whose tools come from a JSON file. Each answers with its name and arguments.
import { readFileSync, watchFile } from 'node:fs'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import type { McpSpec } from './row.ts'

const [file = ''] = process.argv.slice(2)
const { tools, instructions }: McpSpec = JSON.parse(readFileSync(file, 'utf8'))
const server = new Server(
  { name: 'scripted', version: '1.0.0' },
  { capabilities: { tools: {} }, instructions },
)
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: tools.map((tool) => ({ inputSchema: { type: 'object' }, ...tool })),
}))
server.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
  content: [{ type: 'text', text: `${params.name} ran with ${JSON.stringify(params.arguments)}` }],
}))
await server.connect(new StdioServerTransport())
watchFile(file, { interval: 100, persistent: false }, () => process.exit())
