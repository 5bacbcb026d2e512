import type { Problem } from '@dsh-quintet/kit/errors'
import { liveAgent } from '@dsh-quintet/kit/host'
import { validFacts } from '../facts/facts.ts'
import { pendingItems } from '../inbox/inbox.ts'
import { damageIn } from '../store/damage.ts'
import type { InkSession } from '../store/session.ts'
import { utcDay } from '../text/days.ts'
import type { ProblemFields, Status } from '../views.ts'
import type { Plugin } from './plugin.ts'

const LISTED_DAMAGE = 10

export function problemFields(problem: Problem | undefined): ProblemFields {
  return { problem: problem?.message, problemDetail: problem }
}

export async function statusOf(plugin: Plugin, ink: InkSession): Promise<Status> {
  const { host, sessions, spending } = plugin
  const { ledgers, config } = ink
  const { session } = ledgers
  ledgers.workspace.check(ledgers.dir)
  const { turn, epoch, counts } = await ledgers.read('observations')
  const loops = [...(await ledgers.read('loops')).open.values()]
  const loopsThatAre = (status: string): number =>
    loops.filter((loop) => loop.status === status).length
  const { tokens, calls, bySession } = await spending.today()
  const damage = await damageIn(ledgers)
  const agent = liveAgent(host, session)
  return {
    session,
    turn,
    epoch,
    day: utcDay(Date.now()),
    observations: [...counts.values()].reduce((sum, count) => sum + count, 0),
    loops: {
      active: loopsThatAre('active'),
      dormant: loopsThatAre('dormant'),
      folded: loopsThatAre('folded'),
    },
    facts: (await validFacts(ink)).length,
    inbox: (await pendingItems(ink)).length,
    notes: (await ledgers.read('notes')).all.length,
    compile: {
      enabled: config.conversationCompile,
      tokensToday: tokens,
      callsToday: calls,
      sessionTokensToday: bySession.get(session) ?? 0,
      budget: config.compileTokensPerDay,
      last: (await ledgers.read('ink-debug')).last?.reason,
    },
    damagedLines: damage.length,
    damage: damage.slice(0, LISTED_DAMAGE),
    ...problemFields(sessions.problemOf(session)),
    restored: ledgers.workspace.backup.hasUntoldLoss || undefined,
    isMinimal: (agent && host.presetOf(agent) === 'minimal') || undefined,
  }
}
