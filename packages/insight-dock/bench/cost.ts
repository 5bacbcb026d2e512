import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { callPlugin, Dsh, findRuntimes, promptBytes, tarballOf } from '@dsh-quintet/testkit'
import { printHeading, report } from '@dsh-quintet/testkit/measure'
import { configSchema } from '../src/config.ts'

async function firstRequestBytes(dsh: Dsh): Promise<number> {
  const session = await dsh.session()
  return promptBytes((await session.prompt('Hello.')).first)
}

const [runtime] = await findRuntimes()
printHeading(`Insight Dock on DSH ${runtime.line}`)
await using bare = await Dsh.install(runtime, { tarballs: [] })
await using dsh = await Dsh.install(runtime, { tarballs: [tarballOf('insight-dock')] })
const baseline = await firstRequestBytes(await bare.start())
console.log(`First request without the plugin: ${baseline} bytes`)

await dsh.start()
for (const value of configSchema.shape.injection.unwrap().options) {
  await callPlugin(dsh, 'insight-dock', 'settings.edit', { key: 'injection', value })
  report(`bytes added at ${value}`, (await firstRequestBytes(dsh)) - baseline, { atMost: 2_500 })
}
const client = readFileSync(join(import.meta.dirname, '../lib/client.cjs'))
report('client bytes, gzipped', gzipSync(client).length, { atMost: 30_000 })
