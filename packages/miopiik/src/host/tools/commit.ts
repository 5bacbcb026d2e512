import { Refusal } from '@dsh-quintet/kit/errors'
import type { ToolSpec } from '@dsh-quintet/kit/host'
import * as z from 'zod'
import { requireOpenDraft, settleDraft } from '../../drafts/drafts.ts'
import { recordDecision } from '../../gate/decisions.ts'
import type { Plugin } from '../plugin.ts'
import { conf, id, lines, mindTool } from './define.ts'

export function commitTool(plugin: Plugin): ToolSpec<unknown> {
  return mindTool(plugin, {
    name: 'ink_commit',
    description:
      'Ask the user yes or no before something goes out. Not a git commit. Title up to 80 characters, summary 300.',
    parameters: {
      title: z.string().trim().min(1).max(80),
      summary: z.string().trim().min(1).max(300),
      confidence: conf.describe('Yours, that it is fit to go out. low is refused'),
      draftId: id,
      outward: lines.describe('The commands or tools it takes, such as git push'),
    },
    async run({ confidence, draftId, outward = [], ...asked }, ink, call) {
      const draft = draftId ? requireOpenDraft(await ink.ledgers.read('drafts'), draftId) : null
      if ((confidence ?? draft?.conf) === 'low') {
        throw new Refusal(
          'invalid',
          'Low confidence, so the user was not asked. Keep it as a draft, and check it first.',
        )
      }
      const proposal = { ...asked, outward }
      const decision = await plugin.gate.ask(call, proposal)
      // The answer must reach Mind even if it cannot be recorded.
      await plugin.host.attempt('cannot record a decision', () =>
        recordDecision(ink, proposal, decision, draft?.id),
      )
      if (!draft || decision.unanswered) return { ...decision, draft }
      const settled = decision.approved
        ? await settleDraft(ink, draft.id, 'committed', 'gate:approved')
        : await settleDraft(ink, draft.id, 'rejected', 'gate:rejected-by-user')
      return { ...decision, draft: settled }
    },
  })
}
