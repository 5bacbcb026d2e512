import { texOf } from '../bib/symbols.ts'
import { AUXILIARY } from '../latex/outputs.ts'
import { MACROS_FILE } from '../metrics/macros.ts'
import type { Row } from '../wiki/rows.ts'

export interface Template {
  folder: 'reports' | 'paper'
  name: string
  text: string
}

/** Or git, and DSH's list of a turn's edits, would fill up with what each compile writes. */
export const PAPER_GITIGNORE = [...AUXILIARY, 'bbl', 'synctex.gz', 'tex-cache', 'xdv']
  .map((extension) => `*.${extension}\n`)
  .join('')

function report(name: string, heading: string, sections: string[]): Template {
  const text = [`# ${heading}\n`, ...sections.map((section) => `## ${section}\n`)].join('\n')
  return { folder: 'reports', name, text }
}

function mainTex(title: string, spelled: string): string {
  const isChinese = /\p{Script=Han}/u.test(title)
  return String.raw`\documentclass[11pt]{${isChinese ? 'ctexart' : 'article'}}
\usepackage{amsmath,booktabs,graphicx}
\usepackage[hidelinks]{hyperref}
\input{${MACROS_FILE}}

\title{${spelled}}
\author{}
\date{}

\begin{document}
\maketitle

\begin{abstract}
\end{abstract}

\section{Introduction}

\section{Related work}

\section{Method}

\section{Experiments}

\section{Conclusion}

\bibliographystyle{plain}
\bibliography{references}
\end{document}
`
}

/** Whether it is the template of the main file. Releases spell the title differently, so that is left out. */
export function isBlankPaper({ title }: Row<'projects'>, text?: string): boolean {
  return text?.replace(/(?<=^\\title\{).*(?=\}$)/m, '') === mainTex(title, '')
}

export async function templatesFor(
  stage: Row<'projects'>['stage'],
  { title, entryFile = 'main.tex' }: Row<'projects'>,
): Promise<Template[]> {
  const idea = [
    'Question',
    'Related work',
    'Ideas that failed',
    'Hypothesis',
    'What is new',
    'Risks',
  ]
  const plan = ['Claims', 'Data', 'Baselines', 'Metrics', 'Runs, in order', 'When to give up']
  const templates: Record<typeof stage, Template[]> = {
    idea: [report('IDEA_REPORT.md', `Idea: ${title}`, idea)],
    plan: [report('EXPERIMENT_PLAN.md', `Plan: ${title}`, plan)],
    experiment: [report('EXPERIMENT_LOG.md', `Log: ${title}`, ['Runs'])],
    writing: [
      { folder: 'paper', name: entryFile, text: mainTex(title, await texOf(title)) },
      { folder: 'paper', name: 'references.bib', text: '% The references of this paper.\n' },
    ],
    done: [],
  }
  return templates[stage]
}
