import { randomUUID } from 'node:crypto'
import { inheritanceOf, WORKING_TOOLS } from '@dsh-quintet/kit/children'
import { Refusal } from '@dsh-quintet/kit/errors'
import {
  type Agent,
  currentModel,
  type ModelChoice,
  releaseLease,
  type ToolCall,
  takeLease,
  vetCommand,
} from '@dsh-quintet/kit/host'
import { compileResult } from '../../compile/result.ts'
import { FORGOTTEN } from '../../forget/eraser.ts'
import { actionsInCommand } from '../../gate/outward.ts'
import { unknownFacts } from '../../ink/branches.ts'
import type { Desk } from '../../ink/desk.ts'
import { isExploratory, type Order, openJob, requireComplete } from '../../jobs/contract.ts'
import { dismiss, headlineOf } from '../../jobs/endings.ts'
import { LIMITS } from '../../limits.ts'
import { isUnderWay } from '../../records/jobs.ts'
import { REDACTED } from '../../text/secrets.ts'
import { compilerFor } from '../compiler.ts'
import type { Plugin } from '../plugin.ts'
import { Run } from './run.ts'

/** Withheld even if `operatorTools` names them. */
const NEVER =
  /^(ink_|subagent|schedule_|cordis_)|^(workflow|ralph|plugin_manager|ask_user_question)$/

/** A call from Mind, or a click, which has no turn around it. */
export type Caller = Pick<ToolCall, 'agent' | 'signal'> & Partial<ToolCall>

export interface Dispatched {
  jobId: string
  loopId: string | null
  childId: string
  provider: string
  model: string
  branch: string | null
  state: 'running' | 'queued'
}

function modelFor({ host }: Plugin, agent: Agent, { model, provider }: Order): ModelChoice {
  const current = currentModel(host, agent)
  if (!model && !provider) return current
  return { provider: provider || current.provider, model: model || current.model }
}

async function vetCheck(
  { host }: Plugin,
  { config }: Desk,
  caller: Caller,
  command: string,
): Promise<void> {
  const [outward] = actionsInCommand(config.outwardActions, command)
  if (outward)
    throw new Refusal('invalid', `A check may not run ${outward}: Operators never act outward.`)
  await vetCommand(host, caller, { command, description: 'Check a background job’s result' })
}

async function finish(plugin: Plugin, parent: Agent, run: Run): Promise<void> {
  const { host, handover } = plugin
  const { job, ending } = await run.complete()
  if (job.state === 'cancelled') return
  const isCompiled =
    job.state === 'done' && !isExploratory(job) && run.desk.config.conversationCompile
  const compiled = host.attempt('cannot compile a result', () =>
    isCompiled ? compileResult(run.desk, compilerFor(plugin, parent), job) : undefined,
  )
  if (!host.isHeadless) return
  handover.add(parent, job, (await compiled) ?? headlineOf(run.desk, job, ending.cause))
  // No later turn will settle its loop, and other sessions would inherit that.
  await dismiss(run.desk, job, 'close', 'handed-over')
}

/** Checks an order, opens its job and loop, and returns while the Operator works. */
export async function dispatch(
  plugin: Plugin,
  desk: Desk,
  caller: Caller,
  order: Order,
): Promise<Dispatched> {
  const { host, runs } = plugin
  const { agent } = caller
  await requireComplete(desk, order)
  if (runs.all.length >= LIMITS.jobs) {
    throw new Refusal('busy', `${LIMITS.jobs} jobs are running or queued. Wait, or cancel one.`)
  }
  if (order.check) await vetCheck(plugin, desk, caller, order.check)
  const mandate = {
    ...inheritanceOf(host, agent, [
      ...WORKING_TOOLS,
      ...desk.config.operatorTools.filter((name) => !NEVER.test(name)),
    ]),
    childId: randomUUID(),
    model: modelFor(plugin, agent, order),
    check: order.check,
  }
  const { childId, model } = mandate
  const lease = takeLease()
  const job = await openJob(desk, order, { lease, childId }).catch((error: unknown) => {
    releaseLease(lease)
    throw error
  })
  // As Mind gave it: the record has been redacted.
  const run = new Run(host, desk, { ...job, contract: order.contract, check: order.check }, mandate)
  const isStarted = runs.add(run, async () => {
    await host.attempt('cannot settle a job', () => finish(plugin, agent, run))
    releaseLease(lease)
  })
  const state = isStarted ? 'running' : 'queued'
  return {
    jobId: job.id,
    loopId: job.loopId,
    childId,
    provider: model.provider,
    model: model.model,
    branch: job.branchId,
    state,
  }
}

export async function cancelJob(
  { runs }: Plugin,
  { books }: Desk,
  id: string,
  by: 'mind' | 'user',
): Promise<void> {
  const job = (await books.read('jobs')).require(id)
  if (!isUnderWay(job))
    throw new Refusal('settled', `${id} has already ended: ${job.state}.`, { id })
  const run = runs.all.find(({ mandate }) => mandate.childId === job.childId)
  if (!run)
    throw new Refusal('elsewhere', `${id} runs in another DSH process. Cancel it there.`, { id })
  await runs.stop(run, { state: 'cancelled', stopReason: `cancelled-by-${by}` })
}

/** Starts a new job with the same contract. Its check is vetted again. */
export async function retryJob(
  plugin: Plugin,
  desk: Desk,
  caller: Caller,
  id: string,
): Promise<Dispatched> {
  const job = (await desk.books.read('jobs')).require(id)
  if (isUnderWay(job))
    throw new Refusal('underWay', `${id} is still ${job.state}. Cancel it first.`, { id })
  const { contract, model, provider, check, facts = [] } = job
  if ([REDACTED, FORGOTTEN].some((gap) => JSON.stringify([contract, check]).includes(gap))) {
    throw new Refusal(
      'altered',
      `Part of ${id}’s contract was redacted or forgotten. Dispatch it anew.`,
      { id },
    )
  }
  const gone = await unknownFacts(desk, facts)
  const branch = (await desk.books.read('branches')).open.get(job.branchId ?? '')?.id
  const order = {
    contract,
    model,
    provider,
    check,
    branch,
    facts: facts.filter((fact) => !gone.includes(fact)),
    isDraft: isExploratory(job),
  }
  const dispatched = await dispatch(plugin, desk, caller, order)
  await dismiss(desk, job, 'drop', `retried:${dispatched.jobId}`)
  return dispatched
}
