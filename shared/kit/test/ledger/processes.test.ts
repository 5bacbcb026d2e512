import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { describe, expect, it } from 'vitest'
import { add, ledgerAt, scratchFile } from './counter.ts'

const WRITER = join(import.meta.dirname, 'writer.ts')
const write = (file, text, count, size = 0) =>
  execa(process.execPath, [WRITER, file, text, `${count}`, `${size}`], {
    lines: true,
    reject: false,
  })
const sizeOf = (file) => statSync(file, { throwIfNoEntry: false })?.size ?? 0

/** Kills a writer while the file stops inside one of its lines, and gives what it acknowledged. */
async function killMidAppend(file) {
  const size = 8_000_000
  const writer = write(file, 'big', 25, size)
  const lineBytes = size + '{"type":"item","id":1,"text":""}\n'.length
  const isMidLine = () => sizeOf(file) > lineBytes && sizeOf(file) % lineBytes > 100
  while (writer.nodeChildProcess.exitCode === null) {
    if (isMidLine()) {
      // Frozen first, so that it cannot finish the line between the look and the kill.
      writer.kill('SIGSTOP')
      await new Promise((resolve) => setTimeout(resolve, 50))
      if (isMidLine()) break
      writer.kill('SIGCONT')
    }
    await new Promise(setImmediate)
  }
  writer.kill('SIGKILL')
  return (await writer).stdout.map(Number)
}

describe('processes that share a ledger', () => {
  it('lose nothing and give out no id twice when four append at once', async () => {
    using scratch = scratchFile()
    const names = ['a', 'b', 'c', 'd']
    const runs = await Promise.all(names.map((name) => write(scratch.file, name, 150)))

    const { state, unreadable } = await ledgerAt(scratch.file).read()
    expect(unreadable).toEqual([])
    expect(state.map(({ id }) => id)).toEqual(Array.from({ length: 600 }, (_, i) => i + 1))
    for (const [index, name] of names.entries()) {
      const stored = state.filter(({ text }) => text === name).map(({ id }) => id)
      expect(stored).toEqual(runs[index].stdout.map(Number))
    }
  })

  it('keep all that a killed writer acknowledged, and take over its lock', async () => {
    using scratch = scratchFile()
    const acknowledged = await killMidAppend(scratch.file)
    expect(readFileSync(scratch.file).at(-1)).not.toBe(0x0a)
    expect(existsSync(`${scratch.file}.lock`)).toBe(true)

    const ids = await Promise.all([1, 2, 3].map(() => add(ledgerAt(scratch.file))))
    const { state, unreadable } = await ledgerAt(scratch.file).read()
    expect(acknowledged).not.toEqual([])
    expect(state.map(({ id }) => id)).toEqual([...acknowledged, ...ids.sort((a, b) => a - b)])
    expect(new Set(ids).size).toBe(3)
    expect(unreadable).toEqual([acknowledged.length + 1])
  })

  it('leave no part of a record that the disk had no room for', async () => {
    using scratch = scratchFile()
    await add(ledgerAt(scratch.file), 'kept')
    const before = readFileSync(scratch.file)
    const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, WRITER]
    const run = await execa('sh', [...limited, scratch.file, 'big', '1', '100000'], {
      reject: false,
    })
    expect(run.stderr).toContain('EFBIG')
    expect(readFileSync(scratch.file)).toEqual(before)
  })
})
