import { Effect } from "effect"
import { gatesOf } from "../config/resolve.ts"
import { Config } from "../config/schema.ts"
import { RunFailed } from "../errors.ts"
import { requireUntampered } from "../guards/guard.ts"
import type { GateResult } from "../model/gate.ts"
import { specPath } from "../model/names.ts"
import { repairPrompt } from "../prompts/prompts.ts"
import type { Earlier } from "../run/earlier.ts"
import { Git } from "../services/git.ts"
import { Secrets } from "../services/secrets.ts"
import { Workshops } from "../services/workshops.ts"
import { clip, clipStart, oneLine, paragraphs, someOf } from "../text/plain.ts"
import { callAgent } from "./agent.ts"
import { type Bench, keep, provisionFor, type Work } from "./bench.ts"
import { check, failsOnBase } from "./gates.ts"

/** Work whose tree passed the guards and the required gates. */
export interface Verified {
  readonly work: Work
  readonly gates: ReadonlyArray<GateResult>
  readonly repairs: number
}

/** One turn of the agent. Whatever it wrote is kept, however the turn ends. */
const agentTurn = Effect.fnUntraced(function* (bench: Bench, prompt: string, before: Work | null) {
  const { run, workshop, start } = bench
  const untouched = yield* (yield* Git).treeOf(start.commit)
  const session = before?.session ?? null
  const keepUnfinished = Effect.flatMap(workshop.snapshot, (tree) =>
    tree === (before?.tree ?? untouched)
      ? Effect.void
      : keep(bench, { tree, summary: before?.summary ?? "", session, complete: false }),
  )
  const result = yield* callAgent(run, { role: "execute", workshop, prompt, session }).pipe(
    Effect.onError(() => Effect.ignore(keepUnfinished)),
  )

  const said = clipStart(yield* (yield* Secrets).redact(result.text.trim()), 10_000)
  const summary = paragraphs(before?.summary, before?.summary && said && "**After a repair round**", said)
  const [tree, tampered] = yield* Effect.all(
    [Effect.exit(workshop.snapshot), Effect.exit(requireUntampered(run.issue, workshop))],
    {
      concurrency: 2,
    },
  )
  // Tampering explains a snapshot that failed, and is no reason to lose one that didn't.
  if (tree._tag === "Failure") return yield* Effect.zipRight(tampered, Effect.failCause(tree.cause))
  const complete = tampered._tag === "Success"
  const work =
    tree.value === untouched
      ? null
      : yield* keep(bench, { tree: tree.value, summary, session: result.session, complete })
  yield* tampered
  if (work) return work
  return yield* new RunFailed({
    reason: "agent",
    message: [`The agent changed nothing. It said: "${clipStart(oneLine(said), 600)}"`, ...result.blocked].join(" "),
    next: `Read \`machinist logs ${run.issue}\`, then \`machinist retry ${run.issue} --run\`.`,
  })
})

/** Moves kept work onto the bench's start. Its conflicts, if any, are left for the agent. */
export const carryOver = Effect.fnUntraced(function* (bench: Bench, kept: Omit<Work, "tree">) {
  const { tree, conflicts } = yield* (yield* Git).merge(bench.start.commit, kept.commit)
  return { work: { ...kept, tree }, conflicts }
})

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

const verified = (bench: Bench, result: Verified) =>
  Effect.as(
    bench.run.append({ type: "verified", tree: result.work.tree, gates: result.gates, repairs: result.repairs }),
    result,
  )

export const verify = (bench: Bench, work: Work, repairs: number) =>
  Effect.flatMap(check(bench, work), (checked) => verified(bench, { ...checked, repairs }))

const repairTurn = Effect.fnUntraced(function* (bench: Bench, prompt: string, work: Work, problem: string) {
  yield* bench.workshop.checkout(bench.start.commit, work.tree)
  // The agent may be the one who can mend a manifest that setup chokes on.
  yield* provisionFor(bench, work.tree).pipe(Effect.catchTag("RunFailed", () => Effect.void))
  return yield* agentTurn(bench, repairPrompt(prompt, clip(problem, 20_000)), work)
})

const problemIn = ({ message, detail }: RunFailed) => paragraphs(message, detail)

/** Verifies, and sends a failed gate back to the agent for as many rounds as the config allows. */
const verifyAndRepair = Effect.fnUntraced(function* (bench: Bench, prompt: string, first: Work) {
  const { run } = bench
  const rounds = (yield* Config).verification.repair.max_attempts
  let work = first
  for (let repairs = 0; ; repairs++) {
    const result = yield* Effect.either(verify(bench, work, repairs))
    if (result._tag === "Right") return result.right
    const error = result.left
    if (error._tag !== "RunFailed" || error.reason !== "gate" || repairs >= rounds) return yield* error

    const failed = (yield* run.soFar).gates.find(({ required, status }) => required && status !== "passed")
    if (repairs === 0 && failed && (yield* failsOnBase(bench, failed.name))) {
      yield* bench.workshop.checkout(bench.start.commit, work.tree)
      return yield* new RunFailed({
        reason: "gate",
        message: `${error.message} It fails on the untouched base too, so no repair round was spent.`,
        next: `Fix the base or the gate, then run \`machinist retry ${run.issue} --run --resume\`.`,
        detail: error.detail,
      })
    }
    yield* run.step("repair", `round ${repairs + 1} of ${rounds}`)
    work = yield* repairTurn(bench, prompt, work, problemIn(error))
  }
})

/** The gates that an earlier attempt passed on this very tree, if they are still the configured ones. */
const passedBefore = Effect.fnUntraced(function* (earlier: Earlier, work: Work) {
  const before = earlier.checkpoint("verified")
  const outline = (gates: ReadonlyArray<Pick<GateResult, "command" | "required">>) =>
    JSON.stringify(gates.map(({ command, required }) => [command, required]))
  return before?.tree === work.tree && outline(before.gates) === outline(gatesOf(yield* Config)) ? before : null
})

/** From the approved head to verified work, calling the agent only for what no earlier attempt finished. */
export const implement = Effect.fnUntraced(function* (bench: Bench, earlier: Earlier, prompt: string) {
  const { run, workshop, start } = bench
  const inherited = yield* inheritedWork(bench, earlier)
  if (inherited === null) {
    // Setup can't read manifests that hold conflict markers. It runs once the agent has settled them.
    yield* provisionFor(bench, start.commit).pipe(
      Effect.catchIf(
        (error) => error._tag === "RunFailed" && start.conflicts.length > 0,
        () => Effect.void,
      ),
    )
    yield* run.step("agent", "implementing")
    return yield* verifyAndRepair(bench, prompt, yield* agentTurn(bench, prompt, null))
  }

  const { conflicts } = inherited
  const carried = { ...bench, start: { ...start, conflicts: [...start.conflicts, ...conflicts] } }
  const work = yield* keep(bench, inherited.work)
  yield* workshop.checkout(start.commit, work.tree)
  const before = yield* passedBefore(earlier, work)
  if (before) return yield* verified(bench, { work, gates: before.gates, repairs: before.repairs })
  if (earlier.restart === "checkpoint" && conflicts.length === 0) return yield* verifyAndRepair(carried, prompt, work)

  const mend = (problem: string) =>
    run.step("agent", "mending the kept work").pipe(
      Effect.zipRight(repairTurn(carried, prompt, work, problem)),
      Effect.flatMap((mended) => verifyAndRepair(carried, prompt, mended)),
    )
  if (conflicts.length > 0) return yield* mend(`The base moved. Settle the conflicts in ${someOf(conflicts, 50)}.`)
  return yield* verify(carried, work, 0).pipe(
    Effect.catchTag("RunFailed", (error) => (error.reason === "setup" ? Effect.fail(error) : mend(problemIn(error)))),
  )
})
