import { rm, stat } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { packPlugin } from './pack.ts'
import { pluginDir, pluginNames, ROOT } from './workspace.ts'

const dist = join(ROOT, 'dist')
await rm(dist, { recursive: true, force: true })
await Promise.all(
  pluginNames().map(async (plugin) => {
    const tarball = await packPlugin(pluginDir(plugin), dist)
    console.log(`${relative(ROOT, tarball)} (${Math.round((await stat(tarball)).size / 1000)} KB)`)
  }),
)
