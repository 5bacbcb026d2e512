import { callTool } from '@dsh-quintet/testkit'
import type { Stop } from '../stop.ts'

const TEXT = 'Iris opens only when needed.'

/** The provider that the stop finds, as a user would configure it. */
export const irisRow = {
  id: 'iris',
  config: {
    providers: [
      {
        id: 'text-tools',
        module: '@dsh-quintet/iris/examples/text-tools',
        capabilities: [
          {
            id: 'text_word_count',
            description: 'Count the words, characters and lines of a text.',
            keywords: { zh: ['字数', '统计'] },
            ptcCompatible: true,
          },
        ],
      },
    ],
  },
}

export const iris: Stop = {
  name: 'iris',
  *play(say) {
    const found = yield {
      text: say(
        `Say the task is to count the words in “${TEXT}” I look for a tool.`,
        `假设任务是统计“${TEXT}”的字数。我先找找工具。`,
      ),
      ...callTool('iris_search', { query: say('count words', '统计字数') }),
    }
    if (found.startsWith('Error')) {
      return say(
        'Iris is off in this session. Try a new one.',
        '本会话未启用 Iris，请新建会话再试。',
      )
    }
    const capabilityId: string = JSON.parse(found).results[0].id
    yield callTool('iris_activate', { capabilityId })
    const counted = yield callTool('text_word_count', { text: TEXT })
    return say(
      `**Iris.** A session starts with the everyday tools only. I searched, revealed \`${capabilityId}\` and called it: \`${counted}\`\n\nThe eye in the composer shows what I can see and what that saved. Search there for \`schedule\` and reveal a tool yourself.`,
      `**Iris。** 会话开始时只有日常工具。我搜索后显示了 \`${capabilityId}\` 并调用了它：\`${counted}\`\n\n点输入框里的眼睛，可以看到我能用哪些工具、省下了多少。在那里搜索 \`schedule\`，也可以自己显示一个工具。`,
    )
  },
}
