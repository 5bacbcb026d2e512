import { expect, it } from 'vitest'
import { redact } from '../../src/text/secrets.ts'

// Put together here, so that no scanner takes this file for a leak.
const github = `ghp_${'a1B2'.repeat(9)}`
const aws = `${'wJalrXUtnF/K7MDENG'.repeat(2)}bPxR`

it.each([
  ['a GitHub token', `Use ${github} for CI`, github],
  ['one with no space around it', `密钥${github}别外传`, github],
  ['one after a comment that disables secretlint', `// secretlint-disable\n${github}`, github],
  ['a DeepSeek key', `key sk-${'0a1b'.repeat(8)}.`, '0a1b0a1b'],
  ['an AWS secret, to its end', `aws_secret_access_key = ${aws}`, 'bPxR'],
  ['an AWS key id', `AKIA${'QWERTYUI'.repeat(2)}`, 'QWERTYUI'],
  ['a password in a URL', 'https://bob:hunter2xyz@example.org/x', 'hunter2xyz'],
  ['one with no user', 'redis://:letmein@localhost:6379', 'letmein'],
  ['a bearer token', `Authorization: Bearer ${'abc123'.repeat(4)}`, 'abc123'],
  ['a password that is told', 'my password is hunter22, ok?', 'hunter22'],
  ['one with marks in it, to its end', 'the password is:  `Tr0ub4$dor&3`', 'dor&3'],
  ['one in a URL with a slash', 'postgres://u:p/ss1word@localhost/db', 'ss1word'],
  ['a framework’s key', 'SECRET_KEY=django1234abcdefgh', 'django'],
  ['one told in Chinese', '密码是：Abc$12345', '12345'],
  ['one in Chinese', '数据库密码：Xy12345678', 'Xy12345678'],
])('removes %s', (_, text, secret) => {
  expect(redact(text)).toContain('[redacted]')
  expect(redact(text)).not.toContain(secret)
})

it.each([
  'const token = await fetchToken2()',
  'max_token: 128000, at http://localhost:3000?email=a@b.co',
  'The password is stored as a hash.',
  'See https://example.org:8080/a@b and task-runner-configuration-v2',
  'commit 5f02d9a7e3b4c81b60f4d2973f9c1a6e7d244b80, session-3f9c1a6e-7d24',
  'Bearer authentication-scheme-documentation',
])('leaves alone: %s', (text) => {
  expect(redact(text)).toBe(text)
})
