import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { writeJson } from '@dsh-quintet/kit/files'
import { LIMITS } from '../limits.ts'
import { stamp } from '../wiki/backups.ts'
import { readSnapshot, snapshotOf } from '../wiki/snapshot.ts'
import type { ImportResult } from '../wiki/wiki.ts'
import { isInside, readBounded } from '../workspace.ts'
import type { Visit } from './plugin.ts'

export interface ImportRequest {
  /** None for the original's live store. */
  path?: string
  mode?: 'merge' | 'replace'
  confirmReplace?: boolean
}

/** A file in the workspace, the original's live store, or one of Mimir's backups. */
function importFile({ host, workspace }: Visit, given?: string): string {
  const store = join(host.home, 'storages', 'research_wiki.json')
  if (!given) return store
  const path = resolve(workspace.root, given.replace(/^~(?=\/)/, homedir()))
  const isKnown = [store, join(homedir(), '.dsh/storages/research_wiki.json')].includes(path)
  return isKnown || isInside(join(host.dataDir, 'backups'), path) ? path : workspace.find(given)
}

export function importWiki(visit: Visit, request: ImportRequest): Promise<ImportResult> {
  const { mode = 'merge', confirmReplace } = request
  if (mode === 'replace' && !confirmReplace) {
    throw new Refusal(
      'invalid-input',
      'Replacing drops every row of this wiki. Once the user agrees, repeat it with confirmReplace.',
    )
  }
  const file = importFile(visit, request.path)
  const bytes = readBounded(file, LIMITS.importBytes)
  if (!bytes)
    throw new Refusal('notFound', `There is no file ${file}. Name an export in the workspace.`)
  return visit.wiki.import(readSnapshot(new TextDecoder().decode(bytes), file), mode)
}

/** Gives the file's path in the workspace. */
export async function exportWiki({ workspace, wiki }: Visit, given?: string): Promise<string> {
  const file = workspace.path(given || join(workspace.research, `mimir-wiki-${stamp()}.json`))
  if (existsSync(file)) throw new Refusal('taken', `${file} exists. Name a new file.`)
  writeJson(file, snapshotOf(await wiki.contents()))
  return workspace.name(file)
}
