import { Refusal } from '@dsh-quintet/kit/errors'
import { canHandOff, handOff, resumedAgent, retract, sessionHeader } from '@dsh-quintet/kit/host'
import { LIMITS } from '../limits.ts'
import { DESTINATION_KINDS, type Destination } from '../notes/records.ts'
import { move, openEntry } from '../notes/rules.ts'
import { readExcerpt } from './excerpt.ts'
import type { Plugin } from './plugin.ts'
import { handedNote, hearRequest } from './wording.ts'

type Kind = Destination['kind']

/** Gives notes to other plugins. */
export class HandOffs {
  readonly #plugin: Plugin
  /** A second click, or another tab's, joins the first. */
  readonly #underWay = new Map<string, Promise<Destination>>()

  constructor(plugin: Plugin) {
    this.#plugin = plugin
  }

  async kindsFor(sessionId: string): Promise<Kind[]> {
    const answers = await Promise.all(
      DESTINATION_KINDS.map((kind) => canHandOff(this.#plugin.host, kind, sessionId)),
    )
    return DESTINATION_KINDS.filter((_, index) => answers[index])
  }

  send(sessionId: string, id: string, kind: Kind): Promise<Destination> {
    const key = `${sessionId} ${id}`
    const sending =
      this.#underWay.get(key) ??
      this.#send(sessionId, id, kind).finally(() => this.#underWay.delete(key))
    this.#underWay.set(key, sending)
    return sending
  }

  /** The note ends only once the other plugin has it on disk, so a failure loses nothing. */
  async #send(sessionId: string, id: string, kind: Kind): Promise<Destination> {
    const { host, store } = this.#plugin
    const header = await sessionHeader(host, sessionId)
    const entry = openEntry(await store.read(header), id)
    const excerpt = await readExcerpt(host, entry, LIMITS.defaultRadius)
    const takenAs = await handOff(host, kind, sessionId, handedNote(entry.note, excerpt))
    if (!takenAs) throw new Refusal('noTaker', `No plugin takes a ${kind} in this session.`)
    const destination = { kind, id: takenAs }
    await store.change(header, (situation) => move(situation, id, destination))
    if (entry.isHeard) retract(await resumedAgent(host, sessionId), hearRequest(entry.note, 'en'))
    return destination
  }
}
