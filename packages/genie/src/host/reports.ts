import {
  type Agent,
  beforeStop,
  type Notice,
  requestReveal,
  resumedAgent,
  steer,
} from '@dsh-quintet/kit/host'
import type { PendingNotice } from '@dsh-quintet/kit/prompt'
import { accountOf } from '../wishes/account.ts'
import { isUnderWay, type Wish } from '../wishes/records.ts'
import type { Plugin } from './plugin.ts'
import type { Shift } from './shifts.ts'

function noticeOf({ host }: Plugin, wish: Wish): Notice {
  const summary =
    host.language.value === 'zh'
      ? `愿望 ${wish.id} 已结束：${wish.title}`
      : `Wish ${wish.id} has ended: ${wish.title}`
  const inbox = wish.inboxItem
    ? ` Inbox item ${wish.inboxItem} says the same: mark it read, without opening it.`
    : ''
  return {
    summary,
    text: `${accountOf(wish)}\nTell the user. They review and merge it on the Genie page.${inbox}`,
  }
}

/** Wakes the chat that asked. One whose wish was stopped hears of it with its next turn. */
export async function report(plugin: Plugin, shift: Shift): Promise<void> {
  const { host } = plugin
  const { wish } = shift
  if (isUnderWay(wish) || wish.state === 'stopped' || host.unloading.aborted) return
  const asker = await resumedAgent(host, wish.askedBy)
  // First, or the turn that this starts would be given the same report as a notice.
  await shift.record({ isUntold: false })
  requestReveal(host, asker, ['genie_wishes'])
  steer(host, asker, noticeOf(plugin, wish))
}

export async function untoldWishes(plugin: Plugin, agent: Agent): Promise<PendingNotice[]> {
  const { wishes, shifts } = plugin
  const isDue = (wish: Wish): boolean =>
    wish.isUntold && wish.askedBy === agent.id && !isUnderWay(wish) && !shifts.of(wish.id)
  return (await wishes.all()).filter(isDue).map((wish) => ({
    ...noticeOf(plugin, wish),
    markTold: async () => void (await wishes.update(wish.id, { isUntold: false })),
  }))
}

/** Headless exits when its turn ends, so there the turn waits for its wishes' reports. */
export function awaitOnHeadless({ host, shifts }: Plugin): void {
  beforeStop(host, async (agent, signal) => {
    if (!host.isHeadless) return
    const own = shifts.all.filter(({ wish }) => wish.askedBy === agent.id)
    const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve))
    await Promise.race([Promise.all(own.map(({ ended }) => ended.promise)), stopped])
  })
}
