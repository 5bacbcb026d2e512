import { type Agent, resumedAgent } from '@dsh-quintet/kit/host'
import manifest from '../../../package.json' with { type: 'json' }
import { pendingCandidates } from '../../compile/conversation.ts'
import { views } from '../../contract.ts'
import { checked } from '../../facts/checked.ts'
import { byPrecedence, tablesOf } from '../../facts/facts.ts'
import { branchInFull } from '../../ink/branches.ts'
import { writtenBriefings } from '../../ink/briefings.ts'
import type { Desk } from '../../ink/desk.ts'
import { openItem, pendingItems, withTiers } from '../../ink/inbox.ts'
import { byLatestTouch, loopsElsewhere } from '../../ink/loops.ts'
import { jobSummary } from '../../jobs/summary.ts'
import { LIMITS } from '../../limits.ts'
import { recall } from '../../recall/recall.ts'
import { isUnderWay } from '../../records/jobs.ts'
import type { Board, FactPage, Fishbone, Waiting } from '../../views.ts'
import type { Plugin } from '../plugin.ts'
import { statusOf } from '../status.ts'

async function boardOf(plugin: Plugin, desk: Desk): Promise<Board> {
  const { books } = desk
  const status = await statusOf(plugin, desk)
  const starred = [...(await books.read('inbox')).open.values()].filter(
    ({ status }) => status === 'starred',
  )
  const jobs = [...(await books.read('jobs')).items.values()].reverse()
  const [written] = await writtenBriefings(books)
  const { materials } = await books.read('briefings')
  return {
    status,
    loops: [...(await books.read('loops')).open.values()].sort(byLatestTouch),
    loopsElsewhere: await loopsElsewhere(desk),
    inbox: [...(await pendingItems(desk)), ...(await withTiers(desk, starred))],
    jobs: [
      ...jobs.filter(isUnderWay),
      ...jobs.filter((job) => !isUnderWay(job)).slice(0, LIMITS.page),
    ].map(jobSummary),
    drafts: [...(await books.read('drafts')).open.values()].reverse(),
    briefing: materials && materials.at > (written?.at ?? 0) ? materials : written,
  }
}

/** Expired facts are listed too, so that the user sees why the model no longer has them. */
async function factsOf(
  { verifier }: Plugin,
  desk: Desk,
  query: string,
  limit: number,
): Promise<FactPage> {
  const words = query.toLowerCase().split(/\s+/)
  const matching = (await tablesOf(desk))
    .flatMap(({ open }) => [...open.values()])
    .filter(({ id, claim, provenance }) =>
      words.every((word) => `${id} ${claim} ${provenance}`.toLowerCase().includes(word)),
    )
  const verdicts = await verifier.verdicts(desk)
  const facts = matching.sort(byPrecedence).slice(0, limit)
  return {
    facts: await Promise.all(facts.map((fact) => checked(desk, verdicts, fact))),
    total: matching.length,
  }
}

async function fishboneOf({ books }: Desk): Promise<Fishbone> {
  const { items: jobs } = await books.read('jobs')
  const branches = [...(await books.read('branches')).items.values()].map(
    ({ context: _, ...branch }) => ({
      ...branch,
      jobs: branch.jobs.map((id) => ({ id, state: jobs.get(id)?.state ?? 'failed' })),
    }),
  )
  return { turn: (await books.read('observations')).turn, branches }
}

async function waitingAt({ clerk }: Plugin, desk: Desk): Promise<Waiting> {
  const { books } = desk
  const { table } = await books.read('notes')
  const items = (await pendingItems(desk)).filter(
    ({ status, noteId }) =>
      status === 'unread' && table.items.get(noteId ?? '')?.refs[0]?.startsWith('J-'),
  )
  return {
    items,
    jobsUnderWay: (await books.read('jobs')).open.size,
    problem: clerk.problemOf(books.session),
  }
}

/** Answers what the page asks to see. */
export function serveViews(plugin: Plugin, shownTo: (agent: Agent) => string[]): void {
  const { host, channel, clerk } = plugin

  channel.serve(views, {
    board: async ({ sessionId }) => boardOf(plugin, await clerk.deskOf(sessionId)),
    facts: async ({ sessionId, query, limit }) =>
      factsOf(plugin, await clerk.deskOf(sessionId), query, limit),
    fishbone: async ({ sessionId }) => fishboneOf(await clerk.deskOf(sessionId)),
    branch: async ({ sessionId, id }) => branchInFull(await clerk.deskOf(sessionId), id),
    item: async ({ sessionId, id }) => openItem(await clerk.deskOf(sessionId), id),
    recall: async ({ sessionId, ...request }) =>
      recall((await clerk.deskOf(sessionId)).books, { ...request, limit: 20 }),
    waiting: async ({ sessionId }) => waitingAt(plugin, await clerk.deskOf(sessionId)),
    about: async () => ({ version: manifest.version }),
    async seen({ sessionId }) {
      const [desk, agent] = [await clerk.deskOf(sessionId), await resumedAgent(host, sessionId)]
      return {
        status: await statusOf(plugin, desk),
        candidates: await pendingCandidates(desk),
        shown: shownTo(agent),
        ...(await desk.books.read('ink-context')),
      }
    },
    async glance({ sessionId }) {
      const desk = await clerk.deskOf(sessionId)
      const decisions = (await desk.books.read('notes')).all.slice(-12).reverse()
      return { status: await statusOf(plugin, desk), inbox: await pendingItems(desk), decisions }
    },
  })
}
