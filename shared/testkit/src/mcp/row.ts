import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { PatchRow } from '../launch.ts'

export interface McpSpec {
  tools: { name: string; description: string; inputSchema?: object }[]
  instructions?: string
}

/** Sets what the server of `file` offers. One that is running exits, and DSH reconnects. */
export function writeMcpSpec(file: string, spec: McpSpec): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify(spec))
}

/** Adds a real stdio MCP server. It fails to connect for as long as `file` is missing. */
export function mcpRow(serverName: string, file: string): PatchRow {
  const config = {
    transport: 'stdio',
    serverName,
    command: process.execPath,
    args: [join(import.meta.dirname, 'server.ts'), file],
    reconnect: { initialDelayMs: 200, maxDelayMs: 1_000, maxAttempts: 600 },
  }
  return { insert: [{ id: `mcp-${serverName}`, name: '@deepseek-ai/dsh-mcp-client', config }] }
}
