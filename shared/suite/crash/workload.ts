import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Dsh, type Session, until } from '@dsh-quintet/testkit'
import { execa } from 'execa'
import type { Dice } from './dice.ts'
import {
  HIDDEN_TOOLS,
  PAGE_KINDS,
  PAPER,
  type PageKind,
  PLAIN_FILE,
  type Place,
  REVEAL,
  TOOL_KINDS,
  type ToolKind,
} from './kinds.ts'
import { Model } from './model.ts'
import type { Target } from './target.ts'

export interface Receipt {
  kind: ToolKind | PageKind
  mark: string
}

const ARTICLE = '\\documentclass{article}\n\\begin{document}\nText.\n\\end{document}\n'

async function newProject(dsh: Dsh): Promise<Session> {
  const cwd = await dsh.workspace()
  await writeFile(join(cwd, PAPER), ARTICLE)
  const git = execa({ cwd, env: { GIT_CONFIG_GLOBAL: '/dev/null' } })
  await git`git init -qb main`
  await git`git config user.name Test`
  await git`git config user.email test@example.org`
  await git`git add .`
  await git`git commit -qm Begin`
  return dsh.session({ cwd })
}

/** One session in a repository of its own, and what it has been told is kept. */
export class Workload implements Place {
  readonly dsh: Dsh
  readonly session: Session
  readonly isBare: boolean
  readonly model = new Model()
  readonly receipts: Receipt[] = []
  /** What came back in place of a receipt. */
  readonly refusals: string[] = []
  /** While true, the user presses Stop instead of waiting for the turn. */
  isImpatient = false
  readonly #hidden = [...HIDDEN_TOOLS]
  #marks = 0

  private constructor({ dsh, isBare }: Target, session: Session) {
    this.dsh = dsh
    this.isBare = isBare
    this.session = session
  }

  static async begin(target: Target): Promise<Workload> {
    const workload = new Workload(target, await newProject(target.dsh))
    target.dsh.model.standIn = workload.model.respond
    // DSH stores no session before its first turn.
    await workload.#ask('Hello.')
    return workload
  }

  get kinds(): (ToolKind | PageKind)[] {
    return this.isBare ? [PLAIN_FILE] : [REVEAL, ...TOOL_KINDS, ...PAGE_KINDS]
  }

  /** Tries to write one record of each kind, in a random order. The page writes during each turn. */
  async pass(dice: Dice, isOver: () => boolean = () => false): Promise<void> {
    const kinds = this.isBare ? Array(4).fill(PLAIN_FILE) : dice.shuffle([REVEAL, ...TOOL_KINDS])
    for (const kind of kinds) {
      if (isOver()) return
      const writes = [this.#turn(kind), ...(this.isBare ? [] : PAGE_KINDS).map(this.#edit)]
      for (const write of await Promise.allSettled(writes)) {
        if (write.status === 'rejected') this.refusals.push(String(write.reason))
      }
    }
  }

  #newMark(): string {
    this.#marks += 1
    return `mark-${this.#marks}-end`
  }

  readonly #edit = async (kind: PageKind): Promise<void> => {
    const mark = this.#newMark()
    await kind.write(this, mark)
    this.receipts.push({ kind, mark })
  }

  async #turn(kind: ToolKind): Promise<void> {
    const mark = (kind === REVEAL && this.#hidden.shift()) || this.#newMark()
    let isAnswered = false
    this.model.willCall(this.session.id, kind.call(mark), (result) => {
      isAnswered = true
      if (kind.receipt.test(result)) this.receipts.push({ kind, mark })
      else this.refusals.push(`${kind.name}: ${result}`)
    })
    try {
      await this.#ask(`We decided that every ${kind.name} must be kept, so record one now.`)
      if (isAnswered) return
      const end = (await this.session.events()).findLast(({ type }) => type === 'turn/end')
      this.refusals.push(`${kind.name}: the turn ended with ${JSON.stringify(end?.data)}`)
    } finally {
      this.model.rest()
    }
  }

  async #ask(text: string): Promise<void> {
    const { api } = this.dsh
    const sessionId = this.session.id
    await api.send(sessionId, text)
    await until('the turn to end', async () => {
      if (this.isImpatient) {
        this.isImpatient = false
        await api.request('session', 'cancel', { sessionId })
      }
      return !(await api.sessions()).some((one) => one.sessionId === sessionId && one.running)
    })
  }
}
