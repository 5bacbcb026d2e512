import { messageOf, Refusal } from '@dsh-quintet/kit/errors'
import type { Overview, Review, WishSummary } from '../contract.ts'
import { requireGit } from '../git/local.ts'
import { openRepository } from '../git/repository.ts'
import { changesOf } from '../review/changes.ts'
import { tryMerge } from '../review/merge.ts'
import { hasPassed } from '../wishes/account.ts'
import { type EarlierWish, earlierWishes } from '../wishes/original.ts'
import { hasMoved, type Wish } from '../wishes/records.ts'
import { unapprovedPrograms } from './approvals.ts'
import { roster } from './chats.ts'
import type { Plugin } from './plugin.ts'
import { keepUp } from './upkeep.ts'

function summaryOf(wish: Wish): WishSummary {
  const { id, title, state, verdict, branch, repo, gitDir, at, tokens, sessionId, checked } = wish
  return {
    id,
    title,
    state,
    verdict,
    branch,
    repo,
    gitDir,
    at,
    tokens,
    sessionId,
    hasPassed: checked ? hasPassed(checked.atHead) : undefined,
  }
}

export async function overviewOf(plugin: Plugin): Promise<Overview> {
  const { wishes, genies } = plugin
  const problems: Overview['problems'] = []
  await requireGit().catch(
    (error: unknown) =>
      error instanceof Refusal && problems.push({ code: error.code, params: error.params }),
  )
  for (const { ledger } of [wishes, genies]) {
    const { unreadable } = await ledger.read()
    if (unreadable.length > 0)
      problems.push({
        code: 'damaged',
        params: { file: ledger.file, lines: unreadable.slice(0, 10).join(', ') },
      })
  }
  let earlier: EarlierWish[] = []
  try {
    earlier = earlierWishes()
  } catch (error) {
    problems.push({ code: 'original', params: { cause: messageOf(error) } })
  }
  await keepUp(plugin)
  const all = await wishes.all()
  const copies = all.flatMap(({ copy }) => copy ?? [])
  return {
    genies: await roster(plugin),
    wishes: all.map(summaryOf),
    earlier,
    copies: { count: copies.length, bytes: copies.reduce((sum, { bytes }) => sum + bytes, 0) },
    problems,
  }
}

export async function reviewOf({ host, shifts }: Plugin, wish: Wish): Promise<Review> {
  const moved = wish.verdict === 'discarded' ? [] : wish.lines.filter(hasMoved)
  if (moved.length === 0) return { branches: [] }
  const repository = await openRepository(wish.repo)
  const programs = unapprovedPrograms(host, repository)
  const branches = moved.map(async (line) => ({
    ...line,
    ...(await changesOf(repository.git, line)),
    trial: programs
      ? undefined
      : await shifts.alone(wish.gitDir, () => tryMerge(repository, wish, line)),
  }))
  return { branches: await Promise.all(branches), programs }
}
