import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, it } from 'vitest'
import { replaceFile } from '../src/files/index.ts'
import { scratchFile } from './ledger/counter.ts'

it('keeps the old file when the disk has room for only a part of the new one', async () => {
  using scratch = scratchFile()
  const file = join(scratch.dir, 'settings.json')
  writeFileSync(file, 'old')
  const program = `import { writeJson } from '${import.meta.resolve('../src/files/json.ts')}'
    writeJson(process.argv[1], 'x'.repeat(100_000))`
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, '-e', program, file]
  expect((await execa('sh', limited, { reject: false })).stderr).toContain('EFBIG')
  expect([readdirSync(scratch.dir), readFileSync(file, 'utf8')]).toEqual([['settings.json'], 'old'])
})

it('keeps the mode of the file that it replaces', () => {
  using scratch = scratchFile()
  const file = join(scratch.dir, 'private')
  writeFileSync(file, 'old', { mode: 0o600 })
  replaceFile(file, 'new')
  expect([statSync(file).mode & 0o777, readFileSync(file, 'utf8')]).toEqual([0o600, 'new'])
})
