import { type Dirent, readdirSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { isMainFile } from '../latex/folder.ts'
import { LIMITS } from '../limits.ts'
import type { Workspace } from '../workspace.ts'

const DEPTH = 4
const PASSED_OVER = /^(\.|node_modules$|venv$|__pycache__$|site-packages$)/
/** A workspace may be a whole home folder. */
const ENTRIES_TO_SEARCH = 5_000
const LOOSE_PAPERS = 20

export interface Listed {
  files: string[]
  folders: string[]
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    // One folder that is missing or closed to us must not hide the others.
    return []
  }
}

/** What a folder holds, nearest first and without links, by paths from that folder. */
export function listFiles(root: string, limit = LIMITS.paperFolderEntries): Listed {
  const listed: Listed = { files: [], folders: ['.'] }
  for (const folder of listed.folders) {
    if (listed.files.length + listed.folders.length > limit) break
    for (const entry of entriesOf(join(root, folder))) {
      if (PASSED_OVER.test(entry.name)) continue
      const path = folder === '.' ? entry.name : `${folder}/${entry.name}`
      if (entry.isFile()) listed.files.push(path)
      if (entry.isDirectory() && path.split('/').length < DEPTH) listed.folders.push(path)
    }
  }
  return listed
}

/** The main files in the workspace, apart from those in `taken` folders or beneath another paper. */
export function findPapers(workspace: Workspace, taken: string[]): string[] {
  const found: string[] = []
  for (const file of listFiles(workspace.root, ENTRIES_TO_SEARCH).files) {
    const folder = dirname(file)
    const isPart = [...taken, ...found.map(dirname)].some((top) => folder.startsWith(`${top}/`))
    if (isPart || taken.includes(folder) || found.length === LOOSE_PAPERS) continue
    try {
      if (isMainFile(workspace, file)) found.push(file)
    } catch {
      // Too large or unreadable, and so no paper to offer.
    }
  }
  return found
}

export function isPlainPath(path: string): boolean {
  return path !== '' && !isAbsolute(path) && !path.split(/[\\/]/).includes('..')
}

/** The file that a page names in a paper's folder, which must be of the given kind. */
export function fileIn(workspace: Workspace, folder: string, path: string, kind: RegExp): string {
  if (isPlainPath(path) && kind.test(path)) return workspace.path(folder, path)
  throw new Refusal('invalid-path', `${path} is not such a file in the paper's folder.`, { path })
}
