// Lets the plugins in one DSH use a single copy of zod. Five would each start cold, which is a
// fifth of what the plugins add to DSH's boot. Each still ships its own, and so works alone.
import { hash } from 'node:crypto'
import type { Options } from 'tsup'
import zod from 'zod/package.json' with { type: 'json' }

type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number]

/** What a host half may use of zod. The build fails on any other name: add it here. */
const NAMES = `ZodArray ZodEnum ZodError ZodNumber ZodPrefault array base64 boolean coerce custom
  discriminatedUnion enum int json lazy literal looseObject number object preprocess record
  strictObject string toJSONSchema union unknown url uuid`.split(/\s+/)

/** Plugins of different releases share a copy only if it is the same. */
const KEY = `quintet/zod@${zod.version}/${hash('sha256', NAMES.join()).slice(0, 8)}`

const MODULES: Record<string, string> = {
  'zod-own': `export { ${NAMES} } from 'zod'`,
  // A damaged install of the plugin that came first must not stop the others.
  'shared-zod.ts': `
    const own = () => import('zod-own')
    const zod = await (globalThis[Symbol.for('${KEY}')] ??= own()).catch(own)
    ${NAMES.map((name) => `const $${name} = zod.${name}; export { $${name} as ${name} }`).join('\n')}`,
}

export const sharedZod: EsbuildPlugin = {
  name: 'shared-zod',
  setup(build) {
    const namespace = 'shared-zod'
    build.initialOptions.logOverride = { 'import-is-undefined': 'error' }
    build.onResolve({ filter: /^zod-own$/ }, ({ path }) => ({ path, namespace }))
    build.onResolve({ filter: /^zod$/ }, ({ importer }) =>
      importer === 'zod-own' ? undefined : { path: 'shared-zod.ts', namespace },
    )
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: MODULES[path],
      resolveDir: import.meta.dirname,
    }))
  },
}
