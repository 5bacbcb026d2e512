import type { Config } from '../config.ts'
import type { Books } from '../store/books.ts'

/** What Ink works with in one session. */
export interface Desk {
  books: Books
  config: Config
}
