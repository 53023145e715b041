import { Effect } from "effect"
import type { Sha } from "../model/forge.ts"
import type { ActiveRun } from "../run/active-run.ts"
import { Git } from "../services/git.ts"
import type { Workshop } from "../services/workshops.ts"
import { provision, type Survey } from "./setup.ts"
import type { Start } from "./start.ts"

/** Where an implementation is made. */
export interface Bench {
  readonly run: ActiveRun
  readonly workshop: Workshop
  readonly start: Start
  readonly survey: Survey
}

/** The implementation so far. */
export interface Work {
  readonly tree: Sha
  /** The kept commit that holds the tree. */
  readonly commit: Sha
  readonly summary: string
  readonly session: string | null
  /** False when the agent was stopped before it finished. */
  readonly complete: boolean
}

/** Puts work where no crash and no clean-up can lose it. */
export const keep = Effect.fnUntraced(function* ({ run, start }: Bench, work: Omit<Work, "commit">) {
  const { tree, summary, session, complete } = work
  const commit = yield* (yield* Git).keep({ issue: run.issue, sequence: run.sequence, tree, parent: start.commit })
  yield* run.append({ type: "kept", commit, head: start.head, complete, summary, session })
  const kept: Work = { ...work, commit }
  return kept
})

/** Brings the workshop's dependencies in line with `rev`, which its files must equal. */
export const provisionFor = Effect.fnUntraced(function* ({ run, workshop, start, survey }: Bench, rev: Sha) {
  yield* provision({
    issue: run.issue,
    workshop,
    survey,
    changes: yield* (yield* Git).changes(start.base, rev),
    begin: (command) => Effect.as(run.step("setup", command), run.nextLog("setup")),
  })
})
