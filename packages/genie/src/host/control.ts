import { addToTask } from '@dsh-quintet/kit/children'
import { Refusal } from '@dsh-quintet/kit/errors'
import { openRepository } from '../git/repository.ts'
import { discardBranches } from '../review/discard.ts'
import { merge, tryMerge, worktreeOfBase } from '../review/merge.ts'
import { hasMoved, isUnderWay, type Wish } from '../wishes/records.ts'
import { requireApprovedPrograms } from './approvals.ts'
import { deleteCopy, repositoryOf } from './copies.ts'
import { commission } from './grant.ts'
import type { Plugin } from './plugin.ts'

// What can be done to a wish once it is granted.

export async function followUp(
  plugin: Plugin,
  wish: Wish,
  message: string,
  askedBy?: string,
): Promise<void> {
  const { id, verdict } = wish
  if (verdict === 'discarded')
    throw new Refusal('discarded', `${id} was discarded. Grant a new wish.`, { id })
  const shift = plugin.shifts.of(id)
  if (shift?.thread) {
    addToTask(shift.thread, message)
    return shift.record({ unread: [...(shift.wish.unread ?? []), message] })
  }
  if (!isUnderWay(wish)) await shift?.ended.promise
  await commission(plugin, id, { askedBy, message })
}

/** Returns once what it had done is collected. */
export async function stop({ shifts }: Plugin, wish: Wish): Promise<void> {
  const { id } = wish
  const shift = shifts.of(id)
  if (!isUnderWay(wish)) throw new Refusal('ended', `${id} has already ended.`, { id })
  if (!shift)
    throw new Refusal('elsewhere', `${id} runs in another DSH process. Stop it there.`, { id })
  shift.stop()
  await shift.ended.promise
}

/** Merges the commit that the user reviewed, and no later one. */
export function mergeWish({ host, shifts }: Plugin, id: string, head: string): Promise<void> {
  return shifts.during(id, async (shift) => {
    const { wish, trail } = shift
    const line = wish.lines.filter(hasMoved).find((line) => line.head === head)
    if (!line || wish.verdict === 'discarded')
      throw new Refusal('outdated', `${id} has changed since you looked. Review it again.`, { id })
    const own = await repositoryOf(shift, host.unloading)
    const repository = await openRepository((await worktreeOfBase(own, wish)) ?? own.root, {
      trail,
    })
    await requireApprovedPrograms(host, repository)
    await shifts.alone(wish.gitDir, () => merge(repository, wish, line))
    const trials = wish.lines.filter(hasMoved).map((each) => tryMerge(repository, wish, each))
    const isWhole = (await Promise.all(trials)).every(({ kind }) => kind === 'merged')
    await shift.record(isWhole ? { verdict: 'merged' } : {})
  })
}

export function discardWish({ host, shifts }: Plugin, id: string): Promise<void> {
  return shifts.during(id, async (shift) => {
    // Its repository may be gone, and the copy must still be removable.
    const repository = await host.attempt('cannot open a wish’s repository', () =>
      repositoryOf(shift, host.unloading),
    )
    if (repository) await discardBranches(repository, shift.wish)
    await deleteCopy(shift.wish)
    await shift.record({ verdict: 'discarded', copy: null, isUntold: false })
  })
}
