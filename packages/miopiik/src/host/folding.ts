import { messageOf } from '@dsh-quintet/kit/errors'
import { type Agent, beforeTurn, lastEndedTurn, replaceHistory } from '@dsh-quintet/kit/host'
import type { Desk } from '../ink/desk.ts'
import { dueFold, proposeFold, recordFailedReplacement, recordReplacement } from '../ink/folds.ts'
import type { Fold } from '../records/folds.ts'
import type { Plugin } from './plugin.ts'

/** Nothing can be folded before a turn has ended. */
export async function proposeIfPossible(
  desk: Desk,
  agent: Agent,
  archive?: string,
): Promise<Fold | undefined> {
  const boundary = lastEndedTurn(agent)
  return boundary && proposeFold(desk, boundary, archive)
}

/** Has an approved archive replace the history, as the next turn begins. */
export function applyFolds({ host, clerk }: Plugin): void {
  beforeTurn(host, async (agent, signal) => {
    const desk = clerk.deskNow(agent.session.header)
    const fold = await dueFold(desk)
    if (!fold?.reach) return
    const replacement = { through: fold.reach.messageId, summary: fold.archive, signal }
    try {
      await recordReplacement(desk, fold, await replaceHistory(host, agent, replacement))
    } catch (error) {
      // After a Stop, it is tried again with the next turn.
      if (!signal.aborted) await recordFailedReplacement(desk, fold, messageOf(error))
    }
  })
}
