import { expect, it, vi } from 'vitest'
import { registerCommand } from '../src/host/commands.ts'
import { Observable } from '../src/observable.ts'

it('keeps the other commands, in each language, when the name of one is taken', () => {
  const registered = new Map([['taken', 'theirs']])
  const commands = {
    register({ name, description }) {
      if (registered.has(name)) throw new Error(`${name} is already registered`)
      registered.set(name, description)
      return () => registered.delete(name)
    },
  }
  const host = {
    ctx: { inject: (_, start) => start({ commands, effect: (run) => run() }) },
    features: { has: () => true },
    language: new Observable('en'),
    report: vi.fn(),
  }
  const named = (name) => ({ name, describe: (language) => ({ description: language, hint: '' }) })

  registerCommand(host, ...['first', 'taken', 'last'].map(named))
  expect(Object.fromEntries(registered)).toEqual({ taken: 'theirs', first: 'en', last: 'en' })
  expect(host.report).toHaveBeenCalledWith('cannot add /taken', expect.any(Error))
  host.language.value = 'zh'
  expect(Object.fromEntries(registered)).toEqual({ taken: 'theirs', first: 'zh', last: 'zh' })
})
