import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { callPlugin } from '@dsh-quintet/testkit'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { addNote, DOCK, openTitles, pageOf, workspaceHash } from '../dock.ts'

// A folder per released format. Add folders; never edit one.
const FORMATS = join(import.meta.dirname, '../fixtures/formats')

describeOn('files of a released format', {}, (runtime) => {
  const dsh = sharedDsh(runtime, DOCK)

  it.each(readdirSync(FORMATS))('open whole: %s', async (version) => {
    const session = await dsh().session()
    await session.prompt('Hello.')
    const places = {
      'notes.jsonl': `notes/project-${workspaceHash(session.cwd)}.jsonl`,
      'settings.json': 'settings/web.json',
      'section.json': `sections/${session.id}.json`,
    }
    for (const [name, place] of Object.entries(places)) {
      const file = join(dsh().home, 'quintet/insight-dock', place)
      const content = readFileSync(join(FORMATS, version, name), 'utf8')
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, content.replaceAll('SESSION', session.id))
    }
    await dsh().restart()

    const page = pageOf(dsh(), session)
    expect((await page('dock')).damage).toBeUndefined()
    expect(await openTitles(dsh(), session)).toEqual([
      'Still open',
      '我的笔记 两行',
      'Expired and restored',
      'Inherited',
    ])
    expect((await page('archive')).notes).toMatchObject([
      { id: 'i-6', ending: 'withdrawn', endReason: 'Fixed.' },
      { id: 'i-4', ending: 'loaded' },
      { id: 'i-3', ending: 'closed', endReason: 'Known.' },
    ])
    const { values } = await callPlugin(dsh(), 'insight-dock', 'settings.read')
    expect(values).toMatchObject({ maxOpen: 9, ttlMinutes: 30, injection: 'insist' })
    await session.prompt('The fixture has a note in this turn.')
    expect(await addNote(session)).toBe('i-8')
    const request = dsh().model.steps(session.id).at(-1)
    expect(JSON.stringify(request.prompt)).toContain('The guidance that this session began with.')
    expect(request.raw).not.toMatch(/Known\.|我的笔记/)
  })
})
