import { clip } from '@dsh-quintet/kit/text'
import { endOf, hasPassed, isBroken, resultsOf } from '../checks/checks.ts'
import { isMerging } from './landing.ts'
import {
  type CheckResult,
  hasMoved,
  isUnderWay,
  type Wish,
  type WorkBranch,
  warningsOf,
} from './records.ts'

const OUTCOME_NAMES: Partial<Record<Wish['state'], string>> = {
  'local-only': 'Local branch',
  'no-change': 'No change',
  stopped: 'Stopped',
  failed: 'Failed',
  lost: 'Lost',
}

function checkText(result: CheckResult): string {
  const { command, isSetup, atHead, atBase } = result
  if (hasPassed(atHead)) return `The host’s check passed. It ran ${JSON.stringify(command)}.`
  const before =
    atBase &&
    (isBroken(result)
      ? ' It passes at the base, so the wish broke it.'
      : ' It fails at the base too.')
  const ran = `It ran ${isSetup ? 'only the setup, ' : ''}${JSON.stringify(command)}.`
  return `The host’s check FAILED (${endOf(atHead)}).${before ?? ''} ${ran} Its output ends: ${JSON.stringify(atHead.output.slice(-1_000))}`
}

function branchText(branch: WorkBranch): string {
  const { name, ahead, head, deliveredTo, published } = branch
  const aside =
    deliveredTo && deliveredTo !== name
      ? `, put on ${deliveredTo} because ${name} was moved, rewritten or checked out`
      : ''
  const sent =
    published?.commit === head
      ? `published${published.pullRequest ? `, ${published.pullRequest}` : ''}`
      : 'not published'
  return `${name}: ${ahead} new commit(s)${aside}; ${sent}.${published?.note ? ` ${published.note}` : ''}`
}

function landingText(wish: Wish): string[] {
  const { merging, baseMoved, checked, lines, verdict, binding } = wish
  const last = lines.some(({ head }) => head === merging?.head) ? merging : undefined
  return [
    baseMoved &&
      !(verdict && last?.check) &&
      `Its base has ${baseMoved.count} newer commit(s)${checked ? ', so the check’s result is stale' : ''}.`,
    isMerging({ merging }) && 'It is queued to be merged.',
    verdict &&
      last?.commit &&
      `It went into the local ${binding.base}, at ${last.commit.slice(0, 12)}. Merging pushes nothing.`,
    !verdict && last?.error && `Not merged: ${last.error}`,
    last?.failure?.output &&
      `The merged result’s check ended: ${JSON.stringify(last.failure.output.slice(-1_000))}`,
    verdict && last?.check === 'skipped' && 'The user merged it without a passing check.',
    verdict && last?.hooks?.[0] && `The repository’s hooks did not run: ${last.hooks.join(', ')}.`,
  ].filter((text) => typeof text === 'string')
}

export const stateText = (wish: Wish): string =>
  wish.verdict ?? OUTCOME_NAMES[wish.state] ?? wish.state

/** How a wish stands: what the host saw, and then what its thread said. */
export function accountOf(wish: Wish): string {
  const { id, title, error, report, lines, branches, pushUrls } = wish
  const heading = `Wish ${id} ${JSON.stringify(title)}: ${stateText(wish)}.`
  if (isUnderWay(wish)) return heading
  return [
    heading,
    error && `Cause: ${error}`,
    ...lines.filter(hasMoved).map(branchText),
    wish.rescued && 'Uncommitted changes were rescued in a marked commit.',
    branches.length > 0 && !pushUrls && 'There is no remote, so it could not publish.',
    ...resultsOf(wish).map(checkText),
    wish.repairs && `A check that it broke went back to the thread ${wish.repairs} time(s).`,
    ...landingText(wish),
    ...warningsOf(wish),
    wish.copy?.holds[0] && `Only its copy, ${wish.folder}, holds ${wish.copy.holds.join(', ')}.`,
    report && `Its agent’s own report, unverified: ${JSON.stringify(clip(report, 6_000))}`,
  ]
    .filter(Boolean)
    .join('\n')
}
