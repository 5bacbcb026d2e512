import { expect, it } from 'vitest'
import { withLegend } from '../../src/host/tools/legend.ts'

it('explains the terms that a result has, at any depth', () => {
  const result = { item: { id: 'I-1', tier: 'T1', epoch: 0 } }
  expect(withLegend(result)).toEqual({
    ...result,
    legend: 'Tier T0 is urgent, and T3 can wait. An epoch numbers a topic of this chat.',
  })
})

it('takes none of the user’s words for such a term', () => {
  const result = { hits: [{ text: 'The log says {"epoch": 3, "status":"applied"}' }] }
  expect(withLegend(result)).toEqual(result)
})

it('says what the two counts of an archive count', () => {
  expect(withLegend({ covered: 4, total: 9 }).legend).toMatch(
    /^An archive is a summary.*"total" counts the messages.*"covered" those that/,
  )
})

it.each([
  [{ fact: { verified: true } }, 'did say this'],
  [{ approved: true, covers: ['git push'] }, 'in this turn'],
  [{ jobId: 'J-1', loopId: 'L-1' }, 'accepts its result'],
])('explains %j', (result, meaning) => {
  expect(withLegend(result).legend).toContain(meaning)
})
