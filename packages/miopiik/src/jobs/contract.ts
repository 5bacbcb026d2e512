import { Refusal } from '@dsh-quintet/kit/errors'
import { clip, oneLine } from '@dsh-quintet/kit/text'
import { changeBranch, openBranch, requireFacts } from '../ink/branches.ts'
import type { Desk } from '../ink/desk.ts'
import { addLoop } from '../ink/loops.ts'
import type { Branch } from '../records/branches.ts'
import type { Job, JobPatch } from '../records/jobs.ts'
import { nextIdOf } from '../store/books.ts'

export const CONTRACT_PARTS = [
  'goal',
  'deliverables',
  'acceptance',
  'acceptanceSample',
  'boundary',
  'budget',
] as const

export interface Order extends Pick<Job, 'contract' | 'model' | 'provider' | 'check'> {
  isDraft: boolean
  facts: string[]
  /** The label or id of an open branch, or the label of a new one. */
  branch?: string
}

export async function requireComplete(
  desk: Desk,
  { contract, isDraft, facts }: Order,
): Promise<void> {
  const missing = CONTRACT_PARTS.filter((part) => !contract[part] && (part === 'goal' || !isDraft))
  if (missing.length > 0) {
    const advice = isDraft ? '' : ' To explore with only a goal, set draft.'
    throw new Refusal('invalid', `The contract lacks ${missing.join(', ')}.${advice}`)
  }
  await requireFacts(desk, facts)
}

/** The original does not record it, but only an exploratory job may lack parts of its contract. */
export const isExploratory = (job: Job): boolean => job.draft ?? !job.contract.deliverables

async function branchFor(
  desk: Desk,
  { branch: label, contract }: Order,
): Promise<Branch | undefined> {
  if (!label) return undefined
  const { open } = await desk.books.read('branches')
  const found =
    open.get(label) ??
    open.values().find((branch) => branch.label.toLowerCase() === label.toLowerCase())
  return found ?? openBranch(desk, { label, summary: clip(oneLine(contract.goal ?? ''), 200) })
}

export async function patchJob({ books }: Desk, jobId: string, patch: JobPatch): Promise<void> {
  await books.write('jobs', () => [{ op: 'update', jobId, patch, at: Date.now() }])
}

/** Records a queued job, with its loop and on its branch. */
export async function openJob(
  desk: Desk,
  order: Order,
  held: Pick<Job, 'lease' | 'childId'>,
): Promise<Job> {
  const { books } = desk
  const { contract, model, provider, check, facts, isDraft: draft } = order
  const branchId = (await branchFor(desk, order))?.id ?? null
  const label = clip(oneLine(contract.goal ?? ''), 40)
  const job = {
    label,
    contract,
    model,
    provider,
    check,
    draft,
    facts,
    loopId: null,
    branchId,
    state: 'queued',
    startedAt: null,
    endedAt: null,
    stopReason: null,
    createdAt: Date.now(),
    session: books.session,
    ...held,
  }
  const id = await books.create('jobs', (id) => ({ op: 'create', job: { id, ...job } }), nextIdOf)
  const closureCondition = 'Its result is accepted or discarded'
  const loop = await addLoop(desk, {
    text: `${id}: ${label}`,
    type: 'pending-dispatch',
    pointer: id,
    closureCondition,
  })
  await patchJob(desk, id, { loopId: loop.id })
  if (branchId) await changeBranch(desk, branchId, { op: 'attach-job', jobId: id })
  return (await books.read('jobs')).require(id)
}
