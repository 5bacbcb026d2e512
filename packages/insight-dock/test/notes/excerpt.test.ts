import { describe, expect, it } from 'vitest'
import { LIMITS } from '../../src/limits.ts'
import { excerptAround } from '../../src/notes/excerpt.ts'

const said = (id, role, text = id, more = {}) => ({ id, time: 0, role, text, calls: [], ...more })
const talk = (count) =>
  Array.from({ length: count }, (_, index) => said(`m${index}`, index % 2 ? 'assistant' : 'user'))

describe('an excerpt', () => {
  it('holds `radius` messages on each side of the anchor, not counting added context', () => {
    const log = talk(9).flatMap((message) => [message, said(`c${message.id}`, 'context')])
    expect(excerptAround(log, 'm4', 1)).toEqual([
      { role: 'assistant', text: 'm3' },
      { role: 'user', text: 'm4', anchor: true },
      { role: 'assistant', text: 'm5' },
    ])
    expect(excerptAround(log, 'm0', 0)).toHaveLength(1)
    expect(excerptAround(log, 'm8', 20)).toHaveLength(9)
  })

  it('gives each call one line with its own result', () => {
    const calls = [{ id: 'c', name: 'bash', arguments: '{"command":"ls"}' }]
    const log = [
      said('a', 'assistant', '', { calls }),
      said('r', 'tool', 'x\n'.repeat(1e6), { result: { callId: 'c', failed: false } }),
      said('b', 'assistant', '', { calls }),
      said('s', 'tool', 'denied', { result: { callId: 'c', failed: true } }),
    ]
    const [first, second] = excerptAround(log, 'a', 1)
    expect(first.calls[0]).toMatch(/^bash \{"command":"ls"\} → (x ){99}x…$/)
    expect(second.calls).toEqual(['bash {"command":"ls"} → failed: denied'])
  })

  it('leaves out whole messages, the farthest first, to stay within its budget', () => {
    const third = '字'.repeat(LIMITS.excerpt / 3)
    const log = talk(5).map((message) => ({ ...message, text: third }))
    const sizes = excerptAround(log, 'm2', 2).map(({ text, omitted }) =>
      text === third ? 'whole' : omitted,
    )
    expect(sizes).toEqual([third.length, 'whole', 'whole', 'whole', third.length])
  })

  it('shows the start of the session for a note made before its first message', () => {
    expect(excerptAround(talk(5), undefined, 2).map(({ text }) => text)).toEqual(['m0', 'm1'])
  })

  it('is absent when the log lacks the anchor', () => {
    expect(excerptAround(talk(5), 'elsewhere', 2)).toBeUndefined()
  })
})
