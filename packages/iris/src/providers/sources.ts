import { hash, randomUUID } from 'node:crypto'
import { realpathSync } from 'node:fs'
import { type ModuleHooks, registerHooks } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { LIMITS } from '../limits.ts'

/** A provider's entry, and every file that it imports and that an agent could have edited. */
export interface Sources {
  entry: string
  files: Map<string, string>
  /** Changes with any path or any character. */
  digest: string
}

type IsEditable = (file: string) => boolean

/** Node fails to link an import of this name, and so stops before it runs any of the modules. */
const ABSENT = 'irisSurveyEndsHere'

function tagged(file: string, tag: string): string {
  return `${pathToFileURL(file).href}?iris=${tag}`
}

/**
 * Shows `inspect` each editable module that is imported from one with this tag, before Node runs
 * it. The tag is also what makes Node load a changed file afresh.
 */
function watchImports(
  tag: string,
  isEditable: IsEditable,
  inspect: (file: string, source: string) => void,
): ModuleHooks {
  const isWatched = (url = ''): boolean => url.endsWith(`?iris=${tag}`)
  return registerHooks({
    resolve(specifier, context, next) {
      const found = next(specifier, context)
      if (!isWatched(context.parentURL) || !found.url.startsWith('file:')) return found
      const file = fileURLToPath(found.url)
      return isEditable(file) ? { ...found, url: tagged(file, tag) } : found
    },
    load(url, context, next) {
      const loaded = next(url, context)
      if (!isWatched(url)) return loaded
      const file = fileURLToPath(url)
      // What a CommonJS file requires is known only by running it.
      if (!/^(module|json)/.test(loaded.format ?? '')) {
        throw new Error(`${file} can be edited by the agent, so it must be an ES module`)
      }
      const { source } = loaded
      inspect(file, typeof source === 'string' ? source : new TextDecoder().decode(source))
      return loaded
    },
  })
}

/** Reads a provider's files as Node would import them, without running any. */
export async function survey(file: string, isEditable: IsEditable): Promise<Sources> {
  const [entry, tag] = [realpathSync(file), randomUUID()]
  const files = new Map<string, string>()
  let length = 0
  const hooks = watchImports(tag, isEditable, (path, source) => {
    files.set(path, source)
    length += source.length
    if (files.size <= LIMITS.providerFiles && length <= LIMITS.providerSource) return
    throw new Error(
      `it has more than ${LIMITS.providerFiles} files or ${LIMITS.providerSource} characters ` +
        'for the user to review. Move it out of the workspace',
    )
  })
  const program = `import ${JSON.stringify(tagged(entry, tag))}; import { ${ABSENT} } from 'node:os'`
  try {
    await import(`data:text/javascript,${encodeURIComponent(program)}`)
  } catch (error) {
    if (!String(error).includes(ABSENT)) throw error
  } finally {
    hooks.deregister()
  }
  return { entry, files, digest: hash('sha256', JSON.stringify([entry, [...files].sort()])) }
}

const guarded = new Set<string>()

/** Imports exactly what was surveyed. The check stays, for the provider's later `import()` calls. */
export function importSurveyed(sources: Sources, isEditable: IsEditable): Promise<unknown> {
  const { entry, files, digest } = sources
  if (!guarded.has(digest)) {
    guarded.add(digest)
    watchImports(digest, isEditable, (file, source) => {
      if (files.get(file) !== source) throw new Error(`${file} is not what the user approved`)
    })
  }
  return import(tagged(entry, digest))
}
