import { registerCommand } from '@dsh-quintet/kit/host'
import { addGenie, roster } from './chats.ts'
import type { Plugin } from './plugin.ts'

const en = {
  description: 'List the Genies, or give a repository one',
  hint: 'create <folder>',
  usage: 'Use /genie to list the Genies, or /genie create <folder>.',
  none: 'There is no Genie. Add one with /genie create <folder>.',
  made: (name: string, folder: string) =>
    `${name} now looks after ${folder}. Its chat is on the Genie page.`,
  existed: (name: string, folder: string) => `${folder} already has ${name}.`,
}
const zh: typeof en = {
  description: '列出 Genie，或为一个仓库添加 Genie',
  hint: 'create <目录>',
  usage: '用 /genie 列出所有 Genie，或用 /genie create <目录> 添加。',
  none: '还没有 Genie，可用 /genie create <目录> 添加。',
  made: (name, folder) => `${name} 现在负责 ${folder}，在 Genie 页面可以打开它的对话。`,
  existed: (name, folder) => `${folder} 已经有 ${name} 了。`,
}
const TEXTS = { en, zh }

export function addCommand(plugin: Plugin): void {
  registerCommand(plugin.host, {
    name: 'genie',
    describe: (language) => TEXTS[language],
    async run(input, { agent, language }) {
      const say = TEXTS[language]
      if (/^(list)?$/i.test(input)) {
        return (
          (await roster(plugin)).map(({ name, folder }) => `${name}: ${folder}`).join('\n') ||
          say.none
        )
      }
      const [isCreate, folder = '.'] = /^create(?:\s+(.+))?$/i.exec(input) ?? []
      if (!isCreate) throw new Error(say.usage)
      const { genie, existed } = await addGenie(plugin, folder, agent.session.header.cwd)
      return say[existed ? 'existed' : 'made'](genie.name, genie.folder)
    },
  })
}
