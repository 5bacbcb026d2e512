import type { Stats } from 'node:fs'
import type { FileHandle } from 'node:fs/promises'
import { decode, FOREIGN, type LedgerFormat, UNREADABLE } from './format.ts'

const CHUNK_BYTES = 1 << 20
const FINGERPRINT_BYTES = 256

/** The state that a file's lines fold to, and how far into the file that reaches. */
export class Replay<Entry, State> {
  readonly state: State
  /** Line numbers, from 1. */
  readonly unreadable: number[] = []
  /** False when the file stops inside a line, as after a crash or in some editors. */
  endsInNewline = true
  readonly #format: LedgerFormat<Entry, State>
  #lines = 0
  #file: Stats | undefined
  #fingerprint: Buffer = Buffer.alloc(0)

  constructor(format: LedgerFormat<Entry, State>) {
    this.#format = format
    this.state = format.initial()
  }

  get size(): number {
    return this.#file?.size ?? 0
  }

  /** `file` is undefined if there is none. */
  isCurrent(file: Stats | undefined): boolean {
    const known = this.#file
    return (
      known?.ino === file?.ino && known?.size === file?.size && known?.mtimeMs === file?.mtimeMs
    )
  }

  /** Whether `file` is the one already read with whole lines added, rather than a replacement. */
  async isContinuedBy(file: Stats, handle: FileHandle): Promise<boolean> {
    if (this.#file?.ino !== file.ino || file.size <= this.size || !this.endsInNewline) return false
    return this.#fingerprint.equals(await readEnd(handle, this.size))
  }

  async advance(file: Stats, handle: FileHandle): Promise<void> {
    const decoder = new TextDecoder()
    const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, file.size - this.size))
    let partial = ''
    for (let position = this.size; position < file.size; ) {
      const length = Math.min(buffer.length, file.size - position)
      const { bytesRead } = await handle.read(buffer, 0, length, position)
      if (bytesRead === 0) break
      position += bytesRead
      const lines = decoder.decode(buffer.subarray(0, bytesRead), { stream: true }).split('\n')
      lines[0] = partial + lines[0]
      partial = lines.pop() ?? ''
      for (const line of lines) this.#fold(line)
    }
    partial += decoder.decode()
    this.endsInNewline = partial === ''
    if (!this.endsInNewline) this.#fold(partial)
    this.#fingerprint = await readEnd(handle, file.size)
    this.#file = file
  }

  #fold(line: string): void {
    this.#lines += 1
    const record = decode(this.#format.record, line)
    if (record === UNREADABLE) {
      this.unreadable.push(this.#lines)
      this.#format.salvage?.(this.state, line)
    } else if (record !== FOREIGN) {
      this.#format.apply(this.state, record, this.#lines)
    }
  }
}

async function readEnd(handle: FileHandle, size: number): Promise<Buffer> {
  const length = Math.min(FINGERPRINT_BYTES, size)
  const { buffer } = await handle.read(Buffer.alloc(length), 0, length, size - length)
  return buffer
}
