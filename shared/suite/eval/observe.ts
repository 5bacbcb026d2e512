import { callPlugin, type Dsh, type LogEvent, type Session } from '@dsh-quintet/testkit'
import * as z from 'zod'

export interface Call {
  name: string
  /** The arguments, as JSON. */
  input: string
}

const block = z.object({
  type: z.string(),
  id: z.string().optional(),
  name: z.string().default(''),
  arguments: z.string().default(''),
})
const replySchema = z.object({ message: z.object({ content: z.array(block) }) })
const resultSchema = z.object({
  message: z.object({ isError: z.boolean().optional(), source: z.object({ callId: z.string() }) }),
})
const dockSchema = z.object({
  notes: z.array(z.object({ title: z.string(), reason: z.string() })),
})
const factsSchema = z.object({
  facts: z.array(z.object({ claim: z.string(), scope: z.string(), source: z.string() })),
})
const boardSchema = z.object({
  loops: z.array(z.object({ text: z.string() })),
  jobs: z.array(z.object({ id: z.string(), state: z.string() })),
})
const overviewSchema = z.object({
  wishes: z.array(z.object({ id: z.string(), state: z.string(), repo: z.string() })),
})

type Board = z.infer<typeof boardSchema>
type Wishes = z.infer<typeof overviewSchema>['wishes']

/** What DSH logged and the plugins stored. The model's own words are not in it. */
export interface Observed {
  /** Those that succeeded, in the user's sessions. */
  calls: Call[]
  notes: z.infer<typeof dockSchema>['notes']
  facts: z.infer<typeof factsSchema>['facts']
  loops: Board['loops']
  wishes: Wishes
}

function successfulCalls(events: LogEvent[]): Call[] {
  const succeeded = events
    .filter(({ type }) => type === 'tool/result')
    .map(({ data }) => resultSchema.parse(data).message)
    .flatMap(({ isError, source }) => (isError ? [] : source.callId))
  return events
    .filter(({ type }) => type === 'assistant/message')
    .flatMap(({ data }) => replySchema.parse(data).message.content)
    .filter(({ type, id = '' }) => type === 'tool-call' && succeeded.includes(id))
    .map(({ name, arguments: input }) => ({ name, input }))
}

export async function boardOf(dsh: Dsh, { id: sessionId }: Session): Promise<Board> {
  return boardSchema.parse(await callPlugin(dsh, 'miopiik', 'board', { sessionId }))
}

export async function wishesOf(dsh: Dsh, { cwd }: Session): Promise<Wishes> {
  const { wishes } = overviewSchema.parse(await callPlugin(dsh, 'genie', 'overview'))
  return wishes.filter(({ repo }) => repo === cwd)
}

export async function observe(dsh: Dsh, sessions: Session[]): Promise<Observed> {
  const all: Observed = { calls: [], notes: [], facts: [], loops: [], wishes: [] }
  for (const session of sessions) {
    const sessionId = session.id
    const dock = await callPlugin(dsh, 'insight-dock', 'dock', { sessionId })
    const facts = await callPlugin(dsh, 'miopiik', 'facts', { sessionId, query: '', limit: 1_000 })
    all.calls.push(...successfulCalls(await session.events()))
    all.notes.push(...dockSchema.parse(dock).notes)
    all.facts.push(...factsSchema.parse(facts).facts)
    all.loops.push(...(await boardOf(dsh, session)).loops)
    all.wishes = await wishesOf(dsh, session)
  }
  return all
}
