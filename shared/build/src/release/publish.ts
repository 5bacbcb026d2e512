import { hash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import * as z from 'zod'
import { pluginDir } from '../workspace.ts'
import { CHECKSUMS, NOTES, type PackedPlugin, packedPlugins, RELEASES } from './plugins.ts'
import { publishedIntegrity, publishTarball } from './registry.ts'
import { runStep } from './step.ts'

function readOptions(): { registry: string; provenance: boolean } {
  const { values } = parseArgs({
    options: { registry: { type: 'string' }, provenance: { type: 'boolean', default: false } },
  })
  // No default, because a published version cannot be taken back.
  const { data: registry } = z.url({ protocol: /^https?$/ }).safeParse(values.registry)
  if (!registry) throw new Error('Name the registry: npm run release:publish -- --registry <url>')
  return { registry, provenance: values.provenance }
}

function changelogEntry({ folder, version, id }: PackedPlugin): string {
  const file = join(pluginDir(folder), 'CHANGELOG.md')
  const entries = existsSync(file) ? readFileSync(file, 'utf8').split(/^## /m) : []
  const entry = entries.find((text) => text.startsWith(`${version}\n`))
  if (!entry) throw new Error(`${id} has no changelog entry. Run \`npm run release:version\`.`)
  return `${entry.slice(version.length).trim()}\n`
}

async function writeReleaseFiles(
  { tarball, releaseDir }: PackedPlugin,
  notes: string,
): Promise<void> {
  const name = basename(tarball)
  await mkdir(releaseDir, { recursive: true })
  await copyFile(tarball, join(releaseDir, name))
  await writeFile(join(releaseDir, NOTES), notes)
  await writeFile(
    join(releaseDir, CHECKSUMS),
    `${hash('sha256', readFileSync(tarball))}  ${name}\n`,
  )
}

await runStep(async () => {
  const { registry, provenance } = readOptions()
  // Find what is wrong with any plugin before the first is published.
  const plan = await Promise.all(
    packedPlugins().map(async (plugin) => ({
      plugin,
      notes: changelogEntry(plugin),
      published: await publishedIntegrity(registry, plugin),
    })),
  )
  await rm(RELEASES, { recursive: true, force: true })
  for (const { plugin, notes, published } of plan) {
    if (
      published &&
      published !== `sha512-${hash('sha512', readFileSync(plugin.tarball), 'base64')}`
    ) {
      console.log(`${plugin.id} is already published, from another build.`)
      continue
    }
    if (!published) await publishTarball(registry, plugin, provenance)
    console.log(published ? `${plugin.id} is already published.` : `Published ${plugin.id}.`)
    // Also when it was published before: that run may have stopped short of its GitHub release.
    await writeReleaseFiles(plugin, notes)
  }
})
