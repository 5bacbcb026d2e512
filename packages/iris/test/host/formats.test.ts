import { hash } from 'node:crypto'
import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { CLOSE, CREATE, toolsOf, viewOf, withTracker } from '../iris.ts'

// A folder per released format. Add folders; never edit one.
const FORMATS = join(import.meta.dirname, '../fixtures/formats')

describeOn('files of a released format', {}, (runtime) => {
  const dsh = sharedDsh(runtime, withTracker())

  it.each(readdirSync(FORMATS))('open whole: %s', async (version) => {
    const session = await dsh().session()
    await session.prompt('Hello.')
    await dsh().stop()
    const places = {
      'session.json': `sessions/${session.id}.json`,
      'usage.jsonl': `usage/project-${hash('sha256', session.cwd).slice(0, 16)}.jsonl`,
      'settings.json': 'settings/web.json',
    }
    for (const [name, place] of Object.entries(places)) {
      cpSync(join(FORMATS, version, name), join(dsh().home, 'quintet/iris', place))
    }
    await dsh().start()

    expect((await viewOf(dsh(), session)).meter).toEqual({
      requests: 4,
      keptOut: 158547,
      resent: 120,
    })
    const { first } = await session.prompt('Again.')
    expect(first.tools).toEqual(
      expect.arrayContaining([CREATE, 'text_word_count', 'web_fetch', 'iris_recommend']),
    )
    expect(first.tools).not.toContain('todo_write')
    expect(first.raw).toContain('The cards that this session began with.')
    expect(first.raw).toContain('The shell guidance that this session began with.')
    expect(await toolsOf(await dsh().session({ cwd: session.cwd }))).toEqual(
      expect.arrayContaining([CLOSE, 'web_search']),
    )
  })
})
