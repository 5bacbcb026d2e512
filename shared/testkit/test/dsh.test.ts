import { existsSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { expect, it } from 'vitest'
import { Dsh } from '../src/index.ts'
import { hasLandlock } from '../src/machine.ts'
import { BOTH_LINES, describeOn } from '../src/vitest/index.ts'

describeOn('the testkit', { lines: BOTH_LINES }, (runtime) => {
  it('fails when a plugin does not activate', async () => {
    using dir = mkdtempDisposableSync(join(tmpdir(), 'quintet-broken-'))
    const name = join(dir.path, 'broken.mjs')
    writeFileSync(name, "export function apply() { throw new Error('broken on purpose') }")
    const run = async () => {
      const rows = [{ insert: [{ id: 'broken', name }] }]
      await using dsh = await Dsh.install(runtime, { tarballs: [], rows })
      await dsh.start()
      await (await dsh.session()).prompt('Hi.')
    }
    await expect(run()).rejects.toThrow('broken on purpose')
  })
})

describeOn('the sandbox', { needs: ['sandbox'] }, (runtime) => {
  it('confines commands, without bubblewrap where the kernel has Landlock', async () => {
    // Not under the temp folder, which the sandbox may write.
    using outside = mkdtempDisposableSync('/var/tmp/quintet-outside-')
    if (hasLandlock())
      writeFileSync(join(outside.path, 'bwrap'), '#!/bin/sh\nexit 1', { mode: 0o755 })
    const env = { PATH: `${outside.path}${delimiter}${process.env.PATH}` }
    await using dsh = await Dsh.install(runtime, { tarballs: [], env })
    const session = await (await dsh.start()).session()
    const command = `echo in > inside; echo out > '${outside.path}/outside'`
    await session.callTool('bash', { command, description: 'Write two files' })
    expect(readFileSync(join(session.cwd, 'inside'), 'utf8')).toBe('in\n')
    expect(existsSync(join(outside.path, 'outside'))).toBe(false)
  })
})
