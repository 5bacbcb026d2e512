import { statSync } from 'node:fs'
import { join, parse } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { escapeTex } from '../latex/escape.ts'
import { freeName } from '../latex/names.ts'
import type { Sources } from '../latex/sources.ts'
import type { Figure, Snippet } from '../views.ts'
import type { Workspace } from '../workspace.ts'
import { fileIn, listFiles } from './files.ts'
import { completionsOf } from './outline.ts'

const IMAGE = /\.(png|jpe?g|svg|pdf)$/i
const INCLUDED = /\\include(?:graphics|svg)\*?\s*(?:\[[^\]]{0,500}\]\s*)?\{([^{}]+)\}/g
/** TeX would act on these in a file's name, and no escape works there. */
const UNSAFE_NAME = /[\\{}%#~$&^"\p{Cc}]/u

const stemOf = (path: string): string => parse(path.replace(IMAGE, '')).base

export function figuresOf(workspace: Workspace, sources: Sources): Figure[] {
  const { folder, lines, main } = sources
  // By name alone, since \graphicspath may supply the folder.
  const used = new Set(
    lines.flatMap(({ text }) => [...text.matchAll(INCLUDED)].map(([, path]) => stemOf(`${path}`))),
  )
  return listFiles(folder)
    .files.filter((file) => IMAGE.test(file) && file !== main.replace(/tex$/i, 'pdf'))
    .map((relPath) => ({
      relPath,
      bytes: statSync(join(folder, relPath)).size,
      stamp: workspace.stamp(join(folder, relPath)) ?? '',
      isUsed: used.has(stemOf(relPath)),
    }))
}

export function figureFile(workspace: Workspace, folder: string, relPath: string): string {
  const file = fileIn(workspace, folder, relPath, IMAGE)
  if (workspace.stamp(file)) return file
  throw new Refusal('figure-not-found', `There is no figure ${relPath}.`, { relPath })
}

export function figureSnippet(sources: Sources, relPath: string, caption?: string): Snippet {
  if (UNSAFE_NAME.test(relPath)) {
    const message = `LaTeX cannot include ${relPath}. Rename it without \\ { } % # ~ $ & ^ or quotes.`
    throw new Refusal('invalid-name', message, { name: relPath })
  }
  const words = stemOf(relPath).match(/[\p{L}\p{N}]+/gu) ?? []
  const taken = new Set(completionsOf(sources).labels)
  const label = freeName(`fig:${words.join('-').toLowerCase()}`, taken)
  const text = String.raw`\begin{figure}[htbp]
  \centering
  \includegraphics[width=0.8\linewidth]{${relPath}}
  \caption{${escapeTex(caption ?? words.join(' '))}}
  \label{${label}}
\end{figure}
`
  return { text, needs: { graphicx: '\\usepackage{graphicx}' } }
}
