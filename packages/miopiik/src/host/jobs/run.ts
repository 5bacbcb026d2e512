import { type Inheritance, runChild } from '@dsh-quintet/kit/children'
import { messageOf } from '@dsh-quintet/kit/errors'
import { type Host, type ModelChoice, runConfined } from '@dsh-quintet/kit/host'
import { oneLine } from '@dsh-quintet/kit/text'
import type { Desk } from '../../ink/desk.ts'
import { taskOf } from '../../jobs/briefing.ts'
import { patchJob } from '../../jobs/contract.ts'
import { type Ending, endJob, raiseStall, withdrawPreviews } from '../../jobs/endings.ts'
import { keepResult } from '../../jobs/reports.ts'
import type { Job } from '../../records/jobs.ts'

export const OPERATOR = 'operator'

/** What was settled at dispatch. It is held in memory, since an agent can edit the ledger. */
export interface Mandate extends Inheritance {
  childId: string
  model: ModelChoice
  check: string | undefined
}

/** One job, from its Operator's start to its place in the inbox. */
export class Run {
  readonly desk: Desk
  readonly job: Job
  readonly mandate: Mandate
  tokens = 0
  readonly #host: Host
  readonly #stopper = new AbortController()
  /** The watchdog's writes, which the ending must come after. */
  #watching: Promise<unknown> = Promise.resolve()

  constructor(host: Host, desk: Desk, job: Job, mandate: Mandate) {
    this.#host = host
    this.desk = desk
    this.job = job
    this.mandate = mandate
  }

  stop(ending: Ending): void {
    this.#stopper.abort(ending)
  }

  async complete(): Promise<{ job: Job; ending: Ending }> {
    const { signal } = this.#stopper
    const outcome = await this.#work().catch(
      (error: unknown): Ending => ({
        state: 'failed',
        stopReason: 'host-error',
        cause: messageOf(error),
      }),
    )
    const ending: Ending = { ...(signal.aborted ? signal.reason : outcome), tokens: this.tokens }
    await this.#watching
    return { job: await endJob(this.desk, this.job.id, ending), ending }
  }

  async #work(): Promise<Ending> {
    const { desk, job, mandate } = this
    const { signal } = this.#stopper
    signal.throwIfAborted()
    await patchJob(desk, job.id, { state: 'running', startedAt: Date.now() })
    const { ending, error, text } = await this.#operate()
    const hasReported = !!(await desk.books.read('jobs')).items.get(job.id)?.reportRef
    if (!hasReported && text.trim())
      await keepResult(desk, job, oneLine(text.slice(0, 4_000)), 'low', text)
    signal.throwIfAborted()
    if (!hasReported && ending !== 'completed')
      return { state: 'failed', stopReason: ending, cause: error ?? ending }
    if (!hasReported && !text.trim())
      return { state: 'failed', stopReason: 'no-report', cause: 'it ended without a word' }
    if (!mandate.check) return { state: 'done', stopReason: 'completed' }

    const check = { command: mandate.check, timeoutMs: desk.config.operatorTimeoutMs, signal }
    const { stdout, stderr, ...checkResult } = await runConfined(this.#host, mandate, check)
    const checkOutput = stdout + stderr
    return checkResult.exitCode === 0 && !checkResult.timedOut
      ? { state: 'done', stopReason: 'completed', checkResult, checkOutput }
      : { state: 'failed', stopReason: 'check-failed', checkResult, checkOutput }
  }

  async #operate(): ReturnType<typeof runChild> {
    const { desk, job, mandate } = this
    const { operatorTimeoutMs, operatorStallMs } = desk.config
    const task = await taskOf(desk, job)
    let isStalled = false
    const stall = setTimeout(() => {
      isStalled = true
      this.#record(() => raiseStall(desk, job))
    }, operatorStallMs)
    const timeout = setTimeout(
      () => this.stop({ state: 'timeout', stopReason: 'timeout' }),
      operatorTimeoutMs,
    )
    const onProgress = (tokens: number): void => {
      if (tokens > this.tokens) this.#record(() => patchJob(desk, job.id, { tokens }))
      if (isStalled && !this.#stopper.signal.aborted) {
        this.#record(() => patchJob(desk, job.id, { state: 'running' }))
        this.#record(() => withdrawPreviews(desk, job))
      }
      this.tokens = tokens
      isStalled = false
      stall.refresh()
    }
    try {
      const { signal } = this.#stopper
      const child = {
        ...mandate,
        sessionId: mandate.childId,
        role: OPERATOR,
        title: `${job.id} ${job.label}`,
      }
      return await runChild(this.#host, child, { text: task, signal, onProgress })
    } finally {
      clearTimeout(stall)
      clearTimeout(timeout)
    }
  }

  #record(write: () => Promise<void>): void {
    this.#watching = this.#watching.then(() =>
      this.#host.attempt('cannot record a job’s progress', write),
    )
  }
}
