import { cpSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pluginDir, ROOT } from '@dsh-quintet/build/workspace'
import { execa } from 'execa'

const LATER_MESSAGE = ['version: 1,', "version: 7, addedLater: { by: 'a later kit' },"]

/** What a later release of the kit might do: more in each shared message, and other styles. */
const CHANGES = [
  ['host/declarations.ts', ...LATER_MESSAGE],
  ['host/roles.ts', ...LATER_MESSAGE],
  ['host/hand-offs.ts', ...LATER_MESSAGE],
  ['host/hand-offs.ts', '{ plugin: host.id,', "{ urgency: 'high', plugin: host.id,"],
  ['host/hand-offs.ts', '{ id: await', "{ link: '/later', id: await"],
  ['ui/kit.css', '&.q-root {', '.q-dock { display: none !important; } &.q-root { --kit: later;'],
]

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true })
  symlinkSync(target, path)
}

/** Builds `plugin` in `dir` against a changed copy of the kit, and gives its tarball. */
export async function packWithLaterKit(plugin, dir) {
  const [kit, copy] = [join(dir, 'kit'), join(dir, 'package')]
  const filter = (path) => !['node_modules', 'lib', 'test', 'docs'].includes(basename(path))
  cpSync(join(ROOT, 'shared/kit'), kit, { recursive: true, filter })
  link(join(ROOT, 'shared/kit/node_modules'), join(kit, 'node_modules'))
  for (const [name, before, after] of CHANGES) {
    const file = join(kit, 'src', name)
    const text = readFileSync(file, 'utf8')
    if (!text.includes(before)) throw new Error(`The kit's ${name} no longer holds ${before}`)
    writeFileSync(file, text.replaceAll(before, after))
  }

  cpSync(pluginDir(plugin), copy, { recursive: true, filter })
  const modules = join(pluginDir(plugin), 'node_modules')
  for (const name of globSync(['[!@]*', '@*/*'], { cwd: modules })) {
    link(name === '@dsh-quintet/kit' ? kit : join(modules, name), join(copy, 'node_modules', name))
  }
  await execa(join(modules, '.bin/tsup'), { cwd: copy })
  const tarball = join(dir, `${plugin}.tgz`)
  await execa('tar', ['-czf', tarball, '--exclude=node_modules', 'package'], { cwd: dir })
  return tarball
}
