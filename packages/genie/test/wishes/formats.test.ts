import { join } from 'node:path'
import { expect, it } from 'vitest'
import { Genies } from '../../src/genies/genies.ts'
import { WishStore } from '../../src/wishes/store.ts'

// A folder per released format. Add folders; never edit one.
const V1 = join(import.meta.dirname, '../fixtures/formats/v1')

it('files of format v1 open whole', async () => {
  const [wishes, genies] = [
    new WishStore(join(V1, 'wishes.jsonl')),
    new Genies(join(V1, 'genies.jsonl')),
  ]
  expect(await wishes.all()).toMatchObject([
    {
      id: 'W-2',
      state: 'local-only',
      rescued: true,
      checked: { atHead: { exitCode: 1 }, atBase: { exitCode: 1 } },
    },
    {
      id: 'W-1',
      tokens: 40,
      lines: [{ ahead: 1, deliveredTo: 'wish/count-months-from-1' }],
      report: expect.stringContaining('orderDate'),
    },
  ])
  expect(await genies.all()).toMatchObject([
    { name: 'Genie', isStarter: true },
    { name: 'Genie shop', colour: 1, check: 'sh test.sh' },
  ])
  for (const { ledger } of [wishes, genies]) expect((await ledger.read()).unreadable).toEqual([])
})
