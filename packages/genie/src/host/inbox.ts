import { handOff } from '@dsh-quintet/kit/host'
import { clip } from '@dsh-quintet/kit/text'
import { accountOf, hasPassed } from '../wishes/account.ts'
import { hasOutcome } from '../wishes/records.ts'
import type { Plugin } from './plugin.ts'
import type { Shift } from './shifts.ts'

const en = {
  'local-only': 'left a branch',
  'no-change': 'changed nothing',
  stopped: 'was stopped',
  failed: 'failed',
  lost: 'was lost',
  checkFailed: ', but failed its check',
  line: (id: string, title: string, outcome: string) => `Wish ${id} “${title}” ${outcome}`,
  next: 'Review it on the Genie page?',
}
const zh: typeof en = {
  'local-only': '留下了一个分支',
  'no-change': '没有改动',
  stopped: '已停止',
  failed: '失败了',
  lost: '已丢失',
  checkFailed: '，但未通过检查',
  line: (id, title, outcome) => `愿望 ${id}“${title}”${outcome}`,
  next: '到 Genie 页面审阅吗？',
}

/** Puts an outcome in the inbox of the session that asked, where a plugin keeps one. */
export async function postOutcome({ host }: Plugin, shift: Shift): Promise<void> {
  const { wish } = shift
  if (!hasOutcome(wish)) return
  const words = { en, zh }[host.language.value]
  const check = wish.checked && !hasPassed(wish.checked.atHead) ? words.checkFailed : ''
  const inboxItem = await handOff(host, 'inbox', wish.askedBy, {
    ref: wish.id,
    title: words.line(wish.id, clip(wish.title, 60), words[wish.state] + check),
    text: words.next,
    detail: accountOf(wish),
  })
  if (inboxItem) await shift.record({ inboxItem })
}
