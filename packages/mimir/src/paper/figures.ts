import { lstatSync } from 'node:fs'
import { join, parse } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { forEachInSlices } from '@dsh-quintet/kit/slices'
import { texOf } from '../bib/symbols.ts'
import { freeName } from '../latex/names.ts'
import type { MainFile, Sources } from '../latex/sources.ts'
import type { Figure, Snippet } from '../views.ts'
import { stampOf, type Workspace } from '../workspace.ts'
import { fileIn, type Listed, listFiles } from './files.ts'
import { completionsOf } from './outline.ts'

export const IMAGE = /\.(png|jpe?g|svg|pdf)$/i
const INCLUDED = /\\include(?:graphics|svg)\*?\s*(?:\[[^\]]{0,500}\]\s*)?\{([^{}]+)\}/g
/** TeX would act on these in a file's name, and no escape works there. */
const UNSAFE_NAME = /[\\{}%#~$&^"\p{Cc}]/u

const stemOf = (path: string): string => parse(path.replace(IMAGE, '')).base

/** The images in a paper's folder, without the paper's own PDF. */
export async function listFigures({ folder, main }: MainFile): Promise<Listed> {
  const pdf = main.replace(/tex$/i, 'pdf')
  const listed = await listFiles(folder, IMAGE)
  return { ...listed, files: listed.files.filter((file) => file !== pdf) }
}

/** Leaves out a file that has gone since it was listed. */
export async function describeFigures(
  { folder, lines }: Sources,
  files: string[],
): Promise<Figure[]> {
  // By name alone, since \graphicspath may supply the folder.
  const used = new Set(
    lines.flatMap(({ text }) => [...text.matchAll(INCLUDED)].map(([, path]) => stemOf(`${path}`))),
  )
  const figures: Figure[] = []
  await forEachInSlices(files, (relPath) => {
    const entry = lstatSync(join(folder, relPath), { throwIfNoEntry: false })
    if (!entry?.isFile()) return
    const isUsed = used.has(stemOf(relPath))
    figures.push({ relPath, bytes: entry.size, stamp: stampOf(entry), isUsed })
  })
  return figures
}

export function figureFile(workspace: Workspace, folder: string, relPath: string): string {
  const file = fileIn(workspace, folder, relPath, IMAGE)
  if (workspace.stamp(file)) return file
  throw new Refusal('figureNotFound', `There is no figure ${relPath}.`, { relPath })
}

export async function figureSnippet(
  sources: Sources,
  relPath: string,
  caption?: string,
): Promise<Snippet> {
  if (UNSAFE_NAME.test(relPath)) {
    const message = `LaTeX cannot include ${relPath}. Rename it without \\ { } % # ~ $ & ^ or quotes.`
    throw new Refusal('unsafeFigureName', message, { name: relPath })
  }
  const words = stemOf(relPath).match(/[\p{L}\p{N}]+/gu) ?? []
  const taken = new Set(completionsOf(sources).labels)
  const label = freeName(`fig:${words.join('-').toLowerCase()}`, taken)
  const text = String.raw`\begin{figure}[htbp]
  \centering
  \includegraphics[width=0.8\linewidth]{${relPath}}
  \caption{${await texOf(caption ?? words.join(' '))}}
  \label{${label}}
\end{figure}
`
  return { text, needs: { graphicx: '\\usepackage{graphicx}' } }
}
