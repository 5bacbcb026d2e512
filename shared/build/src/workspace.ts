import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import * as z from 'zod'

export const ROOT = resolve(import.meta.dirname, '../../..')

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  icon: z.string().optional(),
  dependencies: z.record(z.string(), z.string()).default({}),
  devDependencies: z.record(z.string(), z.string()).default({}),
  peerDependencies: z.record(z.string(), z.string()).default({}),
  dsh: z.object({ bundle: z.object({ patch: z.string() }), client: z.object({}).optional() }),
})
export type Manifest = z.infer<typeof manifestSchema>

export function readManifest(dir: string): Manifest {
  return manifestSchema.parse(JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')))
}

/** The folder names under `packages/`. */
export function pluginNames(): string[] {
  return readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
}

export function pluginDir(plugin: string): string {
  return join(ROOT, 'packages', plugin)
}

export function tarballName({ name, version }: Manifest): string {
  return `${name.replace('@', '').replace('/', '-')}-${version}.tgz`
}

/** Where `npm run pack` puts the plugin. */
export function tarballOf(plugin: string): string {
  return join(ROOT, 'dist', tarballName(readManifest(pluginDir(plugin))))
}
