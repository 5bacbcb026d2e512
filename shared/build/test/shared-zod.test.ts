import { globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { execa } from 'execa'
import { build } from 'tsup'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { sharedZod } from '../src/shared-zod.ts'

const root = mkdtempSync(join(tmpdir(), 'shared-zod-'))
afterAll(() => rmSync(root, { recursive: true }))

async function bundle(name, expression = 'z.string()') {
  const entry = join(root, `${name}.ts`)
  writeFileSync(entry, `import * as z from 'zod'; export const schema = ${expression}`)
  await build({
    entry: { index: entry },
    outDir: join(root, name),
    outExtension: () => ({ js: '.mjs' }),
    format: 'esm',
    target: 'node22',
    noExternal: [/./],
    config: false,
    silent: true,
    esbuildPlugins: [sharedZod],
  })
}

/** Loads the bundles in one new process, and gives how many loaded and how many zods they use. */
async function load(...names) {
  const urls = names.map((name) => pathToFileURL(join(root, name, 'index.mjs')).href)
  const script = `
    const loaded = []
    for (const url of ${JSON.stringify(urls)}) await import(url).then((one) => loaded.push(one), () => {})
    const working = loaded.filter(({ schema }) => !schema.safeParse(1).success)
    console.log(working.length, new Set(working.map(({ schema }) => schema.constructor)).size)`
  return (await execa(process.execPath, ['--input-type=module', '--eval', script])).stdout
}

beforeAll(async () => {
  for (const name of ['one', 'two', 'damaged']) await bundle(name)
  for (const file of globSync(join(root, 'damaged', 'zod-own*'))) rmSync(file)
})

it('gives two plugins one copy, and a plugin alone its own', async () => {
  expect(await load('one', 'two')).toBe('2 1')
  expect(await load('two')).toBe('1 1')
})

it('loads a plugin after one whose copy is missing', async () => {
  expect(await load('damaged', 'one')).toBe('1 1')
})

it('fails the build on a part of zod that is not shared', async () => {
  await expect(bundle('other', 'z.emoji()')).rejects.toThrow(/emoji.*shared-zod\.ts/)
})
