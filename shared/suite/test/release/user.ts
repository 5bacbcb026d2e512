import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Dsh } from '@dsh-quintet/testkit'
import { execa } from 'execa'
import { nameOf } from './checkout.ts'

/** A DSH with no plugin yet, whose registry and arXiv are the loopback server at `url`. */
export async function emptyDsh(runtime, url) {
  const rows = [{ id: 'mimir', config: { arxiv: { baseUrl: url } } }]
  const dsh = await Dsh.install(runtime, { tarballs: [], rows })
  writeFileSync(join(dsh.userHome, '.npmrc'), `registry=${url}\n`)
  return dsh
}

/** Runs `dsh plugin` as a user who has no checkout. */
export async function dshPlugin(dsh, args, profile = 'web') {
  const { PATH } = process.env
  const env = { PATH, HOME: dsh.userHome, DSH_HOME: dsh.home, TMPDIR: await dsh.workspace() }
  const options = { env, extendEnv: false, cwd: dsh.userHome, stdin: 'ignore' }
  return execa(dsh.runtime.bin, ['plugin', '--profile', profile, ...args], options)
}

export const installedDir = (dsh, plugin) =>
  join(dsh.home, 'profiles/web/node_modules', nameOf(plugin))

export const installedVersion = (dsh, plugin) =>
  JSON.parse(readFileSync(join(installedDir(dsh, plugin), 'package.json'), 'utf8')).version
