// The workbench's calls for .bib files and for other workspaces.
import { call } from '@dsh-quintet/kit/contract'
import * as z from 'zod'
import type { BibProblem } from '../bib/read.ts'
import { inWorkspace, name } from '../call-fields.ts'
import { LIMITS } from '../limits.ts'
import type { KeptPaper, TableChange } from '../views.ts'

export interface BibPreview {
  tables: TableChange[]
  /** The number of entries that cannot be read, of which `problems` has the first. */
  unreadable?: number
  problems?: BibProblem[]
}

export interface LibrarySources {
  links: { file: string; at?: string; unreadable?: number; problem?: string }[]
  /** Outside the workspace, with attached PDFs. */
  folders: { folder: string; isAllowed: boolean; pdfs?: number }[]
}

export interface Elsewhere {
  papers: (KeptPaper & { workspace: string; isKept: boolean })[]
  ideas: { id: string; workspace: string; title: string; hypothesis: string; reason?: string }[]
}

const file = inWorkspace.extend({ path: name.trim().min(1) })

export const libraryCalls = {
  previewBib: call(file.extend({ text: z.string().optional() }), {
    isSlow: true,
    maxMib: (2 * LIMITS.importBytes) / 2 ** 20 + 1,
  }).returns<BibPreview>(),
  linkBib: call(file, { isSlow: true }).returns<{ imported: number; updated: number }>(),
  unlinkBib: call(file).returns<void>(),
  allowFolder: call(file.extend({ isAllowed: z.boolean() })).returns<void>(),
  librarySources: call(inWorkspace, { topics: ['wiki'] }).returns<LibrarySources>(),
  elsewhere: call(inWorkspace.extend({ query: name }), { topics: ['wiki'] }).returns<Elsewhere>(),
}
