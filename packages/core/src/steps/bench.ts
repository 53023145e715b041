import { Effect } from "effect"
import type { Sha } from "../model/forge.ts"
import { specPath } from "../model/names.ts"
import type { ActiveRun } from "../run/active-run.ts"
import { Git } from "../services/git.ts"
import type { Workshop } from "../services/workshops.ts"
import type { EventOf } from "../state/run.ts"
import { provision, type Survey } from "./setup.ts"
import type { Start } from "./start.ts"

/** Where an implementation is made. */
export interface Bench {
  readonly run: ActiveRun
  readonly workshop: Workshop
  readonly start: Start
  readonly survey: Survey
}

/** The implementation so far: a checkpoint, and the tree of its commit. */
export interface Work extends Omit<EventOf<"kept">, "type"> {
  readonly tree: Sha
}

/** Puts work where no crash and no clean-up can lose it. */
export const keep = Effect.fnUntraced(function* (
  { run, start }: Bench,
  { tree, summary, session, complete, conflicts = start.conflicts }: Omit<Work, "commit" | "head">,
) {
  const commit = yield* (yield* Git).keep({ issue: run.issue, sequence: run.sequence, tree, parent: start.commit })
  const kept = { commit, head: start.head, start: start.commit, conflicts, complete, summary, session }
  yield* run.append({ type: "kept", ...kept })
  const work: Work = { ...kept, tree }
  return work
})

/** The tree of `rev`, with the spec that `source` has. */
export const withSpecOf = Effect.fnUntraced(function* (issue: number, source: Sha, rev: Sha) {
  const git = yield* Git
  const spec = yield* git.read(source, specPath(issue))
  return spec === null ? rev : yield* git.withFile(rev, specPath(issue), spec)
})

/** Brings the workshop's dependencies in line with `rev`, which its files must equal. */
export const provisionFor = Effect.fnUntraced(function* ({ run, workshop, start, survey }: Bench, rev: Sha) {
  yield* provision({
    issue: run.issue,
    workshop,
    survey,
    rev,
    changes: yield* (yield* Git).changes(start.base, rev),
    begin: (command) => Effect.as(run.step("setup", command), run.nextLog("setup")),
  })
})

/** The same for an agent that may be the one to mend a manifest that setup chokes on. */
export const provisionIfPossible = (bench: Bench, rev: Sha) =>
  Effect.catchTag(provisionFor(bench, rev), "RunFailed", () => Effect.void)
