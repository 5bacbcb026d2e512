import { clip, oneLine } from '@dsh-quintet/kit/text'
import type { LoggedMessage } from '@dsh-quintet/kit/transcript'
import { LIMITS } from '../limits.ts'
import type { Observation } from '../records/observations.ts'
import { saveDetail } from '../store/details.ts'
import { utcDay } from '../text/days.ts'
import { redact } from '../text/secrets.ts'
import { isFarewell } from '../text/words.ts'
import { foldContext, remember } from './context.ts'
import type { Desk } from './desk.ts'
import { expireDrafts } from './drafts.ts'
import { ageLoops, reviveLoops } from './loops.ts'

type Sighting = Pick<Observation, 'kind' | 'text' | 'detailRef'> & { at?: number; turn?: number }

/** Room beyond a cut, so that a secret which straddles it is still recognised. */
const MARGIN = 4_000

function observe({ books }: Desk, sightings: Sighting[]): Promise<Observation[]> {
  return books.write('observations', (standing) =>
    sightings.map(({ at = Date.now(), turn = standing.turn, ...sighting }, index) => {
      const epoch = standing.epoch + (sighting.kind === 'epoch' ? 1 : 0)
      return { seq: standing.seq + 1 + index, at, day: utcDay(at), turn, epoch, ...sighting }
    }),
  )
}

async function utterance(desk: Desk, turn: number, message: LoggedMessage): Promise<Sighting> {
  const { role: kind, time: at } = message
  const start = redact(message.text.slice(0, 2 * LIMITS.observation + MARGIN))
  const text = clip(start, LIMITS.observation)
  if (text === start) return { kind, at, turn, text }
  const about = { kind: 'utterance', refs: [], turn, createdAt: at }
  return {
    kind,
    at,
    turn,
    text,
    detailRef: (await saveDetail(desk.books, message.text, about)).hash,
  }
}

function toolSightings(turn: number, messages: LoggedMessage[]): Sighting[] {
  const names = new Map(messages.flatMap(({ calls }) => calls.map(({ id, name }) => [id, name])))
  return messages.flatMap(({ result, text, time: at }) => {
    const name = result && names.get(result.callId)
    // Our own results would only copy the ledger into itself.
    if (!name || name.startsWith('ink_')) return []
    const start = clip(oneLine(redact(text.slice(0, MARGIN))), LIMITS.toolResult)
    return { kind: 'tool', at, turn, text: `${name}${result.failed ? ' [error]' : ''}: ${start}` }
  })
}

async function rememberSaid(desk: Desk, observations: Observation[]): Promise<void> {
  const said = observations.filter(({ kind }) => kind === 'user' || kind === 'assistant')
  await remember(
    desk,
    said.map(({ kind, text, seq }) => ({ kind, text, refs: [`U-${seq}`] })),
  )
}

/** Recorded as soon as it is sent, so that it survives a crash and can be cited in its own turn. */
export async function observePrompt(
  desk: Desk,
  turn: number,
  prompt: LoggedMessage,
): Promise<void> {
  await rememberSaid(desk, await observe(desk, [await utterance(desk, turn, prompt)]))
}

export async function observeTurn(
  desk: Desk,
  turn: number,
  messages: LoggedMessage[],
): Promise<void> {
  const last = messages.findLast(({ role }) => role === 'assistant')
  const answer = last?.text && last.calls.length === 0 ? [await utterance(desk, turn, last)] : []
  const end = { kind: 'turn-end', turn, text: '', at: messages.at(-1)?.time }
  await rememberSaid(desk, await observe(desk, [...toolSightings(turn, messages), ...answer, end]))

  const farewell = messages.findLast(({ role, text }) => role === 'user' && isFarewell(text))
  if (farewell) {
    const { time: at, text } = farewell
    const quote = oneLine(redact(text.slice(-MARGIN)))
      .slice(-120)
      .toWellFormed()
    await desk.books.write('briefings', () => [
      { kind: 'closing-signal', day: utcDay(at), at, turn, quote },
    ])
    await foldContext(desk, 'closing')
  }
  for (const { role, text } of messages) if (role === 'user') await reviveLoops(desk, text)
  await ageLoops(desk)
  await expireDrafts(desk)
}

export async function observeCompaction(desk: Desk): Promise<void> {
  await observe(desk, [{ kind: 'fold', text: 'Context was compacted' }])
}

export async function advanceEpoch(desk: Desk, note = ''): Promise<number> {
  const [observation] = await observe(desk, [{ kind: 'epoch', text: note }])
  await foldContext(desk, 'epoch')
  return observation?.epoch ?? 0
}
