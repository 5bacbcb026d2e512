import { dirname, join } from 'node:path'
import { ROOT } from '@dsh-quintet/build/workspace'
import { execa } from 'execa'
import { expect, it } from 'vitest'
import { describeOn } from '../src/vitest/index.ts'

/** Runs a browser suite where no Chromium is to be found. */
function runWithoutChromium(CI) {
  const args = [join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', 'testkit/test/browser']
  const env = { CI, PATH: dirname(process.execPath), CHROMIUM_BIN: '', DSH_BIN: '' }
  return execa(process.execPath, args, { cwd: ROOT, env, reject: false })
}

describeOn('a suite that the machine cannot run', {}, () => {
  it.runIf(process.platform === 'linux')(
    'is named with the cure, and fails only in CI',
    async () => {
      const local = await runWithoutChromium('')
      expect(local.stdout).toMatch(
        /want of Chromium.*apt-get install chromium.*\n.*the testkit’s browser/,
      )
      expect(local.exitCode).toBe(0)
      expect((await runWithoutChromium('true')).exitCode).toBe(1)
    },
  )
})
