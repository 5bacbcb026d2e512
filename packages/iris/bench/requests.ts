import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  callTool,
  Dsh,
  findRuntimes,
  keepsPrefix,
  type ModelRequest,
  mcpRow,
  type PatchRow,
  type Reply,
  tarballOf,
  writeMcpSpec,
} from '@dsh-quintet/testkit'
import { printHeading, report } from '@dsh-quintet/testkit/measure'
import { bill } from './bill.ts'
import { requireData, type Tool, toolsOf } from './data.ts'

const MODELS = ['deepseek-flash', 'deepseek-v4-pro']
const STEPS = 30
/** The steps at which the task first needs another MCP tool. */
const NEEDS_AT = [5, 15, 25]

/** Reads files, and calls three MCP tools. With Iris each costs a search and an activation more. */
function script(needed: Tool[], hasIris: boolean): Reply[] {
  return Array.from({ length: STEPS - 1 }, (_, step): Reply[] => {
    const tool = needed[NEEDS_AT.indexOf(step)]
    if (!tool) return [callTool('read', { file_path: `${step}.txt` })]
    const name = `mcp__live__${tool.name}`
    const finding = [
      callTool('iris_search', { query: tool.description.slice(0, 100) }),
      callTool('iris_activate', { capabilityId: name }),
    ]
    return [...(hasIris ? finding : []), callTool(name)]
  }).flat()
}

/** One session's requests on each model. */
async function sessions(tools: Tool[], hasIris: boolean): Promise<ModelRequest[][]> {
  const rows: PatchRow[] = []
  const tarballs = hasIris ? [tarballOf('iris')] : []
  await using dsh = await Dsh.install(runtime, { tarballs, rows })
  const file = join(dsh.home, 'live.json')
  writeMcpSpec(file, { tools })
  rows.push(mcpRow('live', file))
  await dsh.start()
  const runs: ModelRequest[][] = []
  for (const model of MODELS) {
    const session = await dsh.session()
    await session.selectModel(model)
    for (let step = 0; step < STEPS; step += 1) {
      writeFileSync(join(session.cwd, `${step}.txt`), `${'x'.repeat(79)}\n`.repeat(25))
    }
    const { requests, results } = await session.prompt('Work.', ...script(tools, hasIris))
    const failure = results.find((text) => /^Error|"not-found"/.test(text))
    if (failure) throw new Error(`The scripted session went wrong: ${failure}`)
    runs.push(requests)
  }
  return runs
}

function row(requests: ModelRequest[]): number[] {
  const inPlace = bill(requests, 'inPlace')
  const bytes = [inPlace.total, inPlace.missed, bill(requests, 'strict').missed]
  return bytes.map((count) => Math.round(count / 1_000))
}

const schemaBytes = (requests: ModelRequest[] | undefined): number =>
  Buffer.byteLength(JSON.stringify(requests?.[0]?.prompt.tools))

const [runtime] = await findRuntimes()
printHeading(`Iris: requests on DSH ${runtime.line}`)
requireData()
// One server holds them all, so each name loses the prefix of its own.
const live = toolsOf('livemcp').map((tool, index) => ({
  ...tool,
  name: `${tool.name
    .replace(/^mcp__.+?__/, '')
    .replace(/[^\w-]/g, '_')
    .slice(0, 45)}_${index}`,
}))

console.log('MCP tools | model | KB total, missed, missed (strict): without Iris | with Iris')
for (const count of [25, 100, 550]) {
  // Spread over the set, and repeating a few to reach 550.
  const tools = Array.from({ length: count }, (_, index) => {
    const tool = live[Math.floor((index * live.length) / count)] as Tool
    return { ...tool, name: `${tool.name}_${index}` }
  })
  const [bare, iris] = [await sessions(tools, false), await sessions(tools, true)]
  for (const [index, model] of MODELS.entries()) {
    const cells = [bare, iris].map((runs) => row(runs[index] ?? []).join(', '))
    console.log([count, model, ...cells].join(' | '))
  }
  report('changes to earlier bytes on the default model', +!keepsPrefix(iris[0] ?? []), {
    atMost: 0,
  })
}

const [bare, iris] = [await sessions(live, false), await sessions(live, true)]
const [before, after] = [schemaBytes(bare[0]), schemaBytes(iris[0])]
console.log(`First request with livemcp: ${before} bytes of schemas, and ${after} with Iris`)
report('times smaller', before / after, { atLeast: 25 })
