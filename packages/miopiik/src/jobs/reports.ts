import { clip } from '@dsh-quintet/kit/text'
import { addFact } from '../facts/facts.ts'
import type { Desk } from '../ink/desk.ts'
import { LIMITS } from '../limits.ts'
import type { Fact } from '../records/facts.ts'
import type { Confidence } from '../records/fields.ts'
import type { Job } from '../records/jobs.ts'
import { saveDetail } from '../store/details.ts'
import { redact } from '../text/secrets.ts'
import { isExploratory, patchJob } from './contract.ts'

export interface Report {
  claim: string
  conf: Confidence
  evidence: string
}

/** Stores what an Operator said, whole and at once, so that it outlives a crash during the check. */
export async function keepResult(
  desk: Desk,
  job: Job,
  claim: string,
  conf: Confidence,
  whole: string,
): Promise<void> {
  const { id: jobId, loopId, branchId: branch } = job
  const about = { kind: 'report', refs: [jobId], loops: loopId ? [loopId] : [], branch, jobId }
  const { hash: reportRef } = await saveDetail(desk.books, whole, about)
  await patchJob(desk, jobId, { claim: clip(redact(claim), LIMITS.excerpt), conf, reportRef })
}

/** An exploratory result is no fact. */
export async function takeReport(
  desk: Desk,
  job: Job,
  { claim, conf, evidence }: Report,
): Promise<Fact | null> {
  await keepResult(desk, job, claim, conf, [claim, evidence].filter(Boolean).join('\n\n'))
  if (isExploratory(job)) return null
  const provenance = [`job:${job.id}`, clip(redact(evidence), LIMITS.excerpt)].filter(Boolean)
  return addFact(desk, { claim, conf, provenance, source: 'operator', scope: 'session' })
}
