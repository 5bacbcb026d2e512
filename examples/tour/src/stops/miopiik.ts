import { callTool } from '@dsh-quintet/testkit'
import { callShell, must, type Say, type Scene, type Stop, sayLike } from '../stop.ts'

/** The Operator's part. It runs in a session of its own, so only its task tells it the language. */
function* operate(task: string): Scene {
  const say = sayLike(task)
  const command = 'sleep 3; git grep -h -o "function [A-Za-z]*" orders.js'
  const listed = yield callShell(command, 'List the functions')
  yield callTool('write', { file_path: 'functions.txt', content: listed })
  const count = listed.match(/function /g)?.length ?? 0
  yield callTool('ink_report', {
    claim: say(
      `orders.js has ${count} functions, listed in functions.txt`,
      `orders.js 有 ${count} 个函数，已列入 functions.txt`,
    ),
    conf: 'high',
    evidence: listed,
  })
  return ''
}

function* present(id: string, say: Say): Scene {
  const opened = yield* must(callTool('ink_inbox', { action: 'open', id }))
  const { item }: { item: { claim: string; loopId: string | null; branchId: string | null } } =
    JSON.parse(opened)
  if (!item.loopId) return item.claim
  yield callTool('ink_loops', { action: 'close', id: item.loopId })
  if (item.branchId)
    yield* must(callTool('ink_branch', { action: 'merge', id: item.branchId, claim: item.claim }))
  return say(
    `From backstage: ${item.claim}\n\nDSH ran the check itself, so that part is not the Operator's word. **MiOpIIk → Branches** now shows the merge, and **Seen** shows what I was told.`,
    `后台传来的结果：${item.claim}\n\n检查命令是 DSH 自己运行的，不是 Operator 的一面之词。**MiOpIIk → 分支** 里能看到这次合并，**所见** 里能看到我被告知了什么。`,
  )
}

export const miopiik: Stop = {
  name: 'miopiik',
  *play(say) {
    yield* must(
      callTool('ink_facts', {
        action: 'add',
        claim: say('orders.js counts months from 0', 'orders.js 的月份从 0 算起'),
        provenance: ['orders.js'],
        conf: 'high',
        scope: 'workspace',
      }),
    )
    yield* must(
      callTool('ink_loops', {
        action: 'add',
        type: 'pending-option',
        text: say('Fix the month, or change its callers?', '是修正月份，还是改调用方？'),
      }),
    )
    yield* must(
      callTool('ink_dispatch', {
        goal: say('List the functions in orders.js', '列出 orders.js 里的函数'),
        deliverables: 'functions.txt',
        acceptance: say('One line for each function', '每个函数一行'),
        acceptanceSample: 'function orderDate',
        boundary: say('Change no source', '不改动源码'),
        budget: say('One minute', '一分钟'),
        check: 'git grep --untracked -q orderDate functions.txt',
        branch: say('inventory', '盘点'),
      }),
    )
    return say(
      '**MiOpIIk.** I recorded a fact and an open question, and handed a job to a background Operator. In a moment its result waits above the composer: press **Present**.\n\nThe **MiOpIIk** tab at the top shows these records. Come back with **Chat**.',
      '**MiOpIIk。** 我记下了一条事实和一个未决问题，并把一项任务交给了后台的 Operator。稍后结果会出现在输入框上方，点 **讲讲** 即可。\n\n顶部的 **MiOpIIk** 标签页里是这些记录，点 **对话** 即可回来。',
    )
  },
  work: (told) => (told.startsWith('Contract J-') ? operate(told) : undefined),
  react(text, say) {
    const id = /^The user asks you to present inbox item (I-\d+)/.exec(text)?.[1]
    return id ? present(id, say) : undefined
  },
  // A script cannot read a conversation, so its compile pass finds nothing.
  answer: ({ system }) => (system.startsWith('You are Ink') ? '{}' : undefined),
}
