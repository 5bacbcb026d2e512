import { type Answer, callTool } from '@dsh-quintet/testkit'
import type { Stop } from '../stop.ts'

const note = (action: string, input: object): Answer => callTool('wiki_note', { action, ...input })

export const mimir: Stop = {
  name: 'mimir',
  *play(say) {
    const added = yield note('add_project', { title: 'Late orders' })
    if (added.startsWith('Error')) return added
    const { id, record } = JSON.parse(added)
    const idea = { title: 'Weekday effect', hypothesis: 'Orders placed on Fridays arrive later.' }
    const first = JSON.parse(yield note('add_idea', { ...idea, differs: 'A new sample.' }))
    yield note('fail_idea', { id: first.id, reason: 'The gap vanishes without the holidays.' })
    const refusal = yield note('add_idea', idea)

    yield note('set_project', { id, stage: 'writing' })
    const result = yield callTool('latex_compile', { project_id: id })
    const { pdf, errors } = result.startsWith('{')
      ? JSON.parse(result)
      : { errors: [{ message: result }] }
    const compiled = pdf ? `\`${pdf}\`` : errors[0].message
    const quoted = refusal.replace(/^Error: /, '').replace(/^/gm, '> ')
    return say(
      `**Mimir.** I started a research project in \`.research/${record.reportDir}\`, marked an idea as failed, and proposed it again. Mimir refused:\n\n${quoted}\n\nThen I laid out the paper and compiled it: ${compiled}\n\nOpen **Mimir** in the sidebar to edit it beside its PDF.`,
      `**Mimir。** 我在 \`.research/${record.reportDir}\` 建了一个研究项目，把一个想法标为失败，然后再次提出它。Mimir 拒绝了：\n\n${quoted}\n\n随后我生成论文骨架并编译：${compiled}\n\n打开侧边栏的 **Mimir**，就可以对照 PDF 修改它。`,
    )
  },
}
