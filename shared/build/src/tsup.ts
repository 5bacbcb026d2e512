import { copyFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Options } from 'tsup'
import { licenceNotices } from './notices.ts'
import { sharedZod } from './shared-zod.ts'
import { compactStyles } from './styles.ts'
import { readManifest } from './workspace.ts'

/** All that DSH's page can `require` on every version. Anything else must be bundled. */
export const SHELL_MODULES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  '@deepseek-ai/dsh-client-ui-primitives',
]

function nodeBundle(dir: string, name: string, entry: Record<string, string>): Options {
  return {
    entry,
    outDir: join(dir, 'lib'),
    format: 'esm',
    platform: 'node',
    target: 'node22',
    // The host's own instances: a second copy of a DSH package breaks its stock tools.
    external: [/^@deepseek-ai\//],
    noExternal: [/^(?!@deepseek-ai\/)/],
    removeNodeProtocol: false,
    // Bundled CommonJS packages use `require` and `__filename`.
    shims: true,
    // Less for DSH to parse at boot. Names stay, for stack traces.
    minifySyntax: true,
    minifyWhitespace: true,
    esbuildOptions(options) {
      options.lineLimit = 200
      options.alias = { '#plugin': join(dir, 'src/index.ts') }
    },
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
    esbuildPlugins: [sharedZod, licenceNotices(join(dir, `lib/${name}.licenses.txt`))],
  }
}

/** Apart from the host half, which would otherwise load a further file for each thing that they share. */
function workerBundle(dir: string, workers: string[]): Options {
  const entries = workers.map((path) => [basename(path, '.ts'), join(dir, path)])
  return nodeBundle(dir, 'workers', Object.fromEntries(entries))
}

/** The shape that DSH's module loader expects: a factory registered under the package's name. */
function clientBundle(dir: string, packageName: string): Options {
  return {
    entry: { client: join(dir, 'src/client/index.tsx') },
    outDir: join(dir, 'lib'),
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    external: SHELL_MODULES,
    outExtension: () => ({ js: '.cjs' }),
    define: { 'process.env.NODE_ENV': '"production"' },
    esbuildOptions(options) {
      options.jsx = 'automatic'
      options.charset = 'utf8'
    },
    banner: {
      js: `window.__ModuleLoader__.load({id:${JSON.stringify(packageName)},factory:(require)=>{var module={exports:{}},exports=module.exports;try{`,
    },
    // A factory that throws, as when the page no longer supplies a module, blanks the whole page.
    footer: {
      js: `}catch(error){console.error(${JSON.stringify(`[${packageName}] did not load:`)},error);return{apply(){}}}return module.exports}});`,
    },
    esbuildPlugins: [compactStyles, licenceNotices(join(dir, 'lib/client.licenses.txt'))],
  }
}

/** What is loaded only when it is needed. Paths are from the plugin's folder. */
export interface Assets {
  /** Entry points of the host's worker threads. Each is built to `lib/<its name>.js`. */
  workers?: string[]
  /** The page's entry points by name. They cannot use React, which only the main bundle can reach. */
  modules: Record<string, string>
  /** Copied as they are. */
  files: string[]
}

function assetBundle(dir: string, { modules, files }: Assets): Options {
  const outDir = join(dir, 'lib/assets')
  const entries = Object.entries(modules).map(([name, path]) => [name, join(dir, path)])
  return {
    entry: Object.fromEntries(entries),
    outDir,
    format: 'esm',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    splitting: false,
    // Hunspell's dictionaries.
    loader: { '.aff': 'text', '.dic': 'text' },
    esbuildPlugins: [compactStyles, licenceNotices(join(dir, 'lib/assets.licenses.txt'))],
    async onSuccess() {
      for (const file of files) await copyFile(join(dir, file), join(outDir, basename(file)))
    },
  }
}

/** The tsup configuration of the plugin in `dir`: its host half, and its browser half if any. */
export function pluginBundles(dir: string, assets?: Assets): Options[] {
  const { name, dsh } = readManifest(dir)
  return [
    nodeBundle(dir, 'index', { index: join(import.meta.dirname, 'host-entry.mjs') }),
    ...(assets?.workers ? [workerBundle(dir, assets.workers)] : []),
    ...(dsh.client ? [clientBundle(dir, name)] : []),
    ...(assets ? [assetBundle(dir, assets)] : []),
  ]
}
