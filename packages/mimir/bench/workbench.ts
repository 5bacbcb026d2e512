import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { button, Dsh, findRuntimes, tarballOf, WebApp } from '@dsh-quintet/testkit'
import { percentile, printHeading, report, timeMs } from '@dsh-quintet/testkit/measure'

const FILTERS = 20
const WORDS = 'Rain raises the depth of a pond within the hour, and seepage lowers it by night. '

/** Scrolls a quarter of the window in each of 300 frames, and gives their lengths. */
const SCROLL = `(async () => {
  const sheets = document.querySelector('.sheets'), times = []
  for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 300; frame += 1) {
    const end = sheets.scrollHeight - sheets.clientHeight
    sheets.scrollTop = (sheets.scrollTop + sheets.clientHeight / 4) % end
    const now = await new Promise(requestAnimationFrame)
    times.push(now - last)
    last = now
  }
  return times
})()`

function filesFor(papers: number, pages: number): Record<string, string> {
  const rows = Array.from({ length: papers }, (_, index) => ({
    arxivId: `2501.${10_000 + index}`,
    title: `Ponds, part ${index}x`,
    authors: ['Ada Okoro'],
    summary: WORDS.repeat(15),
    url: '',
    notes: '',
    addedAt: '2026-01-01',
  }))
  const body = `${WORDS.repeat(30)}\\newpage\n`.repeat(pages)
  return {
    '.research/wiki.jsonl': `${JSON.stringify({ type: 'put', at: '', tables: { papers: rows } })}\n`,
    'paper/main.tex': `\\documentclass{article}\n\\begin{document}\n${body}\\end{document}\n`,
  }
}

async function measure(
  dsh: Dsh,
  papers: number,
  pages: number,
): Promise<Record<'filter' | 'frame', number>> {
  const cwd = await dsh.workspace()
  for (const [name, text] of Object.entries(filesFor(papers, pages))) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), text)
  }
  await using app = await WebApp.open(dsh, { cwd })
  const { page } = app
  await button(page, 'Mimir').click()
  await page.getByRole('tab', { name: 'Literature' }).click()
  await page.getByRole('searchbox').fill('seepage')
  const filters: number[] = []
  for (let index = 0; index < FILTERS; index += 1) {
    const isShown = `document.querySelector('.rows')?.textContent.includes('${index}x')`
    const filter = async (): Promise<void> => {
      await page.getByRole('searchbox').fill(`night 2501.${10_000 + index}`)
      await page.waitForFunction(isShown)
    }
    filters.push(await timeMs(filter))
  }
  await page.getByRole('tab', { name: 'Paper' }).click()
  await button(page, 'Compile').click()
  await page.locator('.sheet canvas').first().waitFor()
  const frames: number[] = await page.evaluate(SCROLL)
  return { filter: percentile(filters, 0.5), frame: percentile(frames, 0.95) }
}

printHeading('Mimir’s workbench')
const client = readFileSync(join(import.meta.dirname, '../lib/client.cjs'))
report('bytes loaded at start, gzipped', gzipSync(client).length, { atMost: 60_000 })

const [runtime] = await findRuntimes()
if (!runtime) throw new Error('No DSH is installed.')
await using dsh = await Dsh.install(runtime, { tarballs: [tarballOf('mimir')] })
await dsh.start()
const small = await measure(dsh, 100, 10)
const large = await measure(dsh, 10_000, 200)
console.log(`100 papers: ${small.filter.toFixed()} ms; 10 pages: ${small.frame.toFixed()} ms`)
report('from typing to the filtered list of 10,000 papers, in ms', large.filter, { atMost: 100 })
report('a frame at p95 while scrolling 200 pages, in ms', large.frame, { atMost: 50 })
