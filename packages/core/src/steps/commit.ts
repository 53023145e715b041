import { Effect } from "effect"
import type { Sha } from "../model/forge.ts"
import { specPath } from "../model/names.ts"
import { codeMessage, specMessage } from "../pull/commit-message.ts"
import { draftDescription, readyDescription, titleFor } from "../pull/description.ts"
import { successComment } from "../pull/status-comment.ts"
import type { ActiveRun } from "../run/active-run.ts"
import { Git } from "../services/git.ts"
import { inertLine } from "../text/inert.ts"
import { clip } from "../text/plain.ts"
import type { Bench } from "./bench.ts"
import type { Delivery } from "./deliver.ts"
import type { Verified } from "./gates.ts"
import { parentsOf } from "./start.ts"

/** A new spec goes on top of whatever an earlier pull request left on the branch, so that no commit is overwritten. */
const parentsOfSpec = Effect.fnUntraced(function* ({ began, job }: ActiveRun, onto: Sha) {
  const { head } = began.refs
  if (job.kind === "revise" || head === null) return [onto]
  return (yield* (yield* Git).mergeBase(head, onto)) === head ? [onto] : [head, onto]
})

/** Commits a spec, and writes what the pull request will say of it. */
export const commitSpec = Effect.fnUntraced(function* (run: ActiveRun, spec: string, onto: Sha) {
  const { began, issue, job } = run
  const git = yield* Git
  const title = titleFor(began.issue, spec)
  yield* run.step("commit")
  const head = yield* git.commit({
    tree: yield* git.withFile(onto, specPath(issue), spec),
    parents: yield* parentsOfSpec(run, onto),
    message: specMessage({ issue, title, harness: (yield* run.soFar).harness }),
  })
  const publication = { title, body: yield* draftDescription(issue, head, spec), report: null }
  return { head, publication, replaces: job.kind === "spec" ? began.pull?.number : undefined } satisfies Delivery
})

/** Commits verified work, and writes what the pull request will say of it. */
export const commitCode = Effect.fnUntraced(function* (
  { run, start }: Bench,
  { work, gates, repairs }: Verified,
  { spec, approver, review }: { readonly spec: string; readonly approver: string; readonly review: string | null },
) {
  const { began, issue } = run
  const git = yield* Git
  yield* run.step("commit")
  const soFar = yield* run.soFar
  // Once there is code, a person may have chosen a better title.
  const title = began.implemented && began.pull ? inertLine(began.pull.title) : titleFor(began.issue, spec)
  const approval = { issue, approved: start.head, approver }
  const message = codeMessage({ ...approval, title, harness: soFar.harness })
  const [head, changes] = yield* Effect.all(
    [git.commit({ tree: work.tree, parents: parentsOf(start), message }), git.changes(start.base, work.tree)],
    { concurrency: 2 },
  )

  const comment = yield* successComment({
    run: soFar,
    head,
    taskUsage: run.taskUsage(),
    gates,
    repairs,
    changes: changes.filter(({ path }) => path !== specPath(issue)),
    summary: work.summary,
    review,
  })
  const passed = gates.flatMap(({ name, required }) => (required ? [name] : []))
  const report = { comment, gates: passed.length === 0 ? null : clip(`Passed: ${passed.join(", ")}`, 140) }
  const body = yield* readyDescription({ ...approval, head, spec })
  return { head, publication: { title, body, report } } satisfies Delivery
})
