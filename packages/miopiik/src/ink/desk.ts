import type { Language } from '@dsh-quintet/kit/contract'
import type { Config } from '../config.ts'
import type { Books } from '../store/books.ts'

/** What Ink works with in one session. */
export interface Desk {
  books: Books
  config: Config
  /** That of the page. English without one. */
  language?: Language
}
