import { Effect } from "effect"
import type { Sha } from "../model/forge.ts"
import { Git } from "../services/git.ts"

/** The commit that an agent starts from: the approved head with the current base in it. */
export interface Start {
  readonly head: Sha
  readonly base: Sha
  readonly commit: Sha
  /** Files of `commit` that hold conflict markers. Such a commit is never pushed. */
  readonly conflicts: ReadonlyArray<string>
}

export const startFrom = Effect.fnUntraced(function* (head: Sha, base: Sha, baseName: string) {
  const git = yield* Git
  const start: Start = { head, base, commit: head, conflicts: [] }
  if ((yield* git.mergeBase(head, base)) === base) return start
  const { tree, conflicts } = yield* git.merge(head, base)
  const commit = yield* git.commit({ tree, parents: [head, base], message: `Merge ${baseName}\n` })
  return { ...start, commit, conflicts }
})

/** The work that settles conflicts is itself the merge. */
export const parentsOf = ({ head, base, commit, conflicts }: Start) => (conflicts.length > 0 ? [head, base] : [commit])
