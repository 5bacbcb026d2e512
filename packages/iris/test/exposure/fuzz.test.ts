import { fuzz, soup } from '@dsh-quintet/testkit/fuzz'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { toolCapability } from '../../src/catalogue/capability.ts'
import { rulesBy } from '../../src/exposure/patterns.ts'

const texts = soup([...'*.+?^$()[]{}|\\/-_a', 'mcp__', 'mcp:', 'tool:', '*_']).map((text) =>
  text.slice(0, 200),
)
const isPinned = (pattern, name) =>
  rulesBy({ pinned: [pattern], hidden: [] }, [toolCapability({ name, description: '' })]).size === 1

it('any pattern matches itself, and no name that lacks one of its parts', () =>
  fuzz(fc.tuple(texts, texts), ([pattern, name]) => {
    expect(isPinned(pattern, pattern)).toBe(true)
    expect(isPinned(`${pattern}*pond*`, name)).toBe(false)
  }))

it('many stars do not hang on a name that almost matches', () =>
  fuzz(fc.nat(99), (stars) => {
    expect(isPinned(`${'*_'.repeat(stars)}x`, '_'.repeat(120))).toBe(false)
  }))
