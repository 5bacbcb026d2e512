import type { Handlers } from '@dsh-quintet/kit/contract'
import type { dataCalls } from '../../contract.ts'
import { compareTables } from '../../wiki/compare.ts'
import { snapshotOf } from '../../wiki/snapshot.ts'
import { importWiki, tablesToImport } from '../transfer.ts'
import type { Desks } from './desks.ts'

export function dataHandlers(desks: Desks): Handlers<typeof dataCalls> {
  return {
    export: async (ref) => snapshotOf(await desks.at(ref).wiki.contents()),

    async previewImport(request) {
      const errand = desks.at(request)
      return compareTables(await errand.wiki.contents(), tablesToImport(errand, request))
    },

    async import(request) {
      const { tables, backup } = await importWiki(desks.at(request), request)
      const imported = Object.values(tables).reduce((sum, table) => sum + table.imported, 0)
      return { imported, backup }
    },
  }
}
