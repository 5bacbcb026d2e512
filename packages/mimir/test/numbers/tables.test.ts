import { describeOn } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { chooseMetric, chooseRuns } from '../../src/metrics/choice.ts'
import { bestOf, columnFormat, roundedMacro } from '../../src/metrics/columns.ts'
import { optionsOf } from '../../src/metrics/format.ts'
import { macrosOf, writeMacros } from '../../src/metrics/macros.ts'
import { keepingNames } from '../../src/metrics/run-names.ts'
import { tableOf } from '../../src/metrics/table.ts'
import { article, compileIn, workspaceWith } from '../paper.ts'
import { pdfText, put, run, wikiWith } from './runs.ts'

const RUNS = [
  run('[base] & 50%', { acc: 0.8, val_loss: 1.25, lr: 3e-5, note: 'a_b' }),
  run('ours', { acc: 0.8461538461538461, val_loss: 0.5, lr: 5e-7 }, { acc: 0.0125 }),
  run('late', { acc: '0.7', lr: 1e-3 }),
]
const metrics = ['acc', 'val_loss', 'lr', 'note']

it.each([
  ['high', 'eval/acc F1 rougeL mAP tokens_per_second error_reduction score'],
  ['low', 'val_loss trainLoss wordErrorRate ppl RMSE latency_ms Runtime FID 验证损失'],
  [undefined, 'lr seed batch_size epoch weight_decay acc_stderr n_params'],
])('takes %s for the best of %s', (best, names) => {
  for (const name of names.split(' ')) expect(bestOf(name), name).toBe(best)
})

it.each([
  ['acc', [0.8461538, 0.8], '', '3,best=high'],
  ['acc', [0.84612, 0.84634], '', '4,best=high'],
  ['acc', [0.8461538, 0.8], 'percent', '1,percent,best=high'],
  ['acc', [0.8461538, 0.8], '2, best=none', '2'],
  ['loss', [12.345, 3], 'best=high', '1,best=high'],
  ['mse', [1.234e-5, 4e-6], '', '2,sci,best=low'],
  ['errors', [12, 0], '', '0,best=low'],
  ['dropout', [0.1, 0.25], '', '2'],
  ['lr', [3e-5, 1e-3], '', '0,sci'],
])('prints %s of %j, given "%s", with [%s]', (metric, values, given, options) => {
  expect(optionsOf(columnFormat(metric, values, given))).toBe(options)
})

it('offers a rounded macro for each value that needs one', () => {
  expect(macrosOf(wikiWith(RUNS[1]), 'p').map(roundedMacro)).toEqual([
    '\\metric[3,std]{ours}{acc}',
    undefined,
    '\\metric[0,sci]{ours}{lr}',
  ])
})

it('refuses options that a column cannot have', async () => {
  const table = (options) => tableOf(wikiWith(...RUNS), { runs: RUNS, metrics, options })
  await expect(table({ acc: 'procent' })).rejects.toThrow('For acc: procent is no option')
  await expect(table({ lr: 'std' })).rejects.toThrow('lr has no deviation')
})

it('leaves the letters that pdfLaTeX lacks to an engine that has them', async () => {
  const caption = '结果，Trương'
  const { text } = await tableOf(wikiWith(...RUNS), { runs: RUNS, metrics, caption })
  expect(text).toContain(`\\caption{${caption}}`)
})

it('finds runs and metrics by any of their names, and guesses none', () => {
  const crashed = { ...run('crashed', { 'top 1': 1 }), status: 'failed' }
  const wiki = wikiWith(...RUNS, crashed, { ...run('twin', {}), name: 'late' })
  const ids = (given) => chooseRuns(wiki, 'p', given).map(({ id }) => id)
  expect(ids()).not.toContain('crashed')
  expect(ids(['crashed', 'base-50', 'twin'])).toEqual(['crashed', '[base] & 50%', 'twin'])
  expect(() => ids(['late'])).toThrow('Several runs are called "late"')
  expect(() => ids(['our'])).toThrow('has no run "our"')
  expect(chooseMetric([crashed], 'top-1')).toBe('top 1')
  expect(() => chooseMetric([crashed], 'top')).toThrow('They have: top 1.')
})

describeOn('tables in TeX', { needs: ['tex'] }, () => {
  const squeezed = (text) => text.replace(/\s/g, '')
  async function printed(wiki, { text, needs }) {
    const workspace = workspaceWith({ 'main.tex': article(text, Object.values(needs).join('\n')) })
    await writeMacros(workspace, workspace.root, wiki, 'p')
    const { errors, warnings } = await compileIn(workspace)
    expect([...errors, ...warnings]).toEqual([])
    const texts = [false, true].map((bold) => pdfText(workspace, 'main.pdf', { bold }))
    return (await Promise.all(texts)).map(squeezed)
  }

  it.each(['p', undefined])(
    'has even decimals and the best in bold, for project %s',
    async (id) => {
      const wiki = wikiWith(...RUNS)
      const [all, bold] = await printed(
        wiki,
        await tableOf(wiki, { runs: RUNS, metrics, projectId: id }),
      )
      expect(all).toContain('[base]&50%0.8001.253×10−5')
      expect(all).toContain('ours0.846±0.0130.505×10−7–late0.700–1×10−3')
      expect(bold.replace('±', '')).toBe('0.8460.0130.50')
    },
  )

  it('prints the symbols in names', async () => {
    const runs = [{ ...run('a', { 'CO₂ flux': 1 }), name: 'lr=1e−3, β₂≠0' }]
    const wiki = wikiWith(...runs)
    const table = await tableOf(wiki, { runs, metrics: ['CO₂ flux'], projectId: 'p' })
    expect((await printed(wiki, table))[0]).toMatch(/CO2.*lr=1e−3,β2/)
  })

  it('keeps a renamed run’s row, and moves the bold with the numbers', async () => {
    const wiki = wikiWith(...RUNS)
    const table = await tableOf(wiki, { runs: RUNS, metrics: ['val_loss'], projectId: 'p' })
    put(wiki, keepingNames(wiki, { ...RUNS[1], name: 'final', metrics: { val_loss: 2 } }))
    put(wiki, { ...run('new', { val_loss: 0.1 }), name: 'ours' })
    const [all, bold] = await printed(wiki, table)
    expect([all, bold]).toEqual([expect.stringContaining('ours2.00'), '1.25'])
  })
})
