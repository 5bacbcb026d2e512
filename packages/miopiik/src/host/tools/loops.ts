import type { ToolSpec } from '@dsh-quintet/kit/host'
import { SCOPES } from '../../facts/records.ts'
import { addLoop, holderOfLoop, loopsElsewhere, settleLoop, touchLoop } from '../../loops/loops.ts'
import { isOpen, LOOP_TYPES, type Loop } from '../../loops/records.ts'
import { byLatestTouch } from '../../loops/rules.ts'
import { choice } from '../../store/fields.ts'
import type { InkSession } from '../../store/session.ts'
import type { Plugin } from '../plugin.ts'
import { id, line, mindTool, need, offset, page } from './define.ts'

async function listed(ink: InkSession, withOthers: boolean): Promise<Loop[]> {
  const own = [...(await ink.ledgers.read('loops')).items.values()].sort(byLatestTouch)
  const others = withOthers ? await loopsElsewhere(ink) : []
  return [...own.filter(isOpen), ...others, ...own.filter((loop) => !isOpen(loop))]
}

export function loopsTool(plugin: Plugin): ToolSpec<unknown> {
  return mindTool(plugin, {
    name: 'ink_loops',
    description:
      'Loops: unresolved points between you and the user, which later chats see too. add needs text and type.',
    parameters: {
      action: choice(['list', 'get', 'add', 'touch', 'close', 'drop']),
      id,
      session: line,
      text: line,
      type: choice(LOOP_TYPES).optional().describe('Only a label: any that fits'),
      pointer: line,
      closureCondition: line,
      reason: line,
      scope: choice(SCOPES).optional().describe('For list. Default: session'),
      offset,
    },
    async run(input, ink) {
      const { action, pointer, closureCondition, reason } = input
      if (action === 'list') {
        const { items, nextOffset } = page(
          await listed(ink, input.scope === 'workspace'),
          input.offset,
        )
        return { loops: items, nextOffset }
      }
      if (action === 'add') {
        const draft = {
          text: need(input, 'text'),
          type: need(input, 'type'),
          pointer,
          closureCondition,
        }
        return { loop: await addLoop(ink, draft) }
      }
      const id = need(input, 'id')
      const holder = await holderOfLoop(ink, id, input.session)
      const { ledgers } = holder
      if (action === 'touch') await touchLoop(holder, id)
      if (action === 'close' || action === 'drop')
        await settleLoop(ledgers, id, { op: action, by: 'mind', reason })
      const loop = (await ledgers.read('loops')).require(id)
      const session = ledgers.session === ink.ledgers.session ? undefined : ledgers.session
      if (action !== 'get') return { loop, session }
      const notes = (await ledgers.read('notes')).all.filter(({ loops }) => loops.includes(id))
      return { loop, session, notes: notes.slice(-5) }
    },
  })
}
