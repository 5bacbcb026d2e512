/** The rows that a list of the workbench shows at once. */
export const PAGE_SIZE = 25

export function pageOf<Item>(items: Item[], page: number): Item[] {
  return items.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
}
