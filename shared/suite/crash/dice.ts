import { hash } from 'node:crypto'

/** Random choices that follow from a name alone. */
export class Dice {
  readonly #name: string
  #rolls = 0

  constructor(...name: (string | number)[]) {
    this.#name = name.join('/')
  }

  below(limit: number): number {
    this.#rolls += 1
    return hash('sha256', `${this.#name}/${this.#rolls}`, 'buffer').readUInt32BE() % limit
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items]
    return items.flatMap(() => left.splice(this.below(left.length), 1))
  }
}
