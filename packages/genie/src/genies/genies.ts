import { randomUUID } from 'node:crypto'
import { Refusal } from '@dsh-quintet/kit/errors'
import { Ledger, type LedgerFormat } from '@dsh-quintet/kit/ledger'
import * as z from 'zod'
import { freeName } from '../wishes/slug.ts'

const COLOURS = 12

const genieSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** From 0 to 11. */
  colour: z.int(),
  folder: z.string(),
  /** Tells repositories apart, where folders would not: one may have several worktrees. */
  gitDir: z.string(),
  /** Its folder is ours, and becomes a repository when that is first needed. */
  isStarter: z.boolean(),
  setup: z.string(),
  check: z.string(),
  /** `provider/model`, or empty for the model of the session that asks. */
  model: z.string(),
  chatId: z.string().nullable(),
})
const recordSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal('put'), genie: genieSchema }),
  z.object({ op: z.literal('delete'), id: z.string() }),
])

export type Genie = z.infer<typeof genieSchema>
export type Place = Pick<Genie, 'folder' | 'gitDir' | 'isStarter'>
type GenieRecord = z.infer<typeof recordSchema>

interface Roster {
  byId: Map<string, Genie>
  hasEverHadOne: boolean
}

const rosterFormat: LedgerFormat<GenieRecord, Roster> = {
  record: recordSchema,
  initial: () => ({ byId: new Map(), hasEverHadOne: false }),
  apply(roster, record) {
    roster.hasEverHadOne = true
    if (record.op === 'put') roster.byId.set(record.genie.id, record.genie)
    else roster.byId.delete(record.id)
  },
}

/** The first colour that the fewest wear. */
function nextColour(genies: Genie[]): number {
  const worn = Array.from(
    { length: COLOURS },
    (_, colour) => genies.filter((genie) => genie.colour === colour).length,
  )
  return worn.indexOf(Math.min(...worn))
}

function newGenie(genies: Genie[], place: Place, repositoryName: string): Genie {
  const isTaken = (name: string): boolean => genies.some((genie) => genie.name === name)
  const name = isTaken('Genie') ? freeName(`Genie ${repositoryName}`, isTaken, ' ') : 'Genie'
  return {
    id: randomUUID(),
    name,
    colour: nextColour(genies),
    ...place,
    setup: '',
    check: '',
    model: '',
    chatId: null,
  }
}

function required({ byId }: Roster, id: string): Genie {
  const genie = byId.get(id)
  if (genie) return genie
  throw new Refusal('unknownGenie', 'That Genie has been deleted.')
}

/** The Genies of one DSH home, one for each repository. */
export class Genies {
  readonly ledger: Ledger<GenieRecord, Roster>
  readonly #onChange: () => void

  constructor(file: string, onChange: () => void = () => {}) {
    this.ledger = new Ledger(file, rosterFormat)
    this.#onChange = onChange
  }

  async all(): Promise<Genie[]> {
    return [...(await this.ledger.read()).state.byId.values()]
  }

  async get(id: string): Promise<Genie> {
    return required((await this.ledger.read()).state, id)
  }

  /** Once only: a first Genie that was deleted is not made again. */
  async addFirst(place: Place): Promise<void> {
    if ((await this.ledger.read()).state.hasEverHadOne) return
    await this.#write(({ hasEverHadOne }) =>
      hasEverHadOne ? [] : [{ op: 'put', genie: newGenie([], place, '') }],
    )
  }

  /** A repository that has a Genie answers with it. */
  async add(place: Place, repositoryName: string): Promise<{ genie: Genie; existed: boolean }> {
    const result = await this.ledger.update(({ byId }) => {
      const genies = [...byId.values()]
      const known = genies.find(({ gitDir }) => gitDir === place.gitDir)
      const genie = known ?? newGenie(genies, place, repositoryName)
      return { append: known ? [] : [{ op: 'put', genie }], result: { genie, existed: !!known } }
    })
    this.#onChange()
    return result
  }

  async change(id: string, changes: Partial<Omit<Genie, 'id'>>): Promise<void> {
    await this.#write((roster) => {
      const genie = { ...required(roster, id), ...changes }
      const rival = roster.byId
        .values()
        .find((other) => other.id !== id && other.gitDir === genie.gitDir)
      if (rival)
        throw new Refusal('hasGenie', `That repository already has ${rival.name}.`, {
          name: rival.name,
        })
      return [{ op: 'put', genie }]
    })
  }

  async delete(id: string): Promise<void> {
    await this.#write((roster) => [{ op: 'delete', id: required(roster, id).id }])
  }

  async #write(decide: (roster: Roster) => GenieRecord[]): Promise<void> {
    await this.ledger.update((roster) => ({ append: decide(roster), result: undefined }))
    this.#onChange()
  }
}
