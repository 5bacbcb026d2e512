import type { McpSpec } from '@dsh-quintet/testkit'

const text = { type: 'string' }
const SUBJECTS = ['ticket', 'milestone', 'label', 'sprint', 'comment', 'board']
const PARAMETERS = {
  create: { title: text, description: text },
  get: { id: text },
  list: { query: text },
  update: { id: text, title: text, description: text },
  delete: { id: text },
}

/** An MCP server with more tools than Iris has cards for. */
export const TRACKER: McpSpec = {
  tools: SUBJECTS.flatMap((subject) =>
    Object.entries(PARAMETERS).map(([verb, properties]) => ({
      name: `${verb}_${subject}`,
      description: `Team issue tracker: ${verb} ${verb === 'list' ? `${subject}s` : `a ${subject}`}.`,
      inputSchema: { type: 'object', properties },
    })),
  ),
}
