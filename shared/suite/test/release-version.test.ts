import { globSync, rmSync } from 'node:fs'
import { scratchFolder } from '@dsh-quintet/testkit/vitest'
import { beforeAll, beforeEach, describe, expect, it } from 'vitest'
import { Checkout, PLUGINS } from './release/checkout.ts'

describe('release:version', () => {
  const checkout = new Checkout(scratchFolder())
  const changesets = () => globSync(checkout.path('.changeset/*.md'))
  const changelog = (plugin) => checkout.read(`packages/${plugin}/CHANGELOG.md`)
  const allAt = (version) => Object.fromEntries(PLUGINS.map((plugin) => [plugin, version]))

  beforeAll(() => checkout.create())
  beforeEach(() => {
    for (const file of changesets()) rmSync(file)
    for (const plugin of PLUGINS) {
      const path = `packages/${plugin}/package.json`
      checkout.write(path, JSON.stringify({ ...JSON.parse(checkout.read(path)), version: '1.0.0' }))
      rmSync(checkout.path(`packages/${plugin}/CHANGELOG.md`), { force: true })
    }
  })

  it('versions a plugin alone', async () => {
    checkout.addChangeset('cards', { iris: 'minor' }, 'Show cards.')
    await checkout.run('release:version')
    expect(checkout.versions()).toEqual({ ...allAt('1.0.0'), iris: '1.1.0' })
    expect(PLUGINS.filter(changelog)).toEqual(['iris'])
  })

  it('releases every plugin for a change to the kit, and says what changed', async () => {
    checkout.addChangeset('lock', { kit: 'patch' }, 'Keep the lock: `$&` is text.\n\n---\nMore.')
    await checkout.run('release:version')
    expect(checkout.versions()).toEqual(allAt('1.0.1'))
    for (const plugin of PLUGINS) {
      expect(changelog(plugin)).toMatch(/- Keep the lock: `\$&` is text\.\s+---\s+More\./)
    }
    expect(changesets()).toEqual([])
  })

  it('takes the larger bump of the kit and the build, unless a plugin has its own', async () => {
    const bumps = { kit: 'patch', build: 'minor', genie: 'none', mimir: 'major' }
    checkout.addChangeset('target', bumps, 'Build for a newer Node.')
    await checkout.run('release:version')
    expect(checkout.versions()).toEqual({ ...allAt('1.1.0'), genie: '1.0.0', mimir: '2.0.0' })
  })

  it('changes nothing if a changeset names a package that no user gets', async () => {
    checkout.addChangeset('good', { kit: 'patch' }, 'Keep the lock.')
    checkout.addChangeset('stray', { testkit: 'patch' }, 'Boot sooner.')
    await expect(checkout.run('release:version')).rejects.toThrow(
      '.changeset/stray.md names @dsh-quintet/testkit',
    )
    expect(checkout.versions()).toEqual(allAt('1.0.0'))
    expect(checkout.read('.changeset/good.md')).toContain('@dsh-quintet/kit')
  })
})
