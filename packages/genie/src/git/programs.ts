import { hash } from 'node:crypto'
import { withoutCredentials } from './git.ts'
import type { Repository } from './repository.ts'

/** The keys by which a repository can have our commands start a program, or write elsewhere. */
const PROGRAM_KEYS = [
  /^core\.(sshcommand|gitproxy|askpass|worktree)$/,
  /^credential\.(.+\.)?helper$/,
  /^remote\..+\.(uploadpack|receivepack|vcs)$/,
  /^filter\..+\.(clean|smudge|process)$/,
  /^merge\..+\.driver$/,
  /^gpg\.(.+\.)?(program|defaultkeycommand)$/,
  /^hook\..+\.command$/,
  /^lfs\.(customtransfer|extension)\..+$/,
]

/** `name::address` has git run `git-remote-name`. */
const HELPER_URL = /^(remote\..+\.(url|pushurl) [\w+.-]+::|url\.[\w+.-]+::.*insteadof )/

export interface Programs {
  /** `key = value`, for the user to read. */
  lines: string[]
  /** Changes with the repository, and with any of the lines. */
  digest: string
}

export function programsOf({ gitDir, settings }: Repository): Programs {
  const named = settings.filter(
    ({ isLocal, key, value }) =>
      isLocal &&
      value &&
      (PROGRAM_KEYS.some((pattern) => pattern.test(key)) || HELPER_URL.test(`${key} ${value}`)),
  )
  return {
    lines: named.map(({ key, value }) => withoutCredentials(`${key} = ${value}`)),
    digest: hash('sha256', JSON.stringify([gitDir, named])),
  }
}
