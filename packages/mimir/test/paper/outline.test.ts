import { expect, it } from 'vitest'
import { placeSnippet } from '../../src/client/editor/placement.ts'
import { openPaper } from '../../src/latex/folder.ts'
import { findPapers } from '../../src/paper/files.ts'
import { completionsOf, outlineOf } from '../../src/paper/outline.ts'
import { article, workspaceWith } from '../paper.ts'

const paperWith = (files) => {
  const workspace = workspaceWith(files)
  return openPaper(workspace, workspace.root)
}

it('outlines what TeX typesets, across files', () => {
  const body = String.raw`\chapter[Short]{Ponds \& {\em lakes}\label{c}}
% \section{Commented}
\begin{verbatim}
\section{Quoted}
\end{verbatim}
\include{二}
\subsection*{Last}`
  const main = `${article(body, '\\newcommand{\\mine}[1]{\\section{#1}}')}\\section{After}`
  expect(
    outlineOf(
      paperWith({ 'main.tex': main, '二.tex': '\ufeff\r\n\\section {方法}\r\n\\input{main}' }),
    ),
  ).toEqual([
    { file: 'main.tex', line: 4, depth: 0, title: 'Ponds & lakes' },
    { file: '二.tex', line: 2, depth: 1, title: '方法' },
    { file: 'main.tex', line: 10, depth: 2, title: 'Last' },
  ])
})

it('completes keys from .bib files and \\bibitem', () => {
  const main = article('\\label{a} % \\label{b}\n\\bibitem[X]{typed}\\bibliography{refs}')
  expect(completionsOf(paperWith({ 'main.tex': main, 'refs.bib': '@BOOK{k, title="T"}' }))).toEqual(
    {
      citations: [
        { key: 'k', title: 'T' },
        { key: 'typed', title: '' },
      ],
      labels: ['a'],
    },
  )
})

it('finds papers, but not their parts or a project’s', () => {
  const paths = [
    'a/main.tex',
    'a/reply/main.tex',
    'b/c/thesis.TEX',
    'owned/main.tex',
    'node_modules/x.tex',
  ]
  const workspace = workspaceWith({
    'notes.tex': 'Text.',
    'a/plot.tex': '\\documentclass[tikz]{standalone}',
    ...Object.fromEntries(paths.map((path) => [path, article('')])),
  })
  expect(findPapers(workspace, ['owned'])).toEqual([
    'a/main.tex',
    'a/reply/main.tex',
    'b/c/thesis.TEX',
  ])
})

it.each([
  ['one | two\nthree', 'B\n', 'one  two\nB\nthree'],
  ['one | two', 'i', 'one i two'],
  ['|\\begin{document}\nx\n\\end{document}', 'i', '\\begin{document}\nx\ni\n\\end{document}'],
])('inserts into %j', (marked, snippet, expected) => {
  const text = marked.replace('|', '')
  const { from, insert } = placeSnippet(text, marked.indexOf('|'), snippet)
  expect(text.slice(0, from) + insert + text.slice(from)).toBe(expected)
})
