import { Refusal } from '@dsh-quintet/kit/errors'
import { Ledger } from '@dsh-quintet/kit/ledger'
import type { Command } from '../git/git.ts'
import {
  type NewWish,
  type Wish,
  type Wishes,
  type WishPatch,
  type WishRecord,
  wishesFormat,
} from './records.ts'

function required({ byId }: Wishes, typed: string): Wish {
  const wish = byId.get(
    typed
      .normalize('NFKC')
      .trim()
      .replace(/^w?-?(?=\d+$)/i, 'W-'),
  )
  if (wish) return wish
  throw new Refusal('unknownWish', `There is no wish ${typed}. List them with genie_wishes.`, {
    id: typed,
  })
}

/** Every wish of one DSH home. */
export class WishStore {
  readonly ledger: Ledger<WishRecord, Wishes>
  readonly #onChange: () => void

  constructor(file: string, onChange: () => void = () => {}) {
    this.ledger = new Ledger(file, wishesFormat)
    this.#onChange = onChange
  }

  /** Newest first. */
  async all(): Promise<Wish[]> {
    return [...(await this.ledger.read()).state.byId.values()].reverse()
  }

  async get(id: string): Promise<Wish> {
    return required((await this.ledger.read()).state, id)
  }

  /** `create` sees all other wishes, with no other writer in between. */
  async add(create: (id: string, others: Wish[]) => NewWish): Promise<Wish> {
    const id = await this.ledger.update(({ byId, highest }) => {
      const wish = create(`W-${highest + 1}`, [...byId.values()])
      return { append: [{ op: 'grant', wish }], result: wish.id }
    })
    this.#onChange()
    return this.get(id)
  }

  /** Takes the commands out of `trail`. A function decides under the lock, and may refuse. */
  async update(
    id: string,
    change: WishPatch | ((wish: Wish) => WishPatch),
    trail: Command[] = [],
  ): Promise<Wish> {
    const commands = trail.length > 0 ? trail.splice(0) : undefined
    await this.ledger.update((wishes) => {
      const wish = required(wishes, id)
      const patch = typeof change === 'function' ? change(wish) : change
      return {
        append: [{ op: 'update', id: wish.id, at: Date.now(), patch, commands }],
        result: undefined,
      }
    })
    this.#onChange()
    return this.get(id)
  }
}
