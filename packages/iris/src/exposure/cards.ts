import { countCharacters, oneLine } from '@dsh-quintet/kit/text'
import { type Capability, toolsByServer } from '../catalogue/capability.ts'
import type { CatalogueLanguage } from '../catalogue/language.ts'
import type { Config } from '../config.ts'
import type { Offer } from '../providers/spec.ts'
import { STOCK } from './stock.ts'

export interface Unseen {
  tools: Capability[]
  offers: Offer[]
  language: CatalogueLanguage
  isCode: boolean
}

function heading({ language, isCode }: Unseen): string {
  const route = isCode
    ? 'A program cannot call a tool that its SDK lacks, and each activation resends the SDK: ' +
      'first pass all the ids that the task needs to one iris_activate, then call them in the next program.'
    : 'Pass the ids that you need to one iris_activate, then call those tools as usual.'
  return (
    'More tools exist than you are shown. Before you give up or work around a missing one, ' +
    `look below or use iris_search, in ${language} like their descriptions. ${route}`
  )
}

/** `github (26)`, for each MCP server. */
export function serverCounts(tools: Capability[]): string[] {
  return Array.from(toolsByServer(tools), ([server, names]) => `${server} (${names.length})`)
}

/** As many whole items as fit into `room` characters, and the number of the rest. */
export function listLine(label: string, items: string[], room: number): string {
  const line = (count: number): string => {
    const rest = count < items.length ? [`${items.length - count} more`] : []
    return `${label}: ${[...items.slice(0, count), ...rest].join(', ')}`
  }
  let count = Math.min(items.length, Math.floor(room / 3))
  while (count > 0 && countCharacters(line(count)) > room) count -= 1
  return count > 0 ? line(count) : ''
}

/** Writes the `iris:capabilities` section. A description fits whole or is left out. */
export function renderCards(unseen: Unseen, budget: Config['cards']): string {
  const { tools, offers } = unseen
  if (tools.length + offers.length === 0) return ''
  const lines: string[] = []
  let room = budget.totalChars
  let cards = 0

  function add(line: string): boolean {
    if (!line || countCharacters(line) > room) return false
    lines.push(line)
    room -= countCharacters(line) + 1
    return true
  }
  function addCard({ id, description }: Capability, whenToUse = ''): boolean {
    const [what, when] = [description, whenToUse]
      .map(oneLine)
      .map((text) => (countCharacters(text) <= budget.descriptionChars ? text : ''))
    const forms = [[what, when && `Use when: ${when}`], [what], []].map((fields) => {
      const text = fields.filter(Boolean).join(' ')
      return text ? `- ${id}: ${text}` : `- ${id}`
    })
    const isAdded = cards < budget.maxCards && forms.some(add)
    if (isAdded) cards += 1
    return isAdded
  }

  if (!add(heading(unseen))) return ''
  const mcp = tools.filter((tool) => tool.mcp)
  const builtIn = tools.filter(({ name }) => STOCK.has(name)).map(({ name }) => name)
  add(listLine('Built in, by name', builtIn, room / 3))
  // Half of the room at most, so that many servers cannot crowd out the providers.
  const share = offers.length > 0 ? room / 2 : room
  add(listLine('MCP servers (tools)', serverCounts(mcp), share))

  const plain = tools.filter((tool) => !tool.mcp && !STOCK.has(tool.name))
  const uncarded = [
    ...offers.flatMap(({ capability, whenToUse }) =>
      addCard(capability, whenToUse) ? [] : capability,
    ),
    ...plain.filter((tool) => !addCard(tool)),
  ].map(({ name }) => name)
  add(listLine('Others, by name', uncarded, room))
  // A few cards out of many MCP tools would only mislead.
  if (cards + mcp.length <= budget.maxCards) for (const tool of mcp) addCard(tool)
  return lines.join('\n')
}
