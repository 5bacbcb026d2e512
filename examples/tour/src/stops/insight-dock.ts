import { callTool } from '@dsh-quintet/testkit'
import type { Say, Scene, Stop } from '../stop.ts'

function* explain(id: string, say: Say): Scene {
  const loaded = yield callTool('insight_load', { id, radius: 2 })
  if (loaded.startsWith('Error')) return loaded
  const note: { text?: string; excerpt: unknown[] } = JSON.parse(loaded)
  const read = say(
    `I loaded ${id} with the ${note.excerpt.length} messages around it, from the session log. The note is now in the archive, behind the bulb in the composer.`,
    `我从会话日志里读回了 ${id} 和它前后的 ${note.excerpt.length} 条消息。这条见解现在已归档，点输入框里的灯泡即可查看。`,
  )
  const topic = note.text
    ? say('That was your own note, which I saw only now.', '这是你自己的笔记，我直到现在才看到。')
    : say(
        '`fetchOrders` asks again at once, for ever. During an outage every client would flood the server. Three tries with a growing pause would do.',
        '`fetchOrders` 失败后会立刻重试，而且永不停止。一旦服务中断，所有客户端都会涌向服务器。改成最多三次、间隔递增即可。',
      )
  return `${topic}\n\n${read}`
}

export const insightDock: Stop = {
  name: 'dock',
  *play(say) {
    yield {
      text: say(
        'Say the task is a wrong date in `orders.js`.',
        '假设任务是排查 `orders.js` 里的日期错误。',
      ),
      ...callTool('read', { file_path: 'orders.js' }),
    }
    const parked = yield callTool('insight_add', {
      title: say('fetchOrders retries for ever', 'fetchOrders 会无限重试'),
      reason: say(
        'It loops with no limit or pause, so an outage would flood the server.',
        '循环没有上限也没有间隔，服务中断时会压垮服务器。',
      ),
      why_not_now: say('The task is the wrong date.', '当前任务是日期错误。'),
    })
    if (parked.startsWith('Error')) {
      const advice = say(
        'The dock is full. Close a note and come back.',
        '见解坞满了，请先关闭一条再来。',
      )
      return `${advice}\n\n> ${parked}`
    }
    return say(
      '**Insight Dock.** The date is off because `Date` counts months from 0. On the way I noticed something else, and parked it above the composer.\n\nExpand it, then try **Show context**, **Tell me more** or **Close**. **Make a wish** hands it to Genie, and **Keep as a loop** to MiOpIIk. Park a note of your own with `/insight <text>`.',
      '**见解坞。** 日期不对，是因为 `Date` 的月份从 0 算起。顺带我还发现了另一件事，已记在输入框上方。\n\n展开它，试试 **查看上下文**、**说来听听** 或 **关闭**。**转为愿望** 会把它交给 Genie，**转为未了事项** 则交给 MiOpIIk。也可以用 `/insight <内容>` 记下你自己的笔记。',
    )
  },
  react(text, say) {
    const id = /^The user (?:wants to hear|now sends).*?\b(i-\d+)/.exec(text)?.[1]
    return id ? explain(id, say) : undefined
  },
}
