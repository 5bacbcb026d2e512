import { Refusal } from '@dsh-quintet/kit/errors'
import { countCharacters } from '@dsh-quintet/kit/text'
import { foldContext } from '../context/context.ts'
import { pendingItems } from '../inbox/inbox.ts'
import { jobSummary } from '../jobs/summary.ts'
import type { SessionLedgers } from '../store/ledgers.ts'
import type { InkSession } from '../store/session.ts'
import type { SessionBriefing } from '../store/session-index.ts'
import { daysSince, localDay, utcDay } from '../text/days.ts'
import { gatheredParts, type Materials, type Parts } from './rules.ts'

export async function materialsOf(ink: InkSession): Promise<Materials> {
  const { ledgers } = ink
  const loops = [...(await ledgers.read('loops')).open.values()]
  return {
    activeLoops: loops.filter(({ status }) => status === 'active'),
    dormant: loops.filter(({ status }) => status !== 'active'),
    running: [...(await ledgers.read('jobs')).open.values()].map(jobSummary),
    drafts: [...(await ledgers.read('drafts')).open.values()],
    inboxPending: await pendingItems(ink),
  }
}

export async function saveBriefing(
  { ledgers, config }: InkSession,
  given: Partial<Parts>,
): Promise<void> {
  const { progress = '', loops = '', running = '', drafts = '', next = '' } = given
  const parts = { progress, loops, running, drafts, next }
  if (!progress && !next) throw new Refusal('invalid', 'A briefing needs progress or next.')
  const length = countCharacters(Object.values(parts).join(''))
  if (length > config.briefingMaxChars) {
    const message = `The briefing has ${length} characters; the limit is ${config.briefingMaxChars}.`
    throw new Refusal('invalid', message)
  }
  const at = Date.now()
  await ledgers.write('briefings', () => [{ day: utcDay(at), at, ...parts }])
}

/** What Mind wrote in any session of the workspace, newest first. */
export async function writtenBriefings({
  workspace,
  session,
}: SessionLedgers): Promise<SessionBriefing[]> {
  await workspace.index.update(session)
  return workspace.index.briefings
}

/** This session, or for a new one the session that was worked in last. */
async function lastWorkedIn(ledgers: SessionLedgers): Promise<SessionLedgers> {
  if ((await ledgers.read('observations')).seq > 0) return ledgers
  const { index } = ledgers.workspace
  await index.catchUp(ledgers.session)
  return ledgers.sibling(index.lastWorkedIn ?? ledgers.session)
}

/** On the first turn of a day, records a hard break if the last day of work left no briefing. */
export async function beginDay(ink: InkSession): Promise<void> {
  const { ledgers } = ink
  const at = Date.now()
  const source = await lastWorkedIn(ledgers)
  const { at: last, recent } = await source.read('observations')
  if (last === undefined || daysSince(last, at) <= 0) return
  await foldContext(ink, 'day')
  const [latest] = await writtenBriefings(ledgers)
  if (latest && localDay(latest.at) >= localDay(last)) return
  const materials = await materialsOf({ ...ink, ledgers: source })
  const parts = gatheredParts(recent, materials, ink.config.briefingMaxChars)
  const day = utcDay(last)
  await ledgers.write('briefings', ({ hardBreak }) =>
    hardBreak && hardBreak.at > last
      ? []
      : [
          { kind: 'auto-materials', day, at, ...parts },
          { kind: 'hard-break', day, detectedDay: utcDay(at), at },
        ],
  )
}
