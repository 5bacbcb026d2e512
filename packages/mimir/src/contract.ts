import { call } from '@dsh-quintet/kit/contract'
import * as z from 'zod'
import { type AuditView, SECTIONS } from './audit/view.ts'
import { inWorkspace, name } from './call-fields.ts'
import type { Config } from './config.ts'
import { libraryCalls } from './library/calls.ts'
import { LIMITS } from './limits.ts'
import type { Searched } from './literature/listing.ts'
import { PAGE_SIZE } from './paging.ts'
import type { Match } from './paper/matches.ts'
import type { Area, Cursor } from './paper/spot.ts'
import type { Deleted } from './paper/trash.ts'
import { numberCalls } from './plots/calls.ts'
import { readingCalls } from './reading/calls.ts'
import { resultCalls } from './results/calls.ts'
import type { Exported, Report } from './submission/findings.ts'
import type { Topic } from './topics.ts'
import type * as View from './views.ts'
import { venueSchema } from './wiki/rows.ts'

const text = z.string().max(LIMITS.text)
const page = z.int().min(0).default(0)

const project = inWorkspace.extend({ projectId: name })
const scope = inWorkspace.extend({ projectId: name.optional() })
/** A project's paper, by default in its own folder, or else the one whose main file is `main`. */
export const paperSchema = scope.extend({ dir: name.optional(), main: name.optional() })
export type PaperRef = z.infer<typeof paperSchema>

const file = paperSchema.extend({ file: name })
const edit = file.extend({ text: z.string() })
const save = edit.extend({ isAuto: z.boolean().optional() })
const figure = paperSchema.extend({ relPath: name })
/** `replace` says whether a PDF or PNG of the same name that Mimir did not make may go. */
const conversion = figure.extend({ replace: z.boolean().optional() })
/** The session that is open in the page, which gets the request if it is in that workspace. */
const asking = { sessionId: name.optional() }
const upload = inWorkspace.extend({ path: name, text: z.string().optional() })

const follows = (...topics: Topic[]): { topics: Topic[] } => ({ topics })
const SLOW = { isSlow: true }
/** JSON doubles every backslash and quote. */
const sized = (bytes: number): { maxMib: number } => ({ maxMib: (2 * bytes) / 2 ** 20 + 1 })

export const overviewCalls = {
  workspaces: call(z.object(asking), follows('workspaces')).returns<string[]>(),
  /** `main` is offered if it exists, also where the search for papers does not reach. */
  home: call(
    inWorkspace.extend({ main: name.optional() }),
    follows('wiki', 'sources'),
  ).returns<View.Home>(),
  /** A review goes stale with a file of any kind. */
  overview: call(
    scope,
    follows('wiki', 'reports', 'sources', 'results', 'figures'),
  ).returns<View.Overview>(),
  dismissNotice: call(inWorkspace).returns<void>(),
  artifact: call(project.extend({ name }), follows('reports')).returns<string>(),
  begin: call(inWorkspace.extend({ direction: text.trim().min(1), ...asking })).returns<{
    projectId: string
    sessionId: string
  }>(),
  runs: call(scope, follows('wiki', 'results')).returns<View.ExperimentView[]>(),
  turns: call(z.object({ sessionId: name.max(200) }), follows('turns')).returns<
    Record<string, View.CompileSummary>
  >(),
}

export const projectCalls = {
  /** These two give the id of the project that has the paper now. */
  attach: call(scope.extend({ path: name.trim().min(1) })).returns<string>(),
  startFromKit: call(
    scope.extend({
      path: name.trim().min(1),
      main: name.optional(),
      base64: z.string().optional(),
    }),
    { ...SLOW, ...sized(LIMITS.uploadedKitBytes) },
  ).returns<string>(),
  setVenue: call(project.extend({ venue: venueSchema })).returns<void>(),
  removeProject: call(project).returns<void>(),
  removePaper: call(inWorkspace.extend({ id: name })).returns<void>(),
  checkSubmission: call(scope.extend({ main: name.optional() }), SLOW).returns<Report>(),
  exportSubmission: call(scope.extend({ main: name.optional() }), SLOW).returns<Exported>(),
}

export const paperCalls = {
  /** Gives `null` for a project that has no paper yet. */
  paper: call(paperSchema, follows('wiki', 'sources')).returns<View.PaperView | null>(),
  layOut: call(project).returns<void>(),
  completions: call(paperSchema).returns<View.Completions>(),
  build: call(paperSchema, follows('build')).returns<View.Build>(),
  compile: call(paperSchema, SLOW).returns<void>(),
  cancel: call(paperSchema).returns<void>(),
  /** Grants one of the last compile's `unapproved`. */
  approve: call(
    paperSchema.extend({ kind: z.enum(['latexmkrc', 'shellEscape']), digest: name }),
  ).returns<void>(),
  locate: call(
    paperSchema.extend({
      page: z.int().min(1),
      x: z.number(),
      y: z.number(),
      /** The letters that are printed there, with which the answer is exact. */
      near: z.object({ before: name, after: name }).optional(),
    }),
  ).returns<Cursor>(),
  askToFix: call(
    paperSchema.extend({
      diagnostic: z.object({ file: name, line: z.int().nullable(), message: text }),
      ...asking,
    }),
  ).returns<string>(),
}

export const sourceCalls = {
  source: call(file, follows('sources')).returns<View.Source>(),
  /** Gives the new fingerprint. */
  save: call(save.extend({ base: name }), sized(LIMITS.editableBytes)).returns<string>(),
  /** Makes in the file the changes that lead from `baseText` to `text`, unless one collides. */
  saveMerged: call(
    save.extend({ baseText: z.string() }),
    sized(2 * LIMITS.editableBytes),
  ).returns<void>(),
  addToPreamble: call(paperSchema.extend({ lines: z.array(name).max(20) })).returns<void>(),
  /** The texts that the paper loads, by file, as far as they fit `LIMITS.seenCharacters`. */
  sourceTexts: call(paperSchema).returns<Record<string, string>>(),
  editorSettings: call(z.object({}), follows()).returns<Config['editor']>(),
  shelve: call(edit, sized(LIMITS.editableBytes)).returns<void>(),
  versions: call(file, follows('sources')).returns<View.Version[]>(),
  version: call(file.extend({ id: name })).returns<string>(),
}

export const navigationCalls = {
  printed: call(file.extend({ line: z.int().min(1).max(1e8) })).returns<Area[]>(),
  newerThanPdf: call(paperSchema, follows('sources', 'figures', 'build')).returns<string[]>(),
  find: call(paperSchema.extend({ query: name.min(1) }), follows('sources')).returns<Match[]>(),
  /** Those that the editor does not open. */
  otherFiles: call(paperSchema, follows('sources', 'figures', 'results')).returns<{
    files: string[]
    deleted: Deleted[]
  }>(),
  /** This and the next two give the file's name. */
  addFile: call(
    file.extend({ base64: z.base64(), replaces: z.boolean().optional() }),
    sized(LIMITS.uploadBytes),
  ).returns<string>(),
  renameFile: call(file.extend({ to: name })).returns<string>(),
  restoreFile: call(paperSchema.extend({ at: z.int() })).returns<string>(),
  deleteFile: call(file).returns<void>(),
}

export const auditCalls = {
  audit: call(paperSchema, SLOW).returns<void>(),
  stopAudit: call(paperSchema).returns<void>(),
  /** Of the paper's last audit, whoever began it. */
  auditRows: call(
    paperSchema.extend({ section: z.enum(SECTIONS), page }),
    follows('audit', 'sources', 'wiki', 'results'),
  ).returns<AuditView>(),
}

export const figureCalls = {
  figures: call(paperSchema, follows('figures', 'sources')).returns<View.Figure[]>(),
  /** `isCut` if the paper's folder holds too much to be searched whole. */
  figurePage: call(paperSchema.extend({ page }), follows('figures', 'sources')).returns<
    View.Slice<View.Figure> & { isCut: boolean }
  >(),
  /** Converts an SVG first, since LaTeX cannot include one. */
  figureSnippet: call(conversion, SLOW).returns<View.Snippet>(),
  convertFigure: call(conversion, SLOW).returns<string>(),
  deleteFigure: call(figure).returns<void>(),
}

export const literatureCalls = {
  library: call(
    inWorkspace.extend({ query: name, tag: name.optional(), page }),
    follows('wiki'),
  ).returns<View.Slice<View.KeptPaper> & { tags: string[] }>(),
  search: call(
    z.object({
      query: name.trim().min(1),
      page: z
        .int()
        .min(0)
        .lt(LIMITS.lastResult / PAGE_SIZE),
    }),
    SLOW,
  ).returns<Searched>(),
  /** Gives those of the ids that the library holds, in any version. */
  kept: call(inWorkspace.extend({ ids: z.array(name).max(200) }), follows('wiki')).returns<
    string[]
  >(),
  keep: call(inWorkspace.extend({ id: name }), SLOW).returns<void>(),
  annotate: call(
    inWorkspace.extend({
      id: name,
      notes: z.string().max(LIMITS.notes),
      tags: z.array(name.trim().min(1)).max(100),
    }),
  ).returns<void>(),
  cite: call(paperSchema.extend({ id: name }), SLOW).returns<View.Citation>(),
  subscriptions: call(inWorkspace, follows('wiki', 'subscriptions')).returns<
    View.SubscriptionView[]
  >(),
  newEntries: call(
    inWorkspace.extend({ id: name, page }),
    follows('wiki', 'subscriptions'),
  ).returns<View.Slice<View.Listing>>(),
  /** These two give the checks that failed. */
  subscribe: call(inWorkspace.extend({ query: name.trim().min(1) }), SLOW).returns<string[]>(),
  checkSubscriptions: call(inWorkspace, SLOW).returns<string[]>(),
  unsubscribe: call(inWorkspace.extend({ id: name })).returns<void>(),
}

export const dataCalls = {
  export: call(inWorkspace).returns<object>(),
  previewImport: call(upload, sized(LIMITS.importBytes)).returns<View.TableChange[]>(),
  import: call(
    upload.extend({ mode: z.enum(['merge', 'replace']), confirmReplace: z.boolean().optional() }),
    sized(LIMITS.importBytes),
  ).returns<{ imported: number; updated?: number; backup?: string }>(),
}

export const contract = {
  ...overviewCalls,
  ...projectCalls,
  ...paperCalls,
  ...sourceCalls,
  ...navigationCalls,
  ...auditCalls,
  ...figureCalls,
  ...numberCalls,
  ...literatureCalls,
  ...libraryCalls,
  ...resultCalls,
  ...readingCalls,
  ...dataCalls,
}
