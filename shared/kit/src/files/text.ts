import writeFileAtomic from 'write-file-atomic'

/** Replaces a file in one step, readable by its owner alone. */
export function writeText(file: string, text: string): Promise<void> {
  return writeFileAtomic(file, text, { mode: 0o600 })
}
