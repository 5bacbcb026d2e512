import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import {
  callTool,
  Dsh,
  findRuntimes,
  keepsPrefix,
  promptBytes,
  tarballOf,
  until,
} from '@dsh-quintet/testkit'
import { printHeading, report } from '@dsh-quintet/testkit/measure'
import { proseFrom } from './prose.ts'

const [runtime] = await findRuntimes()
const prose = proseFrom(3)
printHeading(`MiOpIIk: requests on DSH ${runtime.line}`)
await using bare = await (await Dsh.install(runtime, { tarballs: [] })).start()
const baseline = promptBytes((await (await bare.session()).prompt('Hello.')).first)
await using dsh = await (await Dsh.install(runtime, { tarballs: [tarballOf('miopiik')] })).start()
const session = await dsh.session()
const added = promptBytes((await session.prompt('Hello.')).first) - baseline

dsh.model.aside('Contract J-1', callTool('ink_report', { claim: 'Looked.' }))
await session.callTool('ink_dispatch', { goal: 'Look', draft: true })
const operator = await until('the Operator', () => dsh.model.marked('Contract J-1')[0])
const its = operator.prompt.tools.filter((_, index) => operator.tools[index]?.startsWith('ink_'))
console.log(`Mind's first request grows by ${added} bytes, from ${baseline}`)
report('with the Operator’s two tools too', added + Buffer.byteLength(JSON.stringify(its)), {
  atMost: 11_000,
})

const changes = [
  () => callTool('ink_loops', { action: 'add', type: 'promise', text: prose(8) }),
  () => callTool('ink_facts', { action: 'add', claim: prose(10) }),
  () =>
    callTool('ink_facts', { action: 'add', claim: prose(10), source: 'user', scope: 'workspace' }),
  () => callTool('ink_brief', { action: 'save', next: prose(10) }),
  () => callTool('ink_epoch', { action: 'advance' }),
]
for (let round = 0; round < 10; round += 1) {
  for (const change of changes) await session.prompt(prose(15), change())
}
const requests = dsh.model.steps(session.id)
const states = requests.at(-1)?.parts.filter(({ text }) => /^Ink \w+ state/.test(text)).length
console.log(`50 turns made ${requests.length} requests and ${states} state messages`)
const breaks = requests.filter(
  (_, index) => !keepsPrefix(requests.slice(Math.max(0, index - 1), index + 1)),
)
report('requests that do not begin with the one before', breaks.length, { atMost: 0 })
const client = readFileSync(join(import.meta.dirname, '../lib/client.cjs'))
report('client bytes, gzipped', gzipSync(client).length, { atMost: 60_000 })
