import { describeOn } from '@dsh-quintet/testkit/vitest'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { macrosOf, writeMacros } from '../../src/metrics/macros.ts'
import { keepingNames } from '../../src/metrics/run-names.ts'
import { printedBy, usesIn } from '../../src/metrics/uses.ts'
import { article, compileIn, workspaceWith } from '../paper.ts'
import { pdfText, put, run, wikiWith } from './runs.ts'

const VALUES = {
  acc: 0.8461538461538461,
  half: 1.005,
  mean: 0.8449999999999999,
  neg: -0.125,
  near_0: -0.0004,
  lr: 5e-7,
  carry: 9.996e-5,
  huge: 1.5e21,
  count: 1234567890123456,
  zero: 0,
  typed: '0.50',
  note: 'n/a',
}
const contents = wikiWith(run('a', VALUES, { acc: 0.0125, lr: 3e-8 }), run('b', { acc: 0.9 }))
const macros = macrosOf(contents, 'p')

const PRINTS = {
  '{a}{acc}': '0.8461538461538461',
  '{a}{lr}': '5e-7',
  '{a}{typed}': '0.50',
  '[2]{a}{acc}': '0.85',
  '[2]{a}{half}': '1.01',
  '[2]{a}{mean}': '0.85',
  '[2]{a}{neg}': '−0.13',
  '[2]{a}{near_0}': '0.00',
  '[0]{a}{typed}': '1',
  '[3]{a}{zero}': '0.000',
  '[sci]{a}{zero}': '0',
  '[8]{a}{lr}': '0.00000050',
  '[0]{a}{count}': '1234567890123456',
  '[1]{a}{huge}': '1.5×10^21',
  '[1,percent]{a}{acc}': '84.6%',
  '[ points , 1, std ]{a}{acc}': '84.6 ± 1.3',
  '[3,std]{a}{acc}': '0.846 ± 0.013',
  '[sci]{a}{lr}': '5×10^−7',
  '[2,sci]{a}{carry}': '1.00×10^−4',
  '[1,sci,std]{a}{lr}': '(5.0 ± 0.3)×10^−7',
  'diff[1,points,sign]{b}{a}{acc}': '+5.4',
  'diff[3]{a}{b}{acc}': '−0.054',
  'diff{a}{a}{neg}': '0',
}
const FAULTS = {
  '[2,procent]{a}{acc}': 'procent is no option',
  '[-1]{a}{acc}': '-1 is no option',
  '[2,3]{a}{acc}': 'repeats or contradicts',
  '[2,std]{b}{acc}': 'acc of b has no deviation',
  '[2]{a}{note}': 'note of a is not a number',
  '[2]{c}{acc}': 'No metric acc is recorded for c',
  'diff[2]{a}{b}{near_0}': 'No metric near_0 is recorded for b',
  'diff[std]{a}{b}{acc}': 'neither std nor best',
}

const printed = (use, all = macros) => printedBy(usesIn(`\\metric${use}`)[0], all)
const bare = (text) => text.replace(/[\s^]/g, '')

it('says what each use prints, or why it cannot', () => {
  for (const [use, text] of Object.entries(PRINTS)) expect(printed(use).text, use).toBe(text)
  for (const [use, error] of Object.entries(FAULTS)) expect(printed(use).error).toContain(error)
})

it('finds uses over several lines, and none in a definition', () => {
  const text =
    '\\def\\x#1{\\metric{#1}{m}} \\\\metric{a}{b}\n\\metricdiff [2]\n{a} {b}{m} \\metric{c}{m}'
  expect(usesIn(text)).toMatchObject([
    { line: 2, options: '2', run: 'a', minus: 'b', metric: 'm' },
    { line: 3, options: '', run: 'c', minus: undefined },
  ])
})

it('keeps each name with its run through any renaming', () => {
  const step = fc.tuple(fc.nat(4), fc.constantFrom('x', 'y', 'x 2', 'x!', 'z'))
  const holds = fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
    const [wiki, given] = [wikiWith(), new Map()]
    for (const [id, name] of steps) {
      const row = { ...run(`${id}`, { m: id }), ...wiki.get('experiments', `${id}`), name }
      put(wiki, keepingNames(wiki, row))
      const all = macrosOf(wiki, 'p')
      expect(all.find(({ value }) => value === id).run).toMatch(new RegExp(`^${name[0]}`))
      for (const { run, value } of all) if (!given.has(run)) given.set(run, value)
      for (const [old, value] of given) expect(printed(`{${old}}{m}`, all).value).toBe(value)
    }
  })
  fc.assert(holds, { seed: 1 })
})

describeOn('numbers in TeX', { needs: ['tex'] }, () => {
  async function compiled(body, { engine = 'pdflatex', preamble = '', wiki = contents } = {}) {
    const text = article(body, `\\input{mimir-metrics}${preamble}`)
    const workspace = workspaceWith({ 'main.tex': `% !TEX program = ${engine}\n${text}` })
    await writeMacros(workspace, workspace.root, wiki, 'p')
    return { workspace, ...(await compileIn(workspace)) }
  }

  it.each(['pdflatex', 'xelatex', 'lualatex'])('prints the same under %s', async (engine) => {
    const both = '\\metric[1,percent,std]{a}{acc} \\metric[2]{a}{neg} \\metric[sci]{a}{lr}'
    const body = String.raw`\tableofcontents\pagestyle{headings}
      \section{H ${both} \metric{b}{acc}} \MakeUppercase{u ${both} \metric{b}{acc}}
      \begin{table}[h]\caption{C ${both}}\begin{tabular}{ll}T \metric[0,percent]{b}{acc}& ${both}\end{tabular}\end{table}
      M $${both}$ \newcommand\acc[1]{\metric[1,percent]{#1}{acc}} W \acc{b}\% \edef\x{\metric[2]{b}{acc}}\meaning\x

      ${Object.keys(PRINTS)
        .map((use) => `(\\metric${use})`)
        .join('\n\n')}`
    // Under XeLaTeX, hyperref needs a font that a small TeX Live lacks.
    const preamble = engine === 'xelatex' ? '' : '\\usepackage{hyperref}'
    const result = await compiled(`\\raggedright${body}`, { engine, preamble })
    expect([...result.errors, ...result.warnings]).toEqual([])
    const text = bare(await pdfText(result.workspace, 'main.pdf'))
    for (const one of Object.values(PRINTS)) expect(text).toContain(`(${bare(one)})`)
    for (const place of ['H', 'U', 'C', 'T90%', 'M'])
      expect(text).toContain(`${place}84.6±1.3%−0.135×10−7`)
    expect(text).toMatch(/W90\.0%(?!%).*macro:-.0\.90/)
  })

  it('agrees with the host on any number', async () => {
    const number = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true, min: -1e30, max: 1e30 }),
      fc.integer({ min: -99_999, max: 99_999 }).map((whole) => whole / 1_000),
    )
    const options = fc.constantFrom('0', '2', '15', '1,percent', '2,sci', 'sci,sign', '2,points')
    const cases = await fc.sample(fc.tuple(number, options), { seed: 1, numRuns: 200 })
    const wiki = wikiWith(...cases.map(([m], index) => run(`r${index}`, { m })))
    const uses = cases.map(([, words], index) =>
      index % 3 ? `[${words}]{r${index}}{m}` : `diff[${words}]{r${index}}{r${index + 1}}{m}`,
    )
    const body = `\\pagestyle{empty}${uses.map((use) => `\\metric${use};`).join('\n\n')}`
    const { workspace } = await compiled(body, { wiki })
    const all = macrosOf(wiki, 'p')
    expect(bare(await pdfText(workspace, 'main.pdf')).split(';', 200)).toEqual(
      uses.map((use) => bare(printed(use, all).text)),
    )
  })

  it('reports each bad use on its line, also inside a longer argument', async () => {
    const faults = Object.entries({ ...FAULTS, '[2,best=low]{a}{acc}': 'best needs a in' })
    const lines = faults.map(([use]) => `\\metric${use}`).join('\n')
    const { errors } = await compiled(`\\textit{${lines}\n\\metric[2]{a}{acc}\n}`)
    expect(errors.map(({ line, message }) => [line, message])).toEqual(
      faults.map(([, error], index) => [index + 5, expect.stringContaining(error)]),
    )
  })
})
