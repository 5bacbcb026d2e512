import { hash } from 'node:crypto'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { dateOf } from '../../src/text/days.ts'
import { json, pageOf, rootOf, toldWith, withConfig } from '../miopiik.ts'

// A folder per released format. Add folders; never edit one.
const FORMATS = join(import.meta.dirname, '../fixtures/formats')

describeOn('files of a released format', {}, (runtime) => {
  const dsh = sharedDsh(runtime, withConfig())

  async function sessionWith(folder, shared) {
    const session = await dsh().session()
    cpSync(join(FORMATS, folder), join(rootOf(session), 'sessions', session.id), {
      recursive: true,
    })
    cpSync(join(FORMATS, shared), join(rootOf(session), 'shared'), { recursive: true })
    return session
  }

  it('open whole: the original’s, whose running job reads as interrupted', async () => {
    const session = await sessionWith(
      'original/sessions/session-3f9c1a6e-7d24-4b80-a5e3-c81b60f4d297',
      'original/shared',
    )
    const told = await toldWith(session, 'Where does the cart round tax?')
    expect(told).toMatch(/Prices are stored as whole cents" \[unverified\]/)
    expect(told).toMatch(/F-3 "The cart rounds tax[\s\S]*Tillpay[\s\S]*J-5 was interrupted/)
    const { text } = await json(session, 'ink_recall', { read: '820c23445d8fab53' })
    expect(text).toContain('lineTotal')
    expect((await json(session, 'ink_status')).damagedLines).toBe(0)
  })

  it('open whole: v1', async () => {
    const session = await sessionWith('v1/session', 'v1/shared')
    const places = {
      'verdicts.jsonl': `verdicts/project-${hash('sha256', session.cwd).slice(0, 16)}.jsonl`,
      'spend.jsonl': `spend/${dateOf(Date.now())}.jsonl`,
    }
    for (const [name, place] of Object.entries(places)) {
      cpSync(join(FORMATS, 'v1/home', name), join(dsh().home, 'quintet/miopiik', place))
    }
    const page = pageOf(dsh(), session)
    expect(await page('board')).toMatchObject({
      status: { damagedLines: 0, facts: 3, compile: { tokensToday: 40, callsToday: 2 } },
      jobs: [{ id: 'J-2' }, { state: 'done', tokens: 20, checkResult: { exitCode: 0 } }],
      drafts: [{ title: 'Shorter checkout copy' }],
      briefing: { next: 'Settle the card processor' },
    })
    expect((await page('facts', { query: '', limit: 9 })).facts).toMatchObject([
      { id: 'F-1', verified: true, quote: 'We use pnpm in this repository' },
      { id: 'F-2', changedFiles: ['cart.ts'] },
      { id: 'F-3' },
    ])
    expect((await page('fishbone')).branches.map(({ status }) => status)).toEqual([
      'abandoned',
      'merged',
      'open',
    ])
    expect((await page('item', { id: 'I-1' })).detail).toContain('5 of 22 orders')
    expect((await json(session, 'ink_fold', { action: 'list' })).proposals).toMatchObject([
      { appliedSeq: 122, reach: { utterances: 9 } },
    ])
  })
})
