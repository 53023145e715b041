interface Paging {
  first?: number | null
  last?: number | null
  after?: string | null
  before?: string | null
}

const cursor = (item: { id: number }) => btoa(`cursor:${item.id}`)

/** The resolver of a connection. Only the page that is asked for is turned into nodes. */
export const connection =
  <T extends { id: number }, Filters>(list: (filters: Filters) => readonly T[], toNode: (item: T) => object) =>
  (args: Filters & Paging) => {
    const items = list(args)
    const indexOf = (wanted: string) => {
      const id = Number(atob(wanted).split(":")[1])
      const index = items.findIndex((item) => item.id === id)
      if (index >= 0) return index
      // The item has left the list since the page before, so go on from where it was.
      const direction = Math.sign((items.at(-1)?.id ?? 0) - (items[0]?.id ?? 0)) || 1
      return items.filter((item) => (item.id - id) * direction < 0).length - 0.5
    }
    let start = args.after ? Math.floor(indexOf(args.after)) + 1 : 0
    let end = args.before ? Math.ceil(indexOf(args.before)) : items.length
    if (typeof args.first === "number") end = Math.min(end, start + args.first)
    if (typeof args.last === "number") start = Math.max(start, end - args.last)
    const page = items.slice(start, end)
    return {
      totalCount: items.length,
      nodes: () => page.map(toNode),
      edges: () => page.map((item) => ({ cursor: cursor(item), node: toNode(item) })),
      pageInfo: {
        hasNextPage: end < items.length,
        hasPreviousPage: start > 0,
        startCursor: page[0] ? cursor(page[0]) : null,
        endCursor: page[0] ? cursor(page.at(-1) as T) : null,
      },
    }
  }
