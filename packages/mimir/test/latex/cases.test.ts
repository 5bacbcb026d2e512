import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describeOn } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { article, compileIn, workspaceWith } from '../paper.ts'

const CASES = join(import.meta.dirname, '../fixtures/latex')
const tex = String.raw
const diagnostic = ({ file, line, match }) => ({
  file,
  line,
  message: expect.stringContaining(match),
})

// The body of `article` begins on line 4.
const frame = (body) =>
  article(`\\begin{frame}\n${body}\n\\end{frame}`).replace('article', 'beamer')
const align = (body) => article(`\\begin{align}\n${body}\n\\end{align}`, '\\usepackage{amsmath}')
const FAULTS = [
  ['an underscore in a frame', frame('A\nmy_var\nB'), 6, 'Missing $'],
  ['verbatim in a frame', frame('\\begin{verbatim}\nx\n\\end{verbatim}'), 5, '[fragile]'],
  ['a double subscript in align', align('x_i_j = 1 \\\\\ny'), 5, 'Double subscript'],
  ['a command that begins another', align('\\R \\\\\n\\Rightarrow'), 5, 'Undefined'],
  ['an ampersand in the title', article('\\maketitle', '\\title{Q&A models}'), 2, 'Misplaced'],
  ['an unclosed list', article(tex`\begin{itemize}${'\n'}\item A${'\n\n'}More.`), 4, 'ended by'],
  ['an unclosed equation', article('\\begin{equation}\nx\n\nMore.'), 4, 'Missing $'],
  [
    'an unclosed align',
    article('A\n\\begin{align}\nx\n\nMore.', '\\usepackage{amsmath}'),
    5,
    'Paragraph ended',
  ],
  ['an unclosed verbatim', article('A\n\\begin{verbatim}\nx'), 5, 'File ended'],
  ['an unclosed formula', article('Let $x be\nsmall.\n\nMore.'), 4, 'Missing $'],
  ['an unclosed argument', article('A \\textbf{b\nc\n\nd}'), 4, 'Paragraph ended'],
  [
    'an option clash',
    article('A', '\\usepackage{xcolor}\n\\usepackage[gray]{xcolor}\n% note\n'),
    3,
    'Option clash',
  ],
  [
    'packages in the wrong order',
    article('A', '\\usepackage{fontenc}\n\\usepackage[nosuch]{babel}\n'),
    3,
    'nosuch',
  ],
  [
    'a missing figure',
    article('A\n\\includegraphics{plots/tide}', '\\usepackage{graphicx}'),
    5,
    "plots/tide' not found",
  ],
  ['a missing input', article('A\n\\input{gone}\nB'), 5, "gone.tex' not found"],
  [
    'a missing class',
    '\\documentclass{nosuch}\n\n\\begin{document}\\end{document}',
    1,
    'nosuch.cls',
  ],
  ['a missing end', '\\documentclass{article}\n\\begin{document}\nA\n', 3, '\\end{document}'],
  [
    'a typo inside align',
    article('\\begin{align}\n\\alpah \\\\\nx\n\\end{align}', '\\usepackage{amsmath}'),
    5,
    '\\alpah',
  ],
  ['a typo after text like an error', article('\\typeout{! Not an error.}\n\\oops'), 5, '\\oops'],
  [
    'a missing font',
    article('A', '\\usepackage{fontspec}\n\\setmainfont{No Such Font}\n'),
    3,
    'cannot be found',
  ],
  [
    'a missing style',
    article('\\cite{a}\n\\bibliographystyle{nosuch}\n\\bibliography{refs}'),
    5,
    'nosuch.bst',
  ],
]

describeOn('diagnostics from latexmk', { needs: ['tex'] }, () => {
  it.each(readdirSync(CASES).filter((name) => !name.includes('.')))(
    'are right for %s',
    async (name) => {
      const [folder, workspace] = [join(CASES, name), workspaceWith()]
      const lay = (from) => cpSync(from, workspace.root, { recursive: true })
      if (existsSync(join(folder, 'before'))) {
        lay(folder)
        lay(join(folder, 'before'))
        await compileIn(workspace)
      }
      lay(folder)
      const { success, errors, warnings } = JSON.parse(
        readFileSync(join(folder, 'expected.json'), 'utf8'),
      )
      expect(await compileIn(workspace)).toMatchObject({
        success,
        errors: errors.map(diagnostic),
        warnings:
          name === 'clean-multipass' ? [] : expect.arrayContaining(warnings.map(diagnostic)),
      })
    },
  )

  it.each(FAULTS)('find %s', async (_, main, line, match) => {
    const { errors } = await compileIn(
      workspaceWith({ 'main.tex': main, 'refs.bib': '@misc{a, title={A}}' }),
    )
    expect(errors).toEqual([diagnostic({ file: 'main.tex', line, match })])
  })

  it('take no printed text for an error, and no printed bracket for the end of a file', async () => {
    const part = tex`\typeout{! Oops.}\typeout{./main.tex:1: Fake}\typeout{step 1) dry :)}${'\n'}\hbox to 1pt{wide}`
    const result = await compileIn(
      workspaceWith({ 'main.tex': article('\\input{part}'), 'part.tex': part }),
    )
    expect(result).toMatchObject({ errors: [], warnings: [{ file: 'part.tex', line: 2 }] })
  })

  it('choose XeLaTeX for fontspec, and find a missing glyph', async () => {
    const result = await compileIn(
      workspaceWith({ 'main.tex': article('A\n塘', '\\usepackage{fontspec}') }),
    )
    expect(result).toMatchObject({
      success: true,
      warnings: [diagnostic({ file: 'main.tex', line: 5, match: 'Missing character' })],
    })
  })

  it('keep to pdfLaTeX where fontspec is optional, and notice a missing chapter', async () => {
    const preamble = tex`\pdfoutput=1\usepackage{iftex}\ifPDFTeX\else\usepackage{fontspec}\fi`
    const result = await compileIn(
      workspaceWith({ 'main.tex': article('A\n\\include{gone}', preamble) }),
    )
    expect(result).toMatchObject({ success: true, warnings: [{ file: 'main.tex', line: 5 }] })
  })

  it('follow a bad list of authors into the .bib', async () => {
    const main = article('\\cite{k}\\bibliographystyle{plain}\\bibliography{refs}')
    const bib = '@misc{k,\n  author = {Ada Okoro, Bo Li, Cy Ng, Di Wu},\n}'
    const { errors } = await compileIn(workspaceWith({ 'main.tex': main, 'refs.bib': bib }))
    expect(errors).toEqual([diagnostic({ file: 'refs.bib', line: 2, match: 'Too many commas' })])
  })

  it('follow a BibLaTeX error into the .bib', async () => {
    const main = article(
      '\\cite{a}\n\\printbibliography',
      '\\usepackage{biblatex}\\addbibresource{refs.bib}',
    )
    const bib = '@misc{a,\n  title = {Q&A in Ponds},\n}'
    const { errors } = await compileIn(workspaceWith({ 'main.tex': main, 'refs.bib': bib }))
    expect(errors).toEqual([diagnostic({ file: 'refs.bib', line: 2, match: 'Misplaced' })])
  })
})
