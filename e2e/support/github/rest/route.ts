import type { Account } from "../model/basics.ts"
import type { Repository } from "../model/repository.ts"
import type { Allowances } from "../rate-limit.ts"

/** What a route gets, once it has been checked against GitHub's description. */
interface Request {
  readonly who: Account
  /** Under `/repos/` only. */
  readonly repository: Repository
  readonly params: Record<string, string>
  readonly query: Record<string, string>
  readonly body: ReturnType<typeof JSON.parse>
  readonly allowances: Allowances
  /** The page of a list that was asked for. It sets the Link header. */
  page<T>(items: readonly T[]): T[]
}

/** By method and path, as GitHub's description spells them. A route gives a body, a URL to go to, or nothing. */
export type Routes = Record<string, (request: Request) => unknown>

interface Dated {
  readonly id: number
  readonly updatedAt: string
  readonly revision?: number
}

/** Applies `since`, `sort` and `direction` to a list that is oldest first. */
export function arrange<T extends Dated>(items: T[], query: Record<string, string>, usualDirection: string) {
  const { since, sort, direction = usualDirection } = query
  const kept = since ? items.filter((item) => Date.parse(item.updatedAt) >= Date.parse(since)) : [...items]
  if (sort === "updated") kept.sort(byUpdate)
  return direction === "desc" ? kept.reverse() : kept
}

export const byUpdate = (a: Dated, b: Dated) =>
  a.updatedAt === b.updatedAt ? (a.revision ?? a.id) - (b.revision ?? b.id) : a.updatedAt < b.updatedAt ? -1 : 1

export const inState = (item: { open: boolean }, state = "open") => state === "all" || item.open === (state === "open")
