import type { ToolSpec } from '@dsh-quintet/kit/host'
import * as z from 'zod'
import { markItem, openItem, pendingItems, withTiers } from '../../inbox/inbox.ts'
import { type Item, isPending } from '../../inbox/records.ts'
import { fitting, TIERS } from '../../inbox/rules.ts'
import { LIMITS } from '../../limits.ts'
import { choice } from '../../store/fields.ts'
import type { Plugin } from '../plugin.ts'
import { id, mindTool, need, offset, page } from './define.ts'

const ZONES = {
  unread: isPending,
  starred: ({ status }: Item) => status === 'starred',
  history: ({ status }: Item) => status === 'read' || status === 'superseded',
}

export function inboxTool(plugin: Plugin): ToolSpec<unknown> {
  return mindTool(plugin, {
    name: 'ink_inbox',
    description:
      'Results of background work, most urgent first. open gives the detail; read marks an item as told.',
    parameters: {
      action: choice(['list', 'open', 'read', 'star', 'unstar', 'defer']),
      id,
      all: z.boolean().optional(),
      zone: choice(['unread', 'history', 'starred'])
        .optional()
        .describe('Default: what is pending'),
      offset,
    },
    async run(input, ink) {
      const { action, zone } = input
      if (action === 'open') {
        const opened = await openItem(ink, need(input, 'id'))
        const detail = opened.detail?.slice(0, LIMITS.detailPage).toWellFormed() ?? null
        const rest = `Read on with ink_recall: read ${opened.detailRef}, offset ${LIMITS.detailPage}.`
        return {
          ...opened,
          detail,
          more: detail?.length === opened.detail?.length ? undefined : rest,
        }
      }
      if (action !== 'list') {
        await markItem(ink, need(input, 'id'), action)
        return { ok: true, id: input.id, action }
      }
      if (zone) {
        const items = [...(await ink.ledgers.read('inbox')).items.values()].filter(ZONES[zone])
        return { zone, ...page(await withTiers(ink, items), input.offset) }
      }
      const pending = await pendingItems(ink)
      const wanted = input.all ? pending : fitting(pending, ink.config.inboxPreviewChars)
      const { items: previews, nextOffset } = page(wanted, input.offset)
      const byTier = Object.fromEntries(
        TIERS.map((tier) => [tier, pending.filter((item) => item.tier === tier).length]),
      )
      const hidden = pending.length - previews.length
      return { previews, hidden, byTier, nextOffset }
    },
  })
}
