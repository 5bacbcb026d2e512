import { validFacts } from '../facts/facts.ts'
import type { Desk } from '../ink/desk.ts'
import { pendingItems } from '../ink/inbox.ts'
import { damageIn } from '../store/damage.ts'
import { utcDay } from '../text/days.ts'
import type { Status } from '../views.ts'
import type { Plugin } from './plugin.ts'

const LISTED_DAMAGE = 10

export async function statusOf({ clerk, spending }: Plugin, desk: Desk): Promise<Status> {
  const { books, config } = desk
  const { session } = books
  books.workspace.check(books.dir)
  const { turn, epoch, counts } = await books.read('observations')
  const loops = [...(await books.read('loops')).open.values()]
  const loopsThatAre = (status: string): number =>
    loops.filter((loop) => loop.status === status).length
  const { tokens, calls, bySession } = await spending.today()
  const damage = await damageIn(books)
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
    facts: (await validFacts(desk)).length,
    inbox: (await pendingItems(desk)).length,
    notes: (await books.read('notes')).all.length,
    compile: {
      enabled: config.conversationCompile,
      tokensToday: tokens,
      callsToday: calls,
      sessionTokensToday: bySession.get(session) ?? 0,
      budget: config.compileTokensPerDay,
      last: (await books.read('ink-debug')).last?.reason,
    },
    damagedLines: damage.length,
    damage: damage.slice(0, LISTED_DAMAGE),
    problem: clerk.problemOf(session),
  }
}
