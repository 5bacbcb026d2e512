import { contract } from '../../contract.ts'
import type { Plugin } from '../plugin.ts'
import type { CompiledTurns } from '../turns.ts'
import { dataHandlers } from './data.ts'
import { Desks } from './desks.ts'
import { figureHandlers } from './figures.ts'
import { literatureHandlers } from './literature.ts'
import { overviewHandlers } from './overview.ts'
import { paperHandlers } from './paper.ts'
import { serveRoutes } from './routes.ts'
import { sourceHandlers } from './sources.ts'

export function serveWorkbench(plugin: Plugin, turns: CompiledTurns): void {
  const desks = new Desks(plugin)
  plugin.channel.serve(contract, {
    ...overviewHandlers(desks, turns),
    ...paperHandlers(desks),
    ...sourceHandlers(desks),
    ...figureHandlers(desks),
    ...literatureHandlers(desks),
    ...dataHandlers(desks),
  })
  serveRoutes(desks)
}
