import { describeOn } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { texOf } from '../../src/bib/symbols.ts'
import { Sources } from '../../src/latex/sources.ts'
import { writeMacros } from '../../src/metrics/macros.ts'
import { figureSnippet } from '../../src/paper/figures.ts'
import { templatesFor } from '../../src/projects/templates.ts'
import { Contents } from '../../src/wiki/contents.ts'
import { article, compileIn, workspaceWith } from '../paper.ts'
import { pdfText } from '../pdf-text.ts'

it.each(['“大模型”的幻觉——综述……', '约翰·史密斯', 'Don’t, 1–2'])(
  'leaves the punctuation of %s as it is',
  async (text) => {
    expect(await texOf(text)).toBe(text)
  },
)

describeOn('text in a paper', { needs: ['tex'] }, () => {
  it('is printed and never run, from a metric', async () => {
    const workspace = workspaceWith({ 'secret.tex': 'LEAKED' })
    const contents = new Contents()
    const run = {
      id: 'e',
      projectId: 'p',
      name: 'rain 30% 雨',
      metrics: { top_1: 1.5, note: '5% \\input{secret}' },
    }
    contents.apply({ type: 'put', tables: { experiments: [run] } })
    await writeMacros(workspace, workspace.root, contents, 'p')
    const body = `\\metric{rain-30-雨}{top_1} \\metric{rain-30-雨}{note}`
    workspace.write('main.tex', article(body, '\\input{mimir-metrics}'), 'w')
    expect((await compileIn(workspace)).errors).toEqual([])
    const text = await pdfText(workspace.path('main.pdf'))
    expect(text).toMatch(/^1\.5 5% .*input/s)
    expect(text).not.toContain('LEAKED')

    workspace.write('main.tex', article('A\n\\metric{rain}{mae}', '\\input{mimir-metrics}'), 'w')
    expect((await compileIn(workspace)).errors).toMatchObject([{ file: 'main.tex', line: 5 }])
  })

  it('keeps its symbols, in a title, a caption and a metric', async () => {
    const words = (place) =>
      `${place} CO₂ − α ≠ Nguyễn ßøØłŁæı βγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ∞≤≥≈→±× Wow!‘x’ “y” 1–2—3…4·5`
    const workspace = workspaceWith({ 'references.bib': '' })
    const contents = new Contents()
    const run = { id: 'e', projectId: 'p', name: 'air', metrics: { gas: words('Value') } }
    contents.apply({ type: 'put', tables: { experiments: [run] } })
    await writeMacros(workspace, workspace.root, contents, 'p')
    const [blank] = await templatesFor('writing', { title: words('Title') })
    const sources = new Sources(workspace, workspace.root, 'main.tex')
    const figure = await figureSnippet(sources, 'air.pdf', words('Caption'))
    const body = `\\metric{air}{gas}\n${figure.text.replace(/\\includegraphics.*/, '')}`
    workspace.write('main.tex', blank.text.replace(/\\bibliographystyle.*\n.*/, body), 'w')
    expect((await compileIn(workspace)).errors).toEqual([])
    const text = (await pdfText(workspace.path('main.pdf'))).replace(/\s/g, '')
    for (const place of ['Title', 'Value', 'Caption']) expect(text).toContain(`${place}CO2−α`)
    expect(text.match(/Wow!‘x’“y”1–2—3\.\.\.4·5/g)).toHaveLength(3)
  })
})
