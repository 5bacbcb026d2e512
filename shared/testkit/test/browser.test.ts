import { expect, it } from 'vitest'
import { Dsh, WebApp } from '../src/index.ts'
import { describeOn } from '../src/vitest/index.ts'

describeOn('the testkit’s browser', { needs: ['chromium'] }, (runtime) => {
  it('fails when the page logs an error', async () => {
    await using dsh = await Dsh.install(runtime, { tarballs: [] })
    const app = await WebApp.open(await dsh.start())
    await app.page.evaluate(() => console.error('logged on purpose'))
    await expect(app[Symbol.asyncDispose]()).rejects.toThrow('logged on purpose')
  })
})
