import type { ToolSpec } from '@dsh-quintet/kit/host'
import type { Desk } from '../../ink/desk.ts'
import {
  addLoop,
  byLatestTouch,
  deskOfLoop,
  loopsElsewhere,
  settleLoop,
  touchLoop,
} from '../../ink/loops.ts'
import { SCOPES } from '../../records/facts.ts'
import { choice } from '../../records/fields.ts'
import { isOpen, LOOP_TYPES, type Loop } from '../../records/loops.ts'
import type { Plugin } from '../plugin.ts'
import { id, line, mindTool, need, offset, page } from './define.ts'

async function listed(desk: Desk, withOthers: boolean): Promise<Loop[]> {
  const own = [...(await desk.books.read('loops')).items.values()].sort(byLatestTouch)
  const others = withOthers ? await loopsElsewhere(desk) : []
  return [...own.filter(isOpen), ...others, ...own.filter((loop) => !isOpen(loop))]
}

export function loopsTool(plugin: Plugin): ToolSpec<unknown> {
  return mindTool(plugin, {
    name: 'ink_loops',
    description: 'Unresolved points between you and the user. add needs text and type.',
    parameters: {
      action: choice(['list', 'get', 'add', 'touch', 'close', 'drop']),
      id,
      session: line,
      text: line,
      type: choice(LOOP_TYPES).optional(),
      pointer: line,
      closureCondition: line,
      reason: line,
      scope: choice(SCOPES).optional(),
      offset,
    },
    async run(input, desk) {
      const { action, pointer, closureCondition, reason } = input
      if (action === 'list') {
        const { items, nextOffset } = page(
          await listed(desk, input.scope === 'workspace'),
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
        return { loop: await addLoop(desk, draft) }
      }
      const id = need(input, 'id')
      const holder = await deskOfLoop(desk, id, input.session)
      const { books } = holder
      if (action === 'touch') await touchLoop(holder, id)
      if (action === 'close' || action === 'drop')
        await settleLoop(books, id, { op: action, by: 'mind', reason })
      const loop = (await books.read('loops')).require(id)
      const session = books.session === desk.books.session ? undefined : books.session
      if (action !== 'get') return { loop, session }
      const notes = (await books.read('notes')).all.filter(({ loops }) => loops.includes(id))
      return { loop, session, notes: notes.slice(-5) }
    },
  })
}
