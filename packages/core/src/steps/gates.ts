import { Effect } from "effect"
import { gatesOf } from "../config/resolve.ts"
import { Config } from "../config/schema.ts"
import { RunFailed } from "../errors.ts"
import { guardTree, requireUntampered } from "../guards/guard.ts"
import type { Sha } from "../model/forge.ts"
import type { Gate, GateResult } from "../model/gate.ts"
import { SPECS_FOLDER, specPath } from "../model/names.ts"
import { Git } from "../services/git.ts"
import { TestGate } from "../services/test-gate.ts"
import { oneLine, someOf } from "../text/plain.ts"
import { type Bench, keep, provisionFor, type Work, withSpecOf } from "./bench.ts"
import { describeEnd } from "./setup.ts"

/** Work whose tree passed the guards and the required gates. */
export interface Verified {
  readonly work: Work
  readonly gates: ReadonlyArray<GateResult>
  readonly repairs: number
}

/** Runs a gate on the workshop's files, which equal `tree`. Of what it changes, only what it may change stays. */
export const runGate = Effect.fnUntraced(function* (
  { run, workshop }: Bench,
  gate: Gate,
  tree: Sha,
  options: { readonly label?: string; readonly lastPass?: boolean } = {},
) {
  const { issue } = run
  const { name, command, required, timeoutMinutes, mayChangeFiles } = gate
  const { label = name, lastPass = false } = options
  yield* run.step("gate", label)
  const ended = yield* (yield* TestGate)
    .run({ issue, workshop, command, timeoutMinutes, logFile: run.nextLog(`gate-${label}`) })
    .pipe(Effect.withSpan("gate", { attributes: { gate: name } }))
  const [left] = yield* Effect.all([workshop.snapshotTracked, requireUntampered(issue, workshop)], { concurrency: 2 })

  // A formatter that takes in every Markdown file doesn't get to change what was approved.
  const changed = mayChangeFiles && left !== tree ? yield* withSpecOf(issue, tree, left) : left
  const accepted = mayChangeFiles && !lastPass ? changed : tree
  if (accepted !== left) yield* workshop.restore(accepted)
  const result: GateResult = { name, command, required, ...ended }
  if (accepted === changed || ended.status !== "passed") return { result, tree: accepted }

  const paths = (yield* (yield* Git).changes(tree, changed)).map(({ path }) => oneLine(path))
  const output = `${ended.output}\nChanged: ${someOf(paths)}`
  return { result: { ...result, status: "mutation_detected", output } satisfies GateResult, tree }
})

const gateFailed = (issue: number, result: GateResult) =>
  new RunFailed({
    reason: "gate",
    message: [
      `The gate "${result.name}" (${result.command}) ${describeEnd(result)}.`,
      ...result.blocked,
      ...(result.output.includes(specPath(issue))
        ? [`If it objects to the spec's file, have it skip ${SPECS_FOLDER}.`]
        : []),
    ].join(" "),
    next: `Read \`machinist logs ${issue}\`. Then \`machinist retry ${issue} --run\` starts afresh, and with --resume it gates the kept work first.`,
    detail: result.output,
  })

export const guard = ({ run, start }: Bench, { tree, conflicts = [] }: Work) =>
  Effect.zipRight(run.step("guards"), guardTree({ issue: run.issue, from: start.commit, tree, conflicts }))

/** The guards, and then each gate once, on nothing but the work and setup's files. Gives the tree that they left. */
const pass = Effect.fnUntraced(function* (bench: Bench, work: Work, lastPass: boolean) {
  yield* guard(bench, work)
  yield* provisionFor(bench, work.tree)
  const gates: Array<GateResult> = []
  let { tree } = work
  for (const gate of gatesOf(yield* Config)) {
    const { result, tree: left } = yield* runGate(bench, gate, tree, { lastPass })
    yield* bench.run.append({ type: "gate", result })
    if (result.required && result.status !== "passed") return yield* gateFailed(bench.run.issue, result)
    gates.push(result)
    tree = left
  }
  return { gates, tree }
})

export const recordVerified = ({ run }: Bench, verified: Verified) =>
  Effect.as(
    run.append({ type: "verified", tree: verified.work.tree, gates: verified.gates, repairs: verified.repairs }),
    verified,
  )

/** Guards and gates. A gate that may change files gets one chance to, and then everything is checked once more. */
export const verify = Effect.fnUntraced(function* (bench: Bench, work: Work, repairs: number) {
  const first = yield* pass(bench, work, false)
  if (first.tree === work.tree) return yield* recordVerified(bench, { work, gates: first.gates, repairs })

  const changed = yield* keep(bench, { ...work, tree: first.tree })
  yield* bench.workshop.checkout(bench.start.commit, changed.tree)
  const { gates } = yield* pass(bench, changed, true)
  return yield* recordVerified(bench, { work: changed, gates, repairs })
})
