import { defineTool, type ToolSpec } from '@dsh-quintet/kit/host'
import * as z from 'zod'
import { compilePaper, forModel } from '../compile.ts'
import { contextOf, type Plugin } from '../context.ts'
import { refuseReadOnly } from '../permission.ts'
import { sessionProjectId } from '../session-project.ts'
import type { CompiledTurns } from '../turns.ts'
import { name } from './fields.ts'

export function compileTool(plugin: Plugin, turns: CompiledTurns): ToolSpec<unknown> {
  return defineTool({
    name: 'latex_compile',
    description:
      'Compile this chat’s LaTeX paper to PDF. For another, give project_dir, main_file or project_id.',
    card: 'Compile a LaTeX paper, with each error’s file and line.',
    input: z.strictObject({
      project_dir: name.optional(),
      main_file: name.optional(),
      project_id: name.optional(),
    }),
    async run(request, { agent, signal }) {
      const context = contextOf(plugin, agent, signal)
      refuseReadOnly(context)
      if (!request.project_dir) request.project_id ||= await sessionProjectId(context)
      const compiled = await compilePaper(context, request)
      turns.note(agent, compiled)
      return forModel(compiled)
    },
  })
}
