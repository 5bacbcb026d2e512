import { registerPrompt } from '@dsh-quintet/kit/prompt'
import { knownToAgent } from '../notes/book.ts'
import { tell, untoldCloses } from '../notes/rules.ts'
import type { Plugin } from './plugin.ts'
import { closeNotice, GUIDANCE, reminder } from './wording.ts'

export function addPrompt({ host, settings, store }: Plugin): void {
  const strength = (): keyof typeof GUIDANCE =>
    settings.value.enabled ? settings.value.injection : 'off'

  registerPrompt(host, {
    title: 'Insight Dock',
    guidance: () => GUIDANCE[strength()],
    async state(agent) {
      if (strength() === 'off') return ''
      const { book, session } = await store.read(agent.session.header)
      return reminder(knownToAgent(book, session))
    },
    // At every strength: the user wrote these for the agent.
    async notices(agent) {
      const { header } = agent.session
      const { book, session } = await store.read(header)
      return untoldCloses(book, session).map(({ note, reason }) => ({
        ...closeNotice(note, reason, host.language.value),
        markTold: () => store.change(header, (situation) => tell(situation, note.id)),
      }))
    },
  })
}
