import { describe, expect, it } from 'vitest'
import { toolCapability } from '../../src/catalogue/capability.ts'
import { Finder } from '../../src/catalogue/finder.ts'
import { needsTranslation } from '../../src/catalogue/language.ts'
import { learnedFormat, likenessTo, wordsToLearn } from '../../src/catalogue/learned.ts'
import { OpenSearches } from '../../src/catalogue/open-searches.ts'
import { wordsOfSchema } from '../../src/catalogue/schema-words.ts'
import { LIMITS } from '../../src/limits.ts'

const FIVE = ['search_graph', 'trace_path', 'get_snippet', 'query_graph', 'search_code']
const finder = new Finder()
const tools = Object.fromEntries(
  Object.entries({
    mcp__hub__search_code: 'Search code, graph, path and snippet.',
    mcp__hub__create_issue: 'Create an issue.',
    ...Object.fromEntries(FIVE.map((name) => [`mcp__code-map__${name}`, 'Uses the index.'])),
    mcp__web__navigate: 'Navigate to a URL.',
    mcp__disk__create_directory: 'Create a directory.',
    mcp__disk__stat: 'Gives a size. Unlike code-map, needs no index.',
    grep: 'Search the text of files.',
  }).map(([name, description]) => [name, finder.intern(toolCapability({ name, description }))]),
)
const all = () => true
const ids = (query, learned) => finder.find(query, all, learned).capabilities.map(({ id }) => id)
const ofCodeMap = (names) => names.map((name) => `mcp:code-map/${name}`)

describe('names in a query', () => {
  it.each([' ', ', ', '，', '\n', ' and ', '|'])(
    'gives just the tools of a list parted by %j',
    (gap) => {
      expect(ids(FIVE.join(gap))).toEqual([...ofCodeMap(FIVE), 'mcp:hub/search_code'])
    },
  )

  it('takes a plain word as a name only among other names', () => {
    expect(ids('grep trace_path')).toEqual(['tool:grep', 'mcp:code-map/trace_path'])
    expect(ids('navigate a directory with `trace_path`').slice(0, 1)).toEqual(
      ofCodeMap(['trace_path']),
    )
  })

  it('puts a name in a sentence first, from the server that is named, and searches the rest', () => {
    const found = ids('create an issue after code-map search_code')
    expect(found[0]).toBe('mcp:code-map/search_code')
    expect(found).toContain('mcp:hub/create_issue')
  })

  it.each([
    'code-map',
    'Code Map',
    'mcp:code-map',
    'mcp:code-map/*',
    'mcp__code-map__',
    'list all tools of the code_map MCP server',
  ])('lists a server’s tools, and no others, for %s', (query) =>
    expect(ids(query)).toEqual(ofCodeMap(FIVE.toSorted())),
  )

  it('lists only what the session may see', () => {
    const found = finder.find('code-map', ({ name }) => name.endsWith('trace_path'))
    expect(found.capabilities.map(({ id }) => id)).toEqual(ofCodeMap(['trace_path']))
  })
})

describe('a request in other words', () => {
  it.each([
    ['make a folder', 'mcp:disk/create_directory'],
    ['Going to https://example.org', 'mcp:web/navigate'],
    ['raise a ticket', 'mcp:hub/create_issue'],
  ])('%s finds %s', (query, id) => expect(ids(query)[0]).toBe(id))

  it('does not take an everyday word for a telling one because few tools use it', () => {
    const few = new Finder()
    const described = {
      statement: 'Make the statement.',
      create_directory: 'Create a directory, with those above it, unless it exists.',
      ...Object.fromEntries(
        ['issue', 'branch', 'user'].map((it) => [`create_${it}`, 'Creates one.']),
      ),
      ...Object.fromEntries(['list', 'copy', 'move'].map((it) => [`${it}_directory`, 'Does so.'])),
    }
    for (const [name, description] of Object.entries(described)) {
      few.intern(toolCapability({ name, description }))
    }
    expect(few.search('make a folder', 1, all)[0].name).toBe('create_directory')
    expect(few.search('make a statement', 1, all)[0].name).toBe('statement')
  })

  it('leaves out a match that is far weaker than the best', () => {
    expect(ids('index')).toContain('mcp:code-map/trace_path')
    expect(ids('navigate URL index')).toEqual(['mcp:web/navigate'])
  })
})

describe('the words of a schema', () => {
  it('follows references, through a cycle, and leaves unused definitions out', () => {
    const schema = {
      properties: { order: { $ref: '#/$defs/a~1b' } },
      $defs: {
        'a/b': {
          description: 'Parcel',
          properties: { next: { $ref: '#/$defs/a~1b' }, top: { $ref: '#' } },
        },
        unused: { description: 'Invoice' },
      },
    }
    expect(wordsOfSchema(schema)).toEqual({ names: ['order', 'next', 'top'], texts: ['Parcel'] })
  })

  it.each([
    { additionalProperties: { title: 'wanted' } },
    { prefixItems: [{ const: 'wanted' }] },
    { if: {}, else: { not: { examples: ['wanted'] } } },
    { properties: { type: { default: 'wanted' }, description: null } },
    { $ref: '#anchor', definitions: { one: { $anchor: 'anchor', description: 'wanted' } } },
    { type: 'object', 'x-hint': 'wanted' },
  ])('finds the text of %j', (schema) => expect(wordsOfSchema(schema).texts).toEqual(['wanted']))

  it('reads a schema of any depth', () => {
    let schema = { description: 'wanted' }
    for (let depth = 0; depth < 20_000; depth += 1) schema = { items: schema }
    expect(wordsOfSchema(schema).texts).toEqual(['wanted'])
  })
})

it.each([
  ['记住 Alice 负责计费', 'English', 'Remember Alice.', true],
  ['在 GitHub 创建 issue', 'English', 'Create a GitHub issue.', true],
  ['создать issue', 'English', 'Create an issue.', true],
  ['查询天气', 'English', '查询天气', false],
  ['café near Zürich', 'English', 'Other words.', false],
  ['weather forecast for 北京', 'Chinese', '查询北京的餐厅', true],
  ['查询 Alice 的订单', 'Chinese', '查询订单', false],
])(
  '“%s” among %s tools, with “%s” as its best, needs translation: %s',
  (query, language, description, needs) => {
    expect(needsTranslation(query, language, toolCapability({ name: 'x', description }))).toBe(
      needs,
    )
  },
)

describe('learning from use', () => {
  function learnedFrom(lessons) {
    const learned = learnedFormat.initial()
    for (const [query, tool] of lessons) learnedFormat.apply(learned, { at: 0, query, tool })
    return learned
  }
  const after = (lessons, query) =>
    ids(
      query,
      new Map(
        [...likenessTo(query, learnedFrom(lessons))].map(([name, share]) => [tools[name], share]),
      ),
    )

  it('puts the tool first for the same words, and finds it by some of them', () => {
    const lessons = [['search the quarterly numbers', 'mcp__disk__stat']]
    expect(ids('quarterly')).toEqual([])
    expect(after(lessons, 'Searching quarterly number')[0]).toBe('mcp:disk/stat')
    expect(after(lessons, 'quarterly')).toEqual(['mcp:disk/stat'])
    expect(after(lessons, 'search text files')).toEqual(ids('search text files'))
  })

  it('gives no tool that the session may not see', () => {
    const found = finder.find(
      'quarterly',
      (tool) => tool !== tools.grep,
      new Map([[tools.grep, 1]]),
    )
    expect(found.capabilities).toEqual([])
  })

  it('lets a later call correct a search, and forgets the oldest', () => {
    expect([
      ...likenessTo(
        'x',
        learnedFrom([
          ['x', 'a'],
          ['x', 'b'],
        ]),
      ).keys(),
    ]).toEqual(['b'])
    const many = Array.from({ length: LIMITS.learnedSearches }, (_, n) => [`w${n}`, 'b'])
    expect(likenessTo('x', learnedFrom([['x', 'a'], ...many])).size).toBe(0)
  })

  it.each([
    [
      "open the user's drop-down, then the café page",
      "open the user's drop-down, then the café page",
    ],
    ['call the API with sk-abc123def456ghi789', 'call the API with'],
    ['query postgres://ann:hunter@db/shop for orders', 'query for orders'],
    ['log in, the password is swordfish', 'log in, the password'],
    ['type "correct horse battery" into the box', 'type into the box'],
    ['mail ann@example.com with TOKEN=abcdef', 'mail with TOKEN'],
    ['用密码swordfish登录', '用密码 登录'],
  ])('keeps of %j only the plain words', (query, words) => {
    expect(wordsToLearn(query)).toBe(words)
  })

  it('takes a search with other values for the same search', () => {
    const learned = learnedFrom([[wordsToLearn('visit https://a.example/x1'), 'a']])
    expect(likenessTo('visit https://b.example/y2', learned).get('a')).toBe(1)
  })

  function opened(...searches) {
    const open = new OpenSearches()
    for (const [query, ...listed] of searches) {
      open.add({ query, at: 0, listed: new Set(listed), visible: new Set(['old']) })
    }
    return open
  }

  it('credits a search that failed and the one that then worked, once', () => {
    const open = opened(['failed'], ['worked', 'a', 'b'])
    expect(open.endedBy('a', 1)).toEqual(['failed', 'worked'])
    expect(open.endedBy('b', 2)).toEqual([])
  })

  it('ends two searches of one step each with its own tool', () => {
    const open = opened(['for a', 'a'], ['for b', 'b'])
    open.endedBy('b', 1)
    expect(open.endedBy('a', 2)).toEqual(['for a'])
  })

  it('credits no tool that the model had anyway, and none much later', () => {
    expect(opened(['x', 'a']).endedBy('old', 1)).toEqual([])
    expect(opened(['x', 'a']).endedBy('a', 3_600_000)).toEqual([])
  })
})
