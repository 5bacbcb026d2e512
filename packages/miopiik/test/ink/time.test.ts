import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { saveBriefing, turnDay, weeklyDigest, writtenBriefings } from '../../src/ink/briefings.ts'
import { addDraft } from '../../src/ink/drafts.ts'
import { markItem, pendingItems } from '../../src/ink/inbox.ts'
import { addLoop, touchLoop } from '../../src/ink/loops.ts'
import { agendaBlock } from '../../src/prompt/agenda.ts'
import { handoffBlock } from '../../src/prompt/handoff.ts'
import { beside, newDesk, say, setClock } from '../desk.ts'

// Eight hours ahead of UTC, so that local midnight falls inside a UTC day.
beforeEach(() => vi.stubEnv('TZ', 'Asia/Shanghai'))
afterEach(() => vi.unstubAllEnvs())

const loop = (desk, text) => addLoop(desk, { text, type: 'promise' })
const statuses = async (desk) =>
  [...(await desk.books.read('loops')).items.values()].map(({ status }) => status)

describe('loops', () => {
  it('age by local days, with one preview, and wake when their entity is named', async () => {
    const desk = newDesk({ dormantAfterDays: 1, foldedAfterDays: 3 })
    setClock('2026-03-01T23:50+08:00')
    expect((await loop(desk, 'Explain `retryPolicy`')).lastTouchedDay).toBe(20513)
    setClock('2026-03-01T23:59+08:00')
    await say(desk, 'Hello')
    expect(await statuses(desk)).toEqual(['active'])
    setClock('2026-03-02T00:01+08:00')
    await say(desk, 'Hello')
    expect(await statuses(desk)).toEqual(['dormant'])
    setClock('2026-03-04T09:00+08:00')
    await say(desk, 'Hello')
    expect(await statuses(desk)).toEqual(['folded'])
    expect(await agendaBlock(desk, '')).toContain('long untouched (1): L-1')

    await say(desk, 'What about RetryPolicy?')
    expect(await statuses(desk)).toEqual(['active'])
    setClock('2026-03-05T09:00+08:00')
    await say(desk, 'Hello')
    expect((await desk.books.read('inbox')).items.size).toBe(1)
  })

  it('beyond the cap go dormant, the least recently touched first', async () => {
    const desk = newDesk({ activeLoopCap: 2 })
    setClock('2026-03-01T10:00Z')
    await loop(desk, 'A')
    await loop(desk, 'B')
    setClock('2026-03-01T11:00Z')
    await touchLoop(desk, 'L-1')
    await loop(desk, 'C')
    expect(await statuses(desk)).toEqual(['active', 'dormant', 'active'])
  })
})

it('a draft expires after draftExpireDays', async () => {
  const desk = newDesk({ draftExpireDays: 2 })
  setClock('2026-03-01T10:00+08:00')
  await addDraft(desk, { title: 'Copy', summary: '', artifact: null, conf: 'mid', source: 'mind' })
  setClock('2026-03-02T23:00+08:00')
  await say(desk, 'Hello')
  expect((await desk.books.read('drafts')).open.size).toBe(1)
  setClock('2026-03-03T01:00+08:00')
  await say(desk, 'Hello')
  expect((await desk.books.read('drafts')).require('P-1')).toMatchObject({
    status: 'expired',
    settleReason: 'aging:2d',
  })
})

it('a starred item comes back on a new day', async () => {
  const desk = newDesk({ dormantAfterDays: 0 })
  setClock('2026-03-01T10:00+08:00')
  await loop(desk, 'A')
  await say(desk, 'Hello')
  await markItem(desk, (await pendingItems(desk))[0].id, 'star')
  expect(await agendaBlock(desk, '')).not.toContain('I-1')
  setClock('2026-03-02T07:00+08:00')
  expect(await agendaBlock(desk, '')).toContain('I-1 starred')
})

describe('a new day', () => {
  it.each(['session-aaaa', 'session-next'])(
    'without a briefing is a hard break, once, in %s',
    async (session) => {
      const desk = newDesk()
      setClock('2026-03-01T22:00+08:00')
      await loop(desk, 'Pick a host')
      await say(desk, 'Deploy it.', 'The build is half done.')
      const morning = beside(desk, session)
      await turnDay(morning)
      expect(await handoffBlock(morning)).not.toContain('Hard break')

      setClock('2026-03-02T07:00+08:00')
      await turnDay(morning)
      await turnDay(morning)
      expect(await handoffBlock(morning)).toMatch(/Hard break[\s\S]*half done[\s\S]*Pick a host/)
      const { size } = await morning.books.book('briefings').ledger.read()
      await say(morning, 'Morning.')
      await turnDay(morning)
      expect((await morning.books.book('briefings').ledger.read()).size).toBe(size)
    },
  )

  it('after a briefing starts from that briefing, and after a long absence from weeks', async () => {
    const desk = newDesk({ briefingMaxChars: 40 })
    setClock('2026-03-02T22:00+08:00')
    await saveBriefing(desk, { progress: 'Designed' })
    setClock('2026-03-03T22:00+08:00')
    await say(desk, 'That is all for today, good night.')
    expect(await agendaBlock(desk, '今天就到这，晚安')).toContain('ink_brief')
    await expect(saveBriefing(desk, { loops: 'L-1' })).rejects.toThrow('needs progress or next')
    await expect(saveBriefing(desk, { next: '字'.repeat(41) })).rejects.toThrow(
      '41 characters; the limit is 40',
    )
    await saveBriefing(desk, { progress: 'Built', next: 'Ship it' })

    setClock('2026-03-20T07:00+08:00')
    const next = beside(desk, 'session-next')
    await turnDay(next)
    expect(await handoffBlock(next)).toBe(
      'Briefing of 2026-03-03:\nprogress: "Built"\nnext: "Ship it"',
    )
    expect(weeklyDigest(await writtenBriefings(next.books))).toEqual([
      { from: '2026-03-02', progress: 'Designed / Built' },
    ])
  })
})
