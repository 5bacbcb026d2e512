import { hasCode } from '@dsh-quintet/kit/errors'
import { hasSession, hourly, isHeld } from '@dsh-quintet/kit/host'
import { isUnderWay, type Wish } from '../wishes/records.ts'
import { deleteCopy, removeCopy } from './copies.ts'
import type { Plugin } from './plugin.ts'
import { settle } from './settle.ts'
import type { Shift } from './shifts.ts'

const DAY_MS = 86_400_000
/** Between a wish's record and its first lease. */
const GRANTING_MS = 10_000

function isAbandoned(wish: Wish): boolean {
  if (!isUnderWay(wish)) return false
  return wish.lease
    ? !isHeld(wish.lease)
    : wish.commands.length > 0 || Date.now() - wish.at > GRANTING_MS
}

async function recover(plugin: Plugin, shift: Shift): Promise<void> {
  const { wish } = shift
  if (!isUnderWay(wish)) return
  if (!wish.ending)
    await shift.record({ error: 'DSH stopped before it ended. A follow-up takes it up again.' })
  // No thread has worked in a copy that was never finished.
  if (!wish.copy) await deleteCopy(wish)
  await settle(plugin, shift, {
    isLost: !!wish.sessionId && !(await hasSession(plugin.host, wish.sessionId)),
  })
}

/** Settles what a stopped DSH left, and removes the copies that are old and hold nothing. */
export async function keepUp(plugin: Plugin): Promise<void> {
  const { wishes, shifts, settings } = plugin
  const oldest = Date.now() - settings.value.keepCopiesDays * DAY_MS
  const isOld = ({ copy, endedAt }: Wish): boolean =>
    copy?.holds.length === 0 && endedAt !== null && endedAt <= oldest
  for (const wish of await wishes.all()) {
    if (shifts.of(wish.id) || !(isAbandoned(wish) || isOld(wish))) continue
    const work = async (shift: Shift): Promise<void> => {
      await (isOld(shift.wish) ? removeCopy(plugin, shift) : recover(plugin, shift))
    }
    await shifts.begin(wish.id, {}, work).catch((error: unknown) => {
      if (!hasCode(error, 'busy')) throw error
    })
  }
}

/** At each start, and hourly for a DSH that runs for weeks. */
export function scheduleUpkeep(plugin: Plugin): void {
  const { host } = plugin
  const run = (): void => {
    // A headless run may end at any moment, and has other work to do.
    if (!host.isHeadless) void host.attempt('cannot look after old wishes', () => keepUp(plugin))
  }
  host.ctx.inject(['shell', 'sessionQuery'], (ctx) => hourly(ctx, 1_000, run))
}
