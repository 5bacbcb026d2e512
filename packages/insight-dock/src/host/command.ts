import { hasCode } from '@dsh-quintet/kit/errors'
import { positionOf, registerCommand } from '@dsh-quintet/kit/host'
import { clip, countCharacters, oneLine } from '@dsh-quintet/kit/text'
import { LIMITS } from '../limits.ts'
import { add } from '../notes/rules.ts'
import type { Plugin } from './plugin.ts'

// DSH logs and uploads a command's reply, so none of these may repeat the note.
const en = {
  description: 'Park a private note in the Insight Dock',
  hint: '<your note>',
  parked: (id: string) => `Parked as ${id}. The agent sees it only when you send it.`,
  empty: 'Write the note after the command, for example: /insight check the retry limit',
  tooLong: (length: number) =>
    `The note has ${length} characters; the limit is ${LIMITS.userNote}.`,
  full: `This session has ${LIMITS.openUserNotes} notes of yours open. Close one first.`,
  off: 'Insight Dock is turned off. Turn it on in Settings.',
  notHere: 'Insight Dock stays out of Minimal mode and of sessions that a plugin runs.',
}
const zh: typeof en = {
  description: '在见解坞里记一条私人笔记',
  hint: '<笔记内容>',
  parked: (id) => `已记为 ${id}。只有你发送后，agent 才会看到。`,
  empty: '请在命令后写下笔记，例如：/insight 检查重试上限',
  tooLong: (length) => `笔记有 ${length} 个字符，上限是 ${LIMITS.userNote} 个。`,
  full: `本会话已有 ${LIMITS.openUserNotes} 条你的笔记，请先关闭一条。`,
  off: '见解坞已停用，可在设置中启用。',
  notHere: '极简模式和由插件运行的会话不使用见解坞。',
}
const TEXTS = { en, zh }

export function addCommand({ host, settings, store }: Plugin): void {
  registerCommand(host, {
    name: 'insight',
    describe: (language) => TEXTS[language],
    privateInput: true,
    async run(text, { agent, language }) {
      const say = TEXTS[language]
      const length = countCharacters(text)
      // Still registered when off: an unknown command's text could go to the model as a prompt.
      if (!settings.value.enabled) throw new Error(say.off)
      if (!host.serves(agent)) throw new Error(say.notHere)
      if (length === 0) throw new Error(say.empty)
      if (length > LIMITS.userNote) throw new Error(say.tooLong(length))

      const { turn, messageId: anchor } = positionOf(agent)
      const title = clip(oneLine(text), LIMITS.title)
      const draft = { author: 'user' as const, title, reason: text, turn, anchor }
      try {
        return say.parked(await store.change(agent.session.header, (now) => add(now, draft)))
      } catch (error) {
        throw hasCode(error, 'userCap') ? new Error(say.full) : error
      }
    },
  })
}
