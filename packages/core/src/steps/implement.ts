import { Effect } from "effect"
import { gatesOf } from "../config/resolve.ts"
import { Config } from "../config/schema.ts"
import type { RunFailed } from "../errors.ts"
import type { GateResult } from "../model/gate.ts"
import { specPath } from "../model/names.ts"
import type { Earlier } from "../run/earlier.ts"
import { Git } from "../services/git.ts"
import { Workshops } from "../services/workshops.ts"
import { someOf } from "../text/plain.ts"
import { type Bench, keep, provisionFor, provisionIfPossible, type Work } from "./bench.ts"
import { carryOver } from "./carry-over.ts"
import { guard, recordVerified, verify } from "./gates.ts"
import { requireSoundBase, verifyAndRepair } from "./repair.ts"
import { agentTurn, repairTurn } from "./turn.ts"

/** The earlier attempt's work, if this run may go on from it. */
const inheritedWork = Effect.fnUntraced(function* (bench: Bench, earlier: Earlier) {
  const { run, start } = bench
  const git = yield* Git
  let kept: (Omit<Work, "tree"> & { readonly head: string }) | undefined = earlier.checkpoint("kept")
  // A run that was killed in mid-agent wrote no checkpoint, but its files were rescued.
  if (earlier.restart === "resume" && !kept?.complete)
    for (const sequence of earlier.continued) {
      const commit = yield* (yield* Workshops).rescue({ issue: run.issue, sequence })
      if (commit !== null && commit !== kept?.commit)
        kept = { summary: "", session: null, ...kept, commit, head: commit, complete: false }
    }
  if (!kept || (!kept.complete && earlier.restart !== "resume") || !(yield* git.hasCommit(kept.commit))) return null
  const specAt = (head: string) => git.read(head, specPath(run.issue))
  if (kept.head !== start.head && (yield* specAt(kept.head)) !== (yield* specAt(start.head))) {
    yield* run.note("The spec changed since the earlier attempt, so its work was not reused.")
    return null
  }
  const carried = yield* carryOver(bench, kept)
  if (carried.work.tree === (yield* git.treeOf(start.commit))) return null
  if (!kept.complete) yield* run.note("This goes on from work that the agent was stopped in the middle of.")
  return carried
})

/** The gates that an earlier attempt passed on this very tree, if they are still the configured ones. */
const passedBefore = Effect.fnUntraced(function* (earlier: Earlier, work: Work) {
  const before = earlier.checkpoint("verified")
  const outline = (gates: ReadonlyArray<Pick<GateResult, "command" | "required">>) =>
    JSON.stringify(gates.map(({ command, required }) => [command, required]))
  return before?.tree === work.tree && outline(before.gates) === outline(gatesOf(yield* Config)) ? before : null
})

const startAfresh = Effect.fnUntraced(function* (bench: Bench, prompt: string) {
  const { run, start } = bench
  // Setup can't read manifests that hold conflict markers. It runs once the agent has settled them.
  yield* start.conflicts.length > 0 ? provisionIfPossible(bench, start.commit) : provisionFor(bench, start.commit)
  yield* run.step("agent", "implementing")
  return yield* verifyAndRepair(bench, prompt, yield* agentTurn(bench, prompt))
})

/** From the approved head to verified work, calling the agent only for what no earlier attempt finished. */
export const implement = Effect.fnUntraced(function* (bench: Bench, earlier: Earlier, prompt: string) {
  const inherited = yield* inheritedWork(bench, earlier)
  if (inherited === null) return yield* startAfresh(bench, prompt)

  const work = yield* keep(bench, inherited.work)
  yield* bench.workshop.checkout(bench.start.commit, work.tree)
  const mend = Effect.fnUntraced(function* (problem: Pick<RunFailed, "message" | "detail">) {
    yield* bench.run.step("agent", "mending the kept work")
    return yield* verifyAndRepair(bench, prompt, yield* repairTurn(bench, prompt, work, problem))
  })
  if (inherited.conflicts.length > 0)
    return yield* mend({ message: `The base moved. Settle the conflicts in ${someOf(inherited.conflicts, 50)}.` })

  const passed = yield* passedBefore(earlier, work)
  // The limits may have changed since.
  if (passed) return yield* Effect.zipRight(guard(bench, work), recordVerified(bench, { ...passed, work }))
  // A checkpoint is finished work, unless the agent had yet to settle its conflicts.
  if (earlier.restart === "checkpoint" && inherited.work.conflicts.length === 0)
    return yield* verifyAndRepair(bench, prompt, work)
  return yield* Effect.catchTag(verify(bench, work, 0), "RunFailed", (failure) =>
    Effect.zipRight(failure.reason === "setup" ? requireSoundBase(bench, work, failure) : Effect.void, mend(failure)),
  )
})
