import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pluginNames, ROOT } from '@dsh-quintet/build/workspace'
import { execa } from 'execa'

export const PLUGINS = pluginNames()
export const nameOf = (plugin) => `@dsh-quintet/${plugin}`

const COPIED = [
  '{package.json,pnpm-workspace.yaml,biome.json,LICENSE,.gitignore,.changeset}',
  '{shared,examples}/*/package.json',
  'shared/kit/test/probe/package.json',
  'shared/build/src',
  'packages/*/*',
]
const UNPACKED = ['node_modules', 'src', 'test', 'bench', 'docs']

/** The built project, copied into a new git repository that has no way to any account. */
export class Checkout {
  constructor(scratch) {
    this.dir = join(scratch, 'checkout')
    this.home = join(scratch, 'maintainer')
    this.bin = join(scratch, 'bin')
    // The whole environment: no token, npm setting or workflow variable is inherited.
    this.env = {
      PATH: `${this.bin}:${process.env.PATH}`,
      HOME: this.home,
      npm_config_userconfig: join(this.home, '.npmrc'),
      npm_config_globalconfig: join(this.home, 'no-global-npmrc'),
      npm_config_update_notifier: 'false',
      GIT_CONFIG_NOSYSTEM: '1',
    }
  }

  async create() {
    for (const path of [this.home, this.bin]) mkdirSync(path, { recursive: true })
    for (const path of globSync(COPIED, { cwd: ROOT })) {
      if (path.startsWith('packages/') && UNPACKED.includes(basename(path))) continue
      cpSync(join(ROOT, path), this.path(path), { recursive: true })
    }
    for (const dir of ['.', 'shared/build', ...PLUGINS.map((plugin) => `packages/${plugin}`)]) {
      symlinkSync(join(ROOT, dir, 'node_modules'), this.path(dir, 'node_modules'))
    }
    // The copy borrows its installation and build, and must not redo them through the links.
    const root = JSON.parse(this.read('package.json'))
    const scripts = { ...root.scripts, setup: 'true', build: 'true' }
    this.write('package.json', JSON.stringify({ ...root, scripts }))
    await this.git('init', '--initial-branch=main')
    await this.git('config', 'user.name', 'Test')
    await this.git('config', 'user.email', 'test@example.invalid')
    await this.commit()
  }

  path(...parts) {
    return join(this.dir, ...parts)
  }

  read(path) {
    return existsSync(this.path(path)) ? readFileSync(this.path(path), 'utf8') : ''
  }

  write(path, text) {
    mkdirSync(dirname(this.path(path)), { recursive: true })
    writeFileSync(this.path(path), text)
  }

  async exec(file, args, options) {
    const defaults = { cwd: this.dir, env: this.env, extendEnv: false, stdin: 'ignore' }
    return (await execa(file, args, { ...defaults, ...options })).stdout
  }

  git(...args) {
    return this.exec('git', args)
  }

  run(script, ...args) {
    return this.exec('npm', ['run', '-s', script, '--', ...args])
  }

  async commit() {
    await this.git('add', '--all')
    await this.git('commit', '--allow-empty', '-m', 'Work')
  }

  addChangeset(id, bumps, summary) {
    const header = Object.entries(bumps).map(([name, type]) => `"${nameOf(name)}": ${type}\n`)
    this.write(`.changeset/${id}.md`, `---\n${header.join('')}---\n\n${summary}\n`)
  }

  versions() {
    const versionOf = (plugin) => JSON.parse(this.read(`packages/${plugin}/package.json`)).version
    return Object.fromEntries(PLUGINS.map((plugin) => [plugin, versionOf(plugin)]))
  }

  tarball(plugin) {
    return this.path('dist', `dsh-quintet-${plugin}-${this.versions()[plugin]}.tgz`)
  }
}
