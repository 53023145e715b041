import { Effect } from "effect"
import { gatesOf } from "../config/resolve.ts"
import { Config } from "../config/schema.ts"
import { RunFailed } from "../errors.ts"
import { guardTree, requireUntampered } from "../guards/guard.ts"
import type { Sha } from "../model/forge.ts"
import type { Gate, GateResult } from "../model/gate.ts"
import { Git } from "../services/git.ts"
import { TestGate } from "../services/test-gate.ts"
import { oneLine, someOf } from "../text/plain.ts"
import { type Bench, keep, provisionFor, type Work } from "./bench.ts"
import { describeEnd } from "./setup.ts"

const runGate = ({ run, workshop }: Bench, { name, command, timeoutMinutes }: Gate, label = name) =>
  Effect.gen(function* () {
    yield* run.step("gate", label)
    const logFile = run.nextLog(`gate-${label}`)
    return yield* (yield* TestGate).run({ issue: run.issue, workshop, command, timeoutMinutes, logFile })
  }).pipe(Effect.withSpan("gate", { attributes: { gate: name } }))

const gateFailed = (issue: number, result: GateResult) =>
  new RunFailed({
    reason: "gate",
    message: [`The gate "${result.name}" (${result.command}) ${describeEnd(result)}.`, ...result.blocked].join(" "),
    next: `Read \`machinist logs ${issue}\`. Then \`machinist retry ${issue} --run\` starts afresh, and with --resume it gates the kept work first.`,
    detail: result.output,
  })

/** Runs each gate once, on nothing but `tree` and setup's files. Gives the tree that the gates left. */
const pass = Effect.fnUntraced(function* (bench: Bench, tree: Sha, mayChangeFiles: boolean) {
  const { run, workshop, start } = bench
  yield* provisionFor(bench, tree)
  const results: Array<GateResult> = []
  let current = tree
  for (const gate of gatesOf(yield* Config)) {
    const ended = yield* runGate(bench, gate)
    const [left] = yield* Effect.all([workshop.snapshotTracked, requireUntampered(run.issue, workshop)], {
      concurrency: 2,
    })
    const allowed = left === current || (mayChangeFiles && gate.mayChangeFiles)
    const changed = allowed ? [] : (yield* (yield* Git).changes(current, left)).map(({ path }) => oneLine(path))
    const mutation = { status: "mutation_detected" as const, output: `${ended.output}\nChanged: ${someOf(changed)}` }
    const { name, command, required } = gate
    const result = { name, command, required, ...ended, ...(!allowed && ended.status === "passed" && mutation) }
    results.push(result)
    yield* run.append({ type: "gate", result })
    if (required && result.status !== "passed") return yield* gateFailed(run.issue, result)
    if (allowed) current = left
    else yield* workshop.checkout(start.commit, current)
  }
  return { results, tree: current }
})

/** Guards and gates. A gate that may change files gets one chance to, and then everything is checked once more. */
export const check = Effect.fnUntraced(function* (bench: Bench, work: Work) {
  const { run, workshop, start } = bench
  const guard = (tree: Sha) =>
    Effect.zipRight(
      run.step("guards"),
      guardTree({ issue: run.issue, from: start.commit, tree, conflicts: start.conflicts }),
    )

  yield* guard(work.tree)
  const first = yield* pass(bench, work.tree, true)
  if (first.tree === work.tree) return { work, gates: first.results }

  const changed = yield* keep(bench, { ...work, tree: first.tree })
  yield* guard(changed.tree)
  yield* workshop.checkout(start.commit, changed.tree)
  return { work: changed, gates: (yield* pass(bench, changed.tree, false)).results }
})

/** Whether a gate fails without the task's changes too. Leaves the workshop at the base. */
export const failsOnBase = Effect.fnUntraced(function* (bench: Bench, name: string) {
  const { workshop, start } = bench
  yield* workshop.checkout(start.base)
  yield* provisionFor(bench, start.base)
  // Earlier gates may build what this one needs.
  for (const gate of gatesOf(yield* Config).filter(({ required }) => required)) {
    const { status } = yield* runGate(bench, gate, `${gate.name} on the base`)
    if (gate.name === name) return status !== "passed"
  }
  return false
})
