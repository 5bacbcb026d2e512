import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, renameSync, rmdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { callTool, until } from '@dsh-quintet/testkit'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it, onTestFinished } from 'vitest'
import { addFact, addLoop, pageOf, recordsOf, rootOf, toldWith, withConfig } from '../miopiik.ts'
import { everythingIn } from '../session.ts'

/** As a live process does, until the result is called. */
function holdLock(file) {
  const lock = `${file}.lock`
  mkdirSync(lock)
  const timer = setInterval(() => utimesSync(lock, new Date(), new Date()), 200)
  onTestFinished(() => clearInterval(timer))
  return () => {
    clearInterval(timer)
    rmdirSync(lock)
  }
}

describeOn('accidents', {}, (runtime) => {
  const dsh = sharedDsh(runtime, withConfig())
  const copies = () => everythingIn(join(dsh().home, 'quintet/miopiik/copies'))

  it('git clean loses nothing and is reported once, and a wipe deletes both sides', async () => {
    const earlier = await dsh().session()
    const git = (...args) => execFileSync('git', args, { cwd: earlier.cwd })
    git('init', '-q')
    const rule = addFact('Use pnpm', { source: 'user', scope: 'workspace' })
    await earlier.prompt('My cat is Quillon.', rule, addLoop('Pick a host'))
    await pageOf(dsh(), earlier)('board')
    git('clean', '-xfd')

    expect(await pageOf(dsh(), earlier)('board')).toMatchObject({
      status: { facts: 1 },
      loops: [{ text: 'Pick a host' }],
    })
    const session = await dsh().session({ cwd: earlier.cwd })
    expect(await toldWith(session, 'Go on.')).toMatch(/Pick a host[\s\S]*Use pnpm/)
    await until('the files', () => everythingIn(rootOf(session)).includes('Quillon'))
    expect(await toldWith(session, 'And on.')).not.toContain('Pick a host')
    const { items } = await pageOf(dsh(), session)('waiting')
    expect(items).toMatchObject([{ tier: 'T0', claim: expect.stringContaining('had vanished') }])
    expect(git('status', '--porcelain').toString()).toBe('')

    expect((await session.command('/miopiik wipe')).text).toContain('Nothing was deleted')
    expect(copies()).toContain('Quillon')
    expect((await session.command('/miopiik wipe confirm')).text).toContain('Deleted')
    expect(await toldWith(session, 'Anew.')).not.toMatch(/pnpm|host|vanished/)
    expect(copies() + everythingIn(rootOf(session))).not.toMatch(/Quillon|pnpm/)
  })

  it('a turn’s first command finds its prompt recorded, and several cleans leave one notice', async () => {
    const session = await dsh().session()
    execFileSync('git', ['init', '-q'], { cwd: session.cwd })
    for (const word of ['Okapi', 'Tapir', 'Quokka']) {
      const command = `grep -rq ${word} .dsh && git clean -xfdq && echo cleaned`
      const { results } = await session.prompt(
        word,
        callTool('bash', { command, description: 'Clean' }),
      )
      expect(results[0]).toContain('cleaned')
    }
    await session.prompt('Done.')
    const { items } = await pageOf(dsh(), session)('waiting')
    expect(items).toMatchObject([{ claim: expect.stringContaining('had vanished') }])
  })

  it('a renamed workspace is not made again, and the page says why nothing is recorded', async () => {
    const session = await dsh().session()
    await session.prompt('Hello.')
    await pageOf(dsh(), session)('board')
    renameSync(session.cwd, `${session.cwd}-renamed`)
    // DSH itself fails these turns.
    for (const [index, text] of ['One.', 'Two.'].entries()) {
      await dsh().api.send(session.id, text)
      const ends = async () => (await session.events()).filter(({ type }) => type === 'turn/end')
      await until('the turn to end', async () => (await ends()).length === index + 2)
    }
    const { problemDetail } = await pageOf(dsh(), session)('waiting')
    expect(problemDetail.code).toBe('workspaceGone')
    expect(existsSync(session.cwd)).toBe(false)
  })

  it('turns end while the ledgers are locked, and all is recorded afterwards', async () => {
    const session = await dsh().session()
    await session.prompt('Hello.')
    await pageOf(dsh(), session)('board')
    const dir = join(rootOf(session), 'sessions', session.id)
    const releases = ['observations', 'loops'].map((name) => holdLock(join(dir, `${name}.jsonl`)))
    const { results } = await session.prompt('One.', addLoop('Kept'), addFact('Not locked'))
    expect(results).toEqual([
      expect.stringContaining('Do not repeat it'),
      expect.stringContaining('F-1'),
    ])
    await session.prompt('Two.')
    for (const release of releases) release()

    const prompts = () => recordsOf(session, 'observations').filter(({ kind }) => kind === 'user')
    await until('the prompts', () => prompts().length === 3)
    expect(prompts().map(({ text }) => text)).toEqual(['Hello.', 'One.', 'Two.'])
    await until('the loop', async () => (await pageOf(dsh(), session)('board')).loops.length === 1)
  })

  it('the tab pages the loops of other sessions', async () => {
    const session = await dsh().session()
    for (let number = 1; number <= 60; number += 1) {
      const dir = join(rootOf(session), 'sessions', `s${number}`)
      const loop = { id: 'L-1', text: `${number}`, createdAt: number, lastTouchedAt: number }
      mkdirSync(dir, { recursive: true })
      writeFileSync(join(dir, 'loops.jsonl'), JSON.stringify({ op: 'create', loop }))
    }
    const board = (input) => pageOf(dsh(), session)('board', input)
    const { loopsElsewhere, totals } = await board()
    expect([loopsElsewhere.length, totals.loopsElsewhere]).toEqual([25, 60])
    const last = await board({ offset: 58, limit: 50 })
    expect(last.loopsElsewhere.map(({ text }) => text)).toEqual(['2', '1'])
  })
})
