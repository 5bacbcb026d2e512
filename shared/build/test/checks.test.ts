import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { MAX_CLIENT_GZIP_BYTES, MAX_TARBALL_BYTES, packageProblems } from '../src/checks.ts'
import { packPlugin } from '../src/pack.ts'

const MANIFEST = {
  name: '@dsh-quintet/sample',
  version: '1.2.3',
  type: 'module',
  icon: './icon.svg',
  files: ['lib', 'cordis.patch.yml', 'icon.svg'],
  exports: { '.': './lib/index.js', './client': './lib/client.cjs' },
  peerDependencies: { '@deepseek-ai/dsh-llm': '*' },
  dsh: { bundle: { patch: './cordis.patch.yml' }, client: {} },
}
const manifest = (changes) => ({ 'package.json': JSON.stringify({ ...MANIFEST, ...changes }) })
const FILES = {
  ...manifest(),
  'cordis.patch.yml': '[]',
  'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
  'lib/index.js': "import 'node:fs'; import '@deepseek-ai/dsh-llm'; import './part.js'",
  'lib/part.js': 'export {}',
  'lib/client.cjs': 'require("react")',
}

function samplePackage(changes) {
  const dir = mkdtempDisposableSync(join(tmpdir(), 'quintet-sample-'))
  for (const [name, content] of Object.entries({ ...FILES, ...changes })) {
    if (content === undefined) continue
    mkdirSync(dirname(join(dir.path, name)), { recursive: true })
    writeFileSync(join(dir.path, name), content)
  }
  return dir
}

describe('the package checks', () => {
  it.each([
    ['an export that is not there', manifest({ exports: './lib/gone.js' }), /^publint/],
    ['no icon', { 'icon.svg': undefined }, /icon is not shipped/],
    ['a broken icon', { 'icon.svg': '<svg><g></svg>' }, /not well-formed/],
    ['an icon that cannot be drawn', { 'icon.svg': '<svg/>' }, /xmlns and viewBox/],
    ['a missing file', { 'lib/part.js': undefined }, /imports \.\/part\.js/],
    ['an unbundled library', { 'lib/part.js': "import('zod')" }, /imports zod/],
    ['a dependency', manifest({ dependencies: { zod: '4' } }), /zod is a dependency/],
    ['no patch', { 'cordis.patch.yml': undefined }, /cordis\.patch\.yml is not shipped/],
    ['a module that the page lacks', { 'lib/client.cjs': 'require("zod")' }, /requires zod/],
    [
      'a large client',
      { 'lib/client.cjs': `'${randomBytes(MAX_CLIENT_GZIP_BYTES).toString('hex')}'` },
      /gzipped/,
    ],
  ])('find %s', async (_, changes, problem) => {
    using dir = samplePackage(changes)
    expect(await packageProblems(dir.path, 1)).toEqual([expect.stringMatching(problem)])
  })

  it('find a tarball over the limit', async () => {
    using dir = samplePackage()
    expect(await packageProblems(dir.path, MAX_TARBALL_BYTES)).toEqual([])
    expect(await packageProblems(dir.path, MAX_TARBALL_BYTES + 1)).toHaveLength(1)
  })
})

describe('packing', () => {
  it('names the tarball after the plugin and its version', async () => {
    using dir = samplePackage()
    const out = join(dir.path, 'dist')
    expect(await packPlugin(dir.path, out)).toBe(join(out, 'dsh-quintet-sample-1.2.3.tgz'))
  })

  it('writes nothing when a file is on disk but left out of `files`', async () => {
    using dir = samplePackage(manifest({ files: [...MANIFEST.files, '!lib/part.js'] }))
    await expect(packPlugin(dir.path, join(dir.path, 'dist'))).rejects.toThrow('./part.js')
    expect(existsSync(join(dir.path, 'dist'))).toBe(false)
  })
})
