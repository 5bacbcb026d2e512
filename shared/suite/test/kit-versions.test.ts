import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { button, tarballOf, WebApp } from '@dsh-quintet/testkit'
import { describeOn, scratchFolder, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { COMMIT, endOfWish, FIVE, pageOf, park, repository, useOnWeb } from './five.ts'
import { packWithLaterKit } from './later-kit.ts'

describeOn('Genie from a later kit', { needs: ['sandbox', 'chromium'] }, (runtime) => {
  const dir = scratchFolder()
  const dsh = sharedDsh(runtime, async () => {
    const later = await packWithLaterKit('genie', dir)
    return { tarballs: FIVE.map((plugin) => (plugin === 'genie' ? later : tarballOf(plugin))) }
  })

  it('takes a note, posts the outcome and reveals a tool, and restyles only itself', async () => {
    await using app = await WebApp.open(dsh(), { cwd: await repository(dsh()) })
    const session = await app.prompt('Fix the dates.', park('Retries never stop'))
    expect(dsh().model.steps(session.id)[0].tools).not.toContain('genie_wishes')
    dsh().model.aside(': Retries never stop\n\n', COMMIT)
    await button(app.page, 'Expand insights').click()
    const { first } = await session.turn(() => button(app.page, 'Make a wish').click())
    expect(first.tools).toContain('genie_wishes')
    await endOfWish(dsh(), 'W-1')
    expect((await pageOf(dsh(), 'miopiik', session)('board')).inbox).toMatchObject([
      { claim: 'Wish W-1 “Retries never stop” left a branch' },
    ])

    const kitOf = (plugin) =>
      app.page
        .locator(`.quintet-${plugin}.q-root`)
        .first()
        .evaluate((root) => getComputedStyle(root).getPropertyValue('--kit'))
    expect(await kitOf('insight-dock')).toBe('')
    await app.openSettings('Genie')
    expect(await kitOf('genie')).toBe('later')
  })

  it('works beside the others, which leave its thread alone', async () => {
    const { genie: thread } = (await useOnWeb(dsh())).children
    const role = readFileSync(
      join(dsh().home, 'quintet/agents', `${thread.sessionId}.json`),
      'utf8',
    )
    expect(JSON.parse(role)).toMatchObject({ version: 7, addedLater: {} })
    expect(JSON.stringify(thread.prompt)).not.toMatch(/\b(insight|iris|ink|wiki)_/)
  })
})
