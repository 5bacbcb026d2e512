import type { Handlers } from '@dsh-quintet/kit/contract'
import type { PaperRef, sourceCalls } from '../../contract.ts'
import { editorText } from '../../paper/endings.ts'
import { fileIn } from '../../paper/files.ts'
import { readSource, SOURCE_FILE, saveSource } from '../../paper/source.ts'
import type { Versions } from '../../paper/versions.ts'
import type { Desks } from './desks.ts'

type FileRef = PaperRef & { file: string }

export function sourceHandlers(desks: Desks): Handlers<typeof sourceCalls> {
  async function fileAt(ref: FileRef): Promise<string> {
    const { workspace, open } = await desks.paperAt(ref)
    return fileIn(workspace, open().folder, ref.file, SOURCE_FILE)
  }
  const versionsAt = async (ref: FileRef): Promise<Versions> => desks.versionsOf(await fileAt(ref))

  return {
    source: async (ref) => readSource(await fileAt(ref)),

    async save({ text, base, ...ref }) {
      const file = await fileAt(ref)
      return saveSource(file, text, base, desks.versionsOf(file))
    },

    shelve: async (ref) => (await versionsAt(ref)).keep(Buffer.from(ref.text), 'draft'),
    versions: async (ref) => (await versionsAt(ref)).list(),
    version: async (ref) => editorText((await versionsAt(ref)).read(ref.id)),
  }
}
