import type { ToolSpec } from '@dsh-quintet/kit/host'
import * as z from 'zod'
import { CHECKOUT_COMMANDS } from '../../gate/checkout.ts'
import { CONTRACT_PARTS } from '../../jobs/contract.ts'
import { jobSummary } from '../../jobs/summary.ts'
import { choice } from '../../store/fields.ts'
import { cancelJob, dispatch, retryJob } from '../jobs/dispatch.ts'
import type { Plugin } from '../plugin.ts'
import { body, id, ids, line, mindTool, need, offset, page } from './define.ts'

export function dispatchTool(plugin: Plugin): ToolSpec<unknown> {
  return mindTool(plugin, {
    name: 'ink_dispatch',
    description:
      'Start an Operator: a background agent that sees none of this chat and works in the user’s own folder, not a copy. Give goal, deliverables, acceptance, acceptanceSample, boundary and budget, or goal alone with draft. The result goes to the user’s inbox, not to job_output, and you hear of it in a later turn: do not wait for it.',
    parameters: {
      goal: body,
      deliverables: body,
      acceptance: body.describe('When it is done'),
      acceptanceSample: body.describe('What a piece of a good result looks like'),
      boundary: body.describe('What to leave alone'),
      budget: body.describe('Effort, in words'),
      check: line.describe('A shell command that must exit 0 afterwards'),
      draft: z.boolean().optional().describe('Only explore'),
      allowGit: z
        .array(choice(CHECKOUT_COMMANDS))
        .max(CHECKOUT_COMMANDS.length)
        .optional()
        .describe('Denied by default. Only what the user wants done to their checkout'),
      branch: line.describe('A side topic’s label in Ink, not a git branch'),
      facts: ids,
      model: line,
      provider: line,
      action: choice(['start', 'list', 'cancel', 'retry']).optional().describe('Default: start'),
      id,
      offset,
    },
    async run(input, ink, call) {
      const {
        action = 'start',
        model = null,
        provider,
        check,
        branch,
        allowGit = [],
        facts = [],
        draft = false,
      } = input
      if (action === 'retry') return retryJob(plugin, ink, call, need(input, 'id'))
      if (action === 'start') {
        const contract = Object.fromEntries(
          CONTRACT_PARTS.flatMap((part) => (input[part] ? [[part, input[part]]] : [])),
        )
        return dispatch(plugin, ink, call, {
          contract,
          model,
          provider,
          check,
          branch,
          facts,
          allowGit,
          isDraft: draft,
        })
      }
      if (action === 'cancel') {
        await cancelJob(plugin, ink, need(input, 'id'), 'mind')
        return { job: jobSummary((await ink.ledgers.read('jobs')).require(need(input, 'id'))) }
      }
      const { items, nextOffset } = page(
        [...(await ink.ledgers.read('jobs')).items.values()].reverse(),
        input.offset,
      )
      return { jobs: items.map(jobSummary), nextOffset }
    },
  })
}
