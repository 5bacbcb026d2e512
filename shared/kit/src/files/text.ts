import { replaceFile } from './replace.ts'

/** Replaces a file in one step, readable by its owner alone. */
export async function writeText(file: string, text: string): Promise<void> {
  replaceFile(file, text, { mode: 0o600 })
}
