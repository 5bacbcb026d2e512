import { expect, it } from 'vitest'
import { mentionsIn } from '../../src/exposure/mentions.ts'
import { mcpTool, tool } from './tools.ts'

const SERVERS = {
  playwright: ['browser_click'],
  memory: ['search', 'read_file'],
  time: ['get-time'],
  git: ['git_log', 'git_checkout', 'git_init', 'git_status'],
  notion: ['queryDatabase'],
  filesystem: ['read_file'],
  'brave-search': ['local'],
  'chrome-devtools': ['trace'],
  odd: ['files.read', '查询航班', '天气'],
}
const TOOLS = new Map([
  ...['web_search', 'workflow', 'subagent'].map((name) => [tool(name), name]),
  ...Object.entries(SERVERS).flatMap(([server, names]) =>
    names.map((own) => [mcpTool(server, own), `${server}/${own}`]),
  ),
])

const PYTHON_TRACE = `Traceback (most recent call last):
  File "/app/main.py", line 3, in read_file
    with playwright as p:
RuntimeError: playwright has stopped`
const NODE_TRACE = `Error [ERR_CLOSED]: playwright was closed
    at Playwright (node:internal/modules/cjs/loader:1145:15)
    at async read_file (/app/main.js:3:9)`

function named(prompt) {
  const { tools, servers } = mentionsIn(prompt, [...TOOLS.keys()])
  return [...tools.map((found) => TOOLS.get(found)), ...servers.map((name) => `mcp:${name}`)]
}

it.each([
  ['Use web_search.', 'web_search'],
  ['请用WEB_SEARCH查一下', 'web_search'],
  ['Try tool:workflow, then a subagent', 'workflow subagent'],
  ['Run the workflow tool', 'workflow'],
  ['Call `search` first', 'memory/search'],
  ['browser_click on it', 'playwright/browser_click'],
  ['mcp__playwright__browser_click', 'playwright/browser_click'],
  ['(mcp:playwright/browser_click)', 'playwright/browser_click'],
  ['get_time, then queryDatabase()', 'time/get-time notion/queryDatabase'],
  ['read_file', 'memory/read_file filesystem/read_file'],
  ['read_file of the filesystem server', 'filesystem/read_file mcp:filesystem'],
  ['先查询航班，再files.read。', 'odd/查询航班 odd/files.read'],
  ['用天气工具', 'odd/天气'],
  ['Playwright: open the page', 'mcp:playwright'],
  ['用playwright打开网页', 'mcp:playwright'],
  ['Ask playwright-mcp', 'mcp:playwright'],
  ['Ask the memory server and the "time" MCP', 'mcp:memory mcp:time'],
  ['Write it down in Notion', 'mcp:notion'],
  ['Use memory to keep this, @time and mcp:git', 'mcp:memory mcp:time mcp:git'],
  ['使用 memory 记住它', 'mcp:memory'],
  ['Use web_search instead of playwright', 'web_search'],
  ['Why not use playwright?', 'mcp:playwright'],
  ['分别用 git_log 和 web_search 查', 'git/git_log web_search'],
  ['要不用 playwright 试试', 'mcp:playwright'],
  ['use web search', 'web_search'],
  ['Do a Web Search for it, or try web-search', 'web_search'],
  ['用 web search 查一下', 'web_search'],
  [
    'The browser click tool, then call query database',
    'playwright/browser_click notion/queryDatabase',
  ],
  ['Look it up with brave search', 'mcp:brave-search'],
  ['Profile it in chrome devtools', 'mcp:chrome-devtools'],
  ['Check the login page in playwright.', 'mcp:playwright'],
  ['Install lodash and check the page with playwright', 'mcp:playwright'],
  ['Run npm install. Playwright can then open it', 'mcp:playwright'],
  ['Use web_search to update package.json', 'web_search'],
  ['npm i playwright, then open it in playwright', 'mcp:playwright'],
  ['Add playwright screenshots to the README', 'mcp:playwright'],
  ['TypeError: x is undefined, says the page; see it in playwright', 'mcp:playwright'],
  ['at 10:30 open playwright, until 11:45', 'mcp:playwright'],
  [`web_search this:\n${PYTHON_TRACE}\nand then git_log`, 'web_search git/git_log'],
  [`${PYTHON_TRACE} Use web_search.`, 'web_search'],
  [`${NODE_TRACE} what does web_search say?`, 'web_search'],
  ['See File "a.py", line 3 and use web_search to find why', 'web_search'],
  [`${PYTHON_TRACE}. Search for it with web_search`, 'web_search'],
  [`${PYTHON_TRACE}，请 web_search 一下`, 'web_search'],
  [`${PYTHON_TRACE} so ask web_search`.replace(/^/gm, '    '), 'web_search'],
  [`${NODE_TRACE}\nTypeError: boom, open it in playwright`, 'mcp:playwright'],
  ["a.rb:3:in 'read_file': boom. Ask web_search", 'web_search'],
  ['at localhost use playwright to open 127.0.0.1:3000', 'mcp:playwright'],
  ['Run `ls`, look it up with web search, and run `pwd`', 'web_search'],
  ['Use the git status tool', 'git/git_status'],
])('%s names %s', (prompt, expected) => {
  expect(named(prompt).join(' ')).toBe(expected)
})

it.each([
  'It runs out of memory every time I search.',
  'Memory is tight. Time to use memory sparingly.',
  'Fix The Memory Leak',
  'I have no notion why the workflow fails after git rebase on this filesystem.',
  'Edit playwright.config.ts and src/web_search.py, as https://playwright.dev/web_search says.',
  'Rename my_web_search_helper, and write to me@time.org',
  '今天天气不错，但程序占用 memory 太多',
  'Do not use playwright, and don’t call `git_log`.',
  'Do it without using the memory server',
  '不要用 playwright，也别调用查询航班',
  'Our web search is slow. Read file sizes, and run `git log`.',
  'Don’t use web search, and do not do a web search',
  'Use web. Search later.',
  'run `git checkout main`',
  'I ran git init',
  'use `git log`',
  'Check it with git status',
  'use `web search`, as in `try web search now` and\n```\nuse web search\n```',
  '   at Playwright.Run(String read_file) in C:\\My App\\Main.cs:line 12',
  'Add playwright to package.json',
  'Add `playwright` as a dev dependency, and remove playwright from requirements.txt',
  'Install playwright',
  'pnpm add -D vitest @types/node playwright',
  'pip install pytest, numpy and playwright',
  'We have "playwright": "^1.50.0", playwright==1.50 and playwright@latest',
  "import { test } from 'playwright' gives: Cannot find module 'playwright'",
  '安装 playwright，把 playwright 加到 package.json',
  'See ./playwright, ~/.playwright, playwright/ and C:\\tools\\playwright\\cli.js',
  PYTHON_TRACE,
  PYTHON_TRACE.replaceAll('\n', '\r\n'),
  `Why?\n${NODE_TRACE}`,
  'java.lang.IllegalStateException: playwright died\n\tat Playwright.create(Main.java:12)',
])('%s names nothing', (prompt) => {
  expect(named(prompt)).toEqual([])
})

it('reads both ends of a long prompt, and not what is pasted between them', () => {
  const pasted = 'line\n'.repeat(100_000)
  expect(named(`web_search ${pasted} git_log ${pasted} subagent`)).toEqual([
    'web_search',
    'subagent',
  ])
})
