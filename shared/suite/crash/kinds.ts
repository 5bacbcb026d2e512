import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { callPlugin, type Dsh, type Session } from '@dsh-quintet/testkit'
import * as z from 'zod'

export interface Place {
  dsh: Dsh
  session: Session
}

export interface ToolCall {
  name: string
  input: object
}

interface Readable {
  name: string
  /** What the user is shown of this kind, as text that holds each record's mark. */
  read(place: Place): Promise<unknown>
}

/** Written by the model. */
export interface ToolKind extends Readable {
  call(mark: string): ToolCall
  /** Matches the result that says that the record is kept. */
  receipt: RegExp
}

/** Written by the page. It is acknowledged if `write` resolves. */
export interface PageKind extends Readable {
  write(place: Place, mark: string): Promise<unknown>
}

export const PAPER = 'main.tex'

const inSession =
  (plugin: string, name: string, input: object = {}) =>
  ({ dsh, session }: Place): Promise<unknown> =>
    callPlugin(dsh, plugin, name, { sessionId: session.id, ...input })

async function workbench(place: Place, name: string, input: object = {}): Promise<unknown> {
  await inSession('mimir', 'workspaces')(place)
  return callPlugin(place.dsh, 'mimir', name, { workspace: place.session.cwd, ...input })
}

async function boardPart(place: Place, part: 'loops' | 'jobs'): Promise<unknown> {
  return z.looseObject({}).parse(await inSession('miopiik', 'board')(place))[part]
}

const stated = z.array(z.looseObject({ state: z.string() }))

export async function jobsIn(place: Place): Promise<z.output<typeof stated>> {
  return stated.parse(await boardPart(place, 'jobs'))
}

export async function wishesIn({ dsh, session }: Place): Promise<z.output<typeof stated>> {
  const { wishes } = z.object({ wishes: stated }).parse(await callPlugin(dsh, 'genie', 'overview'))
  return wishes.filter(({ repo }) => repo === session.cwd)
}

export const TOOL_KINDS: ToolKind[] = [
  {
    name: 'note',
    call: (mark) => ({
      name: 'insight_add',
      input: { title: mark, reason: 'It matters.', why_not_now: 'It can wait.' },
    }),
    receipt: /"status":"active"/,
    read: inSession('insight-dock', 'dock'),
  },
  {
    name: 'fact',
    call: (mark) => ({ name: 'ink_facts', input: { action: 'add', claim: mark } }),
    receipt: /^\{"fact":/,
    read: inSession('miopiik', 'facts', { query: '', limit: 1_000 }),
  },
  {
    name: 'loop',
    call: (mark) => ({ name: 'ink_loops', input: { action: 'add', type: 'promise', text: mark } }),
    receipt: /^\{"loop":/,
    read: (place) => boardPart(place, 'loops'),
  },
  {
    name: 'job',
    call: (mark) => ({
      name: 'ink_dispatch',
      input: {
        goal: mark,
        deliverables: 'A file',
        acceptance: 'It exists',
        acceptanceSample: 'out.txt',
        boundary: 'Touch nothing else',
        budget: 'One pass',
      },
    }),
    receipt: /"jobId":/,
    read: jobsIn,
  },
  {
    name: 'wish',
    call: (mark) => ({ name: 'grant_wish', input: { title: mark, wish: 'Add a file.' } }),
    receipt: /^Granted as/,
    read: wishesIn,
  },
  {
    name: 'wiki row',
    call: (mark) => ({ name: 'wiki_note', input: { action: 'add_claim', text: mark } }),
    receipt: /^\{"ok":true/,
    read: (place) => workbench(place, 'export'),
  },
]

const source = z.object({ text: z.string(), fingerprint: z.string() })

export const PAGE_KINDS: PageKind[] = [
  {
    name: 'save',
    async write(place, mark) {
      const ref = { main: PAPER, file: PAPER }
      const { text, fingerprint } = source.parse(await workbench(place, 'source', ref))
      await workbench(place, 'save', { ...ref, text: `${text}% ${mark}\n`, base: fingerprint })
    },
    read: ({ session }) => readFile(join(session.cwd, PAPER), 'utf8'),
  },
]

/** DSH's own tools that Iris hides, no two of which are revealed together. */
export const HIDDEN_TOOLS = ['web_fetch', 'workflow', 'schedule_list', 'get_goal', 'read_image']

/** Its mark is the tool's name. A reveal with a warning is not kept. */
export const REVEAL: ToolKind = {
  name: 'reveal',
  call: (tool) => ({ name: 'iris_activate', input: { capabilityId: tool } }),
  receipt: /^(?!.*"warning").*"capability-ready"/s,
  async read(place) {
    const found = HIDDEN_TOOLS.map((query) => inSession('iris', 'search', { query })(place))
    return (await Promise.all(found))
      .flatMap((tools) => stated.parse(tools))
      .filter(({ state }) => state === 'visible' || state === 'staged')
      .map(({ name }) => name)
  },
}

/** The whole workload of bare DSH. */
export const PLAIN_FILE: ToolKind = {
  name: 'file',
  call: (mark) => ({
    name: 'write',
    input: { file_path: `${mark}.txt`, content: mark.repeat(500) },
  }),
  receipt: /Created/,
  read: ({ session }) => readdir(session.cwd),
}
