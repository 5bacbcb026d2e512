import { button, WebApp } from '@dsh-quintet/testkit'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { addNote, DOCK, letPass, MINUTE, pageOf, park } from '../dock.ts'
import { dockOf } from './page.ts'

/** Several times the glance after which the dock counts as seen. */
const LOOK_MS = 2_500

const setVisibility = (page, state) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, state)

const COVERS = [
  [
    'in a background tab',
    ({ page }) => setVisibility(page, 'hidden'),
    ({ page }) => setVisibility(page, 'visible'),
  ],
  [
    'behind Settings',
    (app) => app.openSettings('General'),
    ({ page }) => page.keyboard.press('Escape'),
  ],
  [
    'behind another page',
    ({ page }) => button(page, 'Plugins').click(),
    ({ page }) => page.getByText('Scripted session').first().click(),
  ],
]

describeOn('a note’s lifetime in the page', { needs: ['chromium'] }, (runtime) => {
  const dsh = sharedDsh(runtime, DOCK)
  const expiryIn = async (session) => (await pageOf(dsh(), session)('dock')).notes[0].expiresAt

  it.each(COVERS)('does not start %s', async (_, cover, uncover) => {
    await using app = await WebApp.open(dsh())
    const session = await app.prompt('Work.')
    await cover(app)
    await addNote(session)
    await app.page.waitForTimeout(LOOK_MS)
    expect(await expiryIn(session)).toBeUndefined()
    await uncover(app)
    await expect.poll(() => expiryIn(session)).toBeDefined()
  })

  it('starts when the turn ends, runs without requests, and ends by itself', async () => {
    await using app = await WebApp.open(dsh())
    const lastReply = Promise.withResolvers()
    const session = await app.send('Work.', park(), () => lastReply.promise)
    await dockOf(app).waitFor()
    await app.page.waitForTimeout(LOOK_MS)
    expect(await expiryIn(session)).toBeUndefined()
    lastReply.resolve('Done.')
    await expect.poll(() => expiryIn(session)).toBeDefined()

    await app.page.waitForTimeout(LOOK_MS)
    const requests = []
    app.page.on('request', (request) => requests.push(request.url()))
    await app.page.waitForTimeout(LOOK_MS)
    expect(requests.filter((url) => url.includes('/quintet/'))).toEqual([])

    letPass(dsh(), session, (await expiryIn(session)) - Date.now() - MINUTE / 30)
    await setVisibility(app.page, 'visible')
    await dockOf(app).waitFor({ state: 'detached' })
  })
})
