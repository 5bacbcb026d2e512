// What the Settings page refuses beyond the schema. Config that is already stored still loads.
import { isAbsolute, win32 } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { isGitFolder } from '@dsh-quintet/kit/files'
import { type Host, requireModel, splitModelName } from '@dsh-quintet/kit/host'
import type { Config } from '../config.ts'
import { refuseUnknownEngine } from '../latex/engine.ts'
import { withPageErrors } from './wording.ts'

/** By the rules of Windows on every system, since they take in the others' spellings too. */
export function checkResearchFolder(folder: string): void {
  const [first = ''] = win32.normalize(folder).split('\\')
  const isOutside = win32.parse(folder).root || /^(?:\.\.$|~|\$|%)/.test(first)
  if (!isOutside && !isGitFolder(first) && !/\p{Cc}/u.test(folder)) return
  const message = `The research folder must be a relative path inside the workspace, such as .research, and not "${folder}".`
  throw new Refusal('researchOutside', message, { folder })
}

/** The page may not name a program to run. */
export function checkEngine(engine: string, inProfile: string): void {
  if (!isAbsolute(engine)) refuseUnknownEngine(engine.toLowerCase())
  else if (engine !== inProfile) {
    throw new Refusal('enginePath', "A path in latex.engine counts only in the profile's config.")
  }
}

export function settingChecks(
  host: Host,
  profile: () => Config,
): Record<string, (values: Config) => Promise<void>> {
  return {
    workspaceDir: withPageErrors(host, async (values) => checkResearchFolder(values.workspaceDir)),
    'latex.engine': withPageErrors(host, async ({ latex }) =>
      checkEngine(latex.engine, profile().latex.engine),
    ),
    async 'reviewer.model'({ reviewer: { model } }) {
      if (model) await requireModel(host, splitModelName(model))
    },
  }
}
