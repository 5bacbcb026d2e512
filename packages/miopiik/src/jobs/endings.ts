import { clip } from '@dsh-quintet/kit/text'
import { invalidateFact, validFacts } from '../facts/facts.ts'
import type { Desk } from '../ink/desk.ts'
import { addDraft } from '../ink/drafts.ts'
import { settleLoop } from '../ink/loops.ts'
import { deliver, type NoteDraft } from '../ink/notes.ts'
import { phrasesFor } from '../ink/phrases.ts'
import { LIMITS } from '../limits.ts'
import { isPending } from '../records/inbox.ts'
import type { Job } from '../records/jobs.ts'
import { readDetail } from '../store/details.ts'
import { isExploratory, patchJob } from './contract.ts'

export interface Ending {
  state: 'done' | 'failed' | 'timeout' | 'cancelled' | 'interrupted'
  stopReason: string
  /** What went wrong, as the host saw it. */
  cause?: string
  checkResult?: Job['checkResult']
  checkOutput?: string
  tokens?: number
}

export function anchorsOf({
  id,
  loopId,
  branchId,
}: Job): Pick<NoteDraft, 'kind' | 'refs' | 'loops' | 'branch'> {
  return { kind: 'preview', refs: [id], loops: loopId ? [loopId] : [], branch: branchId }
}

/** What the host saw stands first, and the Operator's claim beside it. */
export function headlineOf(desk: Desk, job: Job, cause?: string): string {
  const { id, state, claim = '', checkResult } = job
  const say = phrasesFor(desk)
  if (state === 'done') return checkResult ? `${claim} [${say.checkPassed}]` : claim
  const stop = state === 'timeout' || state === 'interrupted' ? say[state] : say.failed
  const trouble = checkResult ? say.checkFailed(checkResult.exitCode) : stop
  return `${id} ${trouble}${cause ? `: ${clip(cause, 200)}` : ''}${claim && say.claimed(claim)}`
}

export async function raiseStall(desk: Desk, job: Job): Promise<void> {
  await patchJob(desk, job.id, { state: 'stalled', stalledAt: Date.now() })
  const claim = phrasesFor(desk).stalled(job.id, Math.round(desk.config.operatorStallMs / 1_000))
  const draft = {
    ...anchorsOf(job),
    claim,
    question: phrasesFor(desk).waitOrCancel,
    why: 'watchdog:stall',
  }
  await deliver(desk, draft, { blocking: true })
}

/** Withdraws the previews of a job that no longer say how it stands. */
export async function withdrawPreviews({ books }: Desk, { loopId }: Job): Promise<void> {
  await books.write('inbox', ({ open }) =>
    [...open.values()]
      .filter((item) => isPending(item) && loopId && item.loopId === loopId)
      .map(({ id }) => ({ op: 'supersede', itemId: id, at: Date.now() })),
  )
}

/** Ends a job's loop, where nobody has to look at a result. */
export async function dismiss(
  desk: Desk,
  job: Job,
  op: 'close' | 'drop',
  reason: string,
): Promise<void> {
  const { books } = desk
  await withdrawPreviews(desk, job)
  if (job.loopId && (await books.read('loops')).open.has(job.loopId)) {
    await settleLoop(books, job.loopId, { op, by: 'ink', reason })
  }
}

async function announce(desk: Desk, job: Job, { cause, checkOutput }: Ending): Promise<void> {
  const report = job.reportRef && (await readDetail(desk.books, job.reportRef))
  const check = job.checkResult && `$ ${job.check}\n${checkOutput ?? ''}`
  const isDone = job.state === 'done'
  const draft = {
    ...anchorsOf(job),
    claim: headlineOf(desk, job, cause),
    question: isDone ? phrasesFor(desk).accept(job.id) : phrasesFor(desk).retry,
    why: isDone ? 'compile:operator-result' : `job:${job.state}`,
    conf: job.conf ?? 'low',
    detail: [report, cause, check].filter(Boolean).join('\n\n') || null,
    newConclusion: isDone,
  }
  await deliver(desk, draft, { blocking: !isDone })
}

/** Records how a job ended, and tells the inbox. */
export async function endJob(desk: Desk, id: string, ending: Ending): Promise<Job> {
  const { state, stopReason, checkResult, tokens } = ending
  const patch = {
    state,
    stopReason,
    endedAt: Date.now(),
    ...(checkResult && { checkResult }),
    ...(tokens && { tokens }),
  }
  const job = { ...(await desk.books.read('jobs')).require(id), ...patch }
  // A claim that did not stand up must not go on being cited.
  for (const fact of state === 'done' ? [] : await validFacts(desk)) {
    const isItsClaim =
      fact.scope === 'session' && fact.source === 'operator' && fact.provenance[0] === `job:${id}`
    if (isItsClaim) await invalidateFact(desk, fact, `job:${stopReason}`)
  }
  if (state === 'cancelled') {
    await dismiss(desk, job, 'drop', `job:${stopReason}`)
  } else if (state === 'done' && isExploratory(job)) {
    const summary = clip(headlineOf(desk, job), LIMITS.excerpt)
    await addDraft(desk, {
      title: job.label,
      summary,
      artifact: `job:${id}`,
      conf: 'low',
      source: 'operator',
    })
    await dismiss(desk, job, 'close', 'draft:settled')
  } else {
    await announce(desk, job, ending)
  }
  // Last, so that a crash before this leaves a job that reads as interrupted.
  await patchJob(desk, id, patch)
  return job
}
