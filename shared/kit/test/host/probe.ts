import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { packPlugin } from '@dsh-quintet/build/pack'
import { callPlugin } from '@dsh-quintet/testkit'
import { afterAll } from 'vitest'

const dir = mkdtempSync(join(tmpdir(), 'quintet-probe-'))
afterAll(() => rmSync(dir, { recursive: true }))

export const PROBE = { tarballs: [await packPlugin(join(import.meta.dirname, '../probe'), dir)] }

export const probe = (dsh, name, input) => callPlugin(dsh, 'probe', name, input)

export const set = (dsh, key, value) => probe(dsh, 'settings.edit', { key, value })

/** The probe's state messages among `parts`. */
export const statesIn = (parts) =>
  parts.flatMap(({ text }) => text.match(/Probe state, [^\n]*\n([\s\S]*)/)?.[1] ?? [])

export const probeTools = (request) => request.tools.filter((name) => name.startsWith('probe_'))
