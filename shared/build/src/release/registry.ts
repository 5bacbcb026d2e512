import { execa } from 'execa'
import * as z from 'zod'
import type { PackedPlugin } from './plugins.ts'

const listingSchema = z.object({
  versions: z.record(z.string(), z.object({ dist: z.object({ integrity: z.string() }) })),
})

/** The hash of the tarball that the registry has for this version, if it has one. */
export async function publishedIntegrity(
  registry: string,
  { name, version }: PackedPlugin,
): Promise<string | undefined> {
  const url = `${registry.replace(/\/$/, '')}/${name.replace('/', '%2f')}`
  const response = await fetch(url).catch((cause: unknown) => {
    throw new Error(`The registry at ${registry} does not answer.`, { cause })
  })
  if (response.status === 404) return undefined
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`)
  return listingSchema.parse(await response.json()).versions[version]?.dist.integrity
}

export async function publishTarball(
  registry: string,
  { name, tarball }: PackedPlugin,
  withProvenance: boolean,
): Promise<void> {
  const [scope] = name.split('/')
  const flags = [
    `--registry=${registry}`,
    // An npmrc's registry for the scope would otherwise win over --registry.
    `--${scope}:registry=${registry}`,
    `--provenance=${withProvenance}`,
    '--access=public',
    // Under `npm run -s`, npm would fail without a word.
    '--loglevel=warn',
  ]
  await execa('npm', ['publish', tarball, ...flags], { stdio: 'inherit' })
}
