import { Effect } from "effect"
import { gatesOf } from "../config/resolve.ts"
import { Config } from "../config/schema.ts"
import { Refusal, RunFailed } from "../errors.ts"
import { protectedPaths } from "../guards/paths.ts"
import type { Job } from "../model/job.ts"
import { specPath } from "../model/names.ts"
import { agentNotes, configuredInstructions } from "../prompts/instructions.ts"
import { executePrompt } from "../prompts/prompts.ts"
import { codeMessage } from "../pull/commit-message.ts"
import { readyDescription, titleFor } from "../pull/description.ts"
import { successComment } from "../pull/status-comment.ts"
import { honourCommand } from "../pull/writes.ts"
import type { ActiveRun } from "../run/active-run.ts"
import { earlierAttempts } from "../run/earlier.ts"
import { reasonToStop } from "../run/lookout.ts"
import { withRun } from "../run/with-run.ts"
import { Forge } from "../services/forge.ts"
import { Git } from "../services/git.ts"
import { Harness } from "../services/harness.ts"
import { Workshops } from "../services/workshops.ts"
import { observe, type Situation } from "../state/observe.ts"
import { type Bench, keep } from "../steps/bench.ts"
import { headMoved, publish, push } from "../steps/deliver.ts"
import { carryOver, implement, type Verified, verify } from "../steps/implement.ts"
import { review } from "../steps/review.ts"
import { surveyBase } from "../steps/setup.ts"
import { parentsOf, startFrom } from "../steps/start.ts"
import { clip, paragraphs, someOf } from "../text/plain.ts"
import { notNow, openPullOf, requireMeans, specAt } from "./preflight.ts"

const requireGate = Effect.gen(function* () {
  const settings = yield* Config
  if (settings.verification.allow_untested || gatesOf(settings).some(({ required }) => required)) return
  yield* new Refusal({
    message: "No gate is configured, so nothing would show that the implementation works.",
    next: "Run `machinist config set tests.command 'YOUR TEST COMMAND'`, or set verification.allow_untested: true.",
  })
})

/** Looks once more, just before the push, that the head which was implemented is still the approved one. */
const confirm = Effect.fnUntraced(function* (run: ActiveRun) {
  const now = yield* observe(run.issue)
  const stop = reasonToStop(run.began, run.id, now)
  if (stop) return yield* stop
  if (now.refs.head !== run.began.refs.head) return yield* headMoved(run)
  if (now.approval.status === "approved") return now
  return yield* new RunFailed({
    reason: "withdrawn",
    message: "The approval was withdrawn during the run, so nothing was pushed. The work is kept.",
    next: `To go on: \`machinist approve --issue ${run.issue}\`, then \`machinist run ${run.issue}\`.`,
  })
})

const conflictsWithBase = (issue: number, conflicts: ReadonlyArray<string>) =>
  new RunFailed({
    reason: "conflict",
    message: `The base moved during the run, and the work conflicts with it in ${someOf(conflicts)}.`,
    next: `Run \`machinist retry ${issue} --run\`: the agent settles the conflicts in the kept work.`,
  })

/** Puts verified work on a base that has moved, and gates it again. */
const followBase = Effect.fnUntraced(function* (old: Bench, { work, repairs }: Verified, now: Situation) {
  const { run, workshop } = old
  yield* run.step("merge", "the base moved")
  const start = yield* startFrom(old.start.head, now.refs.base, now.pull?.base ?? "the base")
  const bench = { ...old, start, survey: yield* surveyBase(start.base) }
  const carried = yield* carryOver(bench, work)
  const conflicts = [...start.conflicts.filter((path) => !old.start.conflicts.includes(path)), ...carried.conflicts]
  if (conflicts.length > 0) return yield* conflictsWithBase(run.issue, conflicts)
  yield* workshop.checkout(start.commit, carried.work.tree)
  return { bench, verified: yield* verify(bench, yield* keep(bench, carried.work), repairs) }
})

/** Implements the approved head, or amends it, and marks the pull request ready once the gates pass. */
export const writeCode = Effect.fnUntraced(function* (began: Situation, job: Job) {
  const { approval, refs } = began
  const issue = began.issue.number
  const [settings, git, harnesses] = [yield* Config, yield* Git, yield* Harness]
  const pull = yield* openPullOf(began)
  if (approval.status !== "approved") return yield* notNow(began, "The head is not approved.")
  yield* requireGate
  yield* requireMeans(began)
  const harness = yield* harnesses.check("execute")
  if (settings.review.enabled) yield* harnesses.check("review")
  const [instructions, reviewInstructions, earlier, spec, start] = yield* Effect.all(
    [
      configuredInstructions("execute"),
      configuredInstructions("review"),
      earlierAttempts(began, job),
      specAt(issue, approval.sha),
      startFrom(approval.sha, refs.base, pull.base),
    ],
    { concurrency: 5 },
  )
  if (start.conflicts.length > 0 && !(job.kind === "amend" && job.resolveConflicts))
    return yield* new Refusal({
      message: `The branch conflicts with ${pull.base} in ${someOf(start.conflicts)}.`,
      next: `Run \`machinist amend ${issue} --resolve-conflicts\`.`,
    })

  const title = titleFor(began.issue, spec)
  const { approver, sha: approved } = approval
  const { denied, control } = protectedPaths(settings, yield* harnesses.pluginFiles)
  const prepare = Effect.all([(yield* Workshops).open(start.commit), surveyBase(refs.base), agentNotes(refs.base)], {
    concurrency: 3,
  })

  /** Commits verified work and writes what the pull request will say of it. */
  const pack = Effect.fnUntraced(function* (
    { run, start }: Bench,
    { work, gates, repairs }: Verified,
    advice: string | null,
  ) {
    yield* run.step("commit")
    const message = codeMessage({ issue, title, approved, approver, harness: harness.name })
    const [head, all] = yield* Effect.all(
      [git.commit({ tree: work.tree, parents: parentsOf(start), message }), git.changes(start.base, work.tree)],
      { concurrency: 2 },
    )
    const changes = all.filter(({ path }) => path !== specPath(issue))
    const facts = { head, gates, repairs, changes, summary: work.summary, review: advice }
    const comment = yield* successComment({ ...facts, run: yield* run.soFar, taskUsage: run.taskUsage() })
    const passed = gates.flatMap(({ name, required }) => (required ? [name] : []))
    const report = { comment, gates: passed.length === 0 ? null : clip(`Passed: ${passed.join(", ")}`, 140) }
    return {
      head,
      publication: { title, body: yield* readyDescription({ issue, approved, approver, head, spec }), report },
    }
  })

  return yield* withRun({ began, job, earlier, harness, prepare }, (run, [workshop, survey, notes]) =>
    Effect.gen(function* () {
      const backToDraft = pull.draft ? Effect.void : (yield* Forge).updatePull(pull, { draft: true })
      yield* Effect.all([workshop.assign(run), honourCommand(began), backToDraft], { concurrency: 3 })
      const prompt = executePrompt({
        settings,
        spec,
        instructions: paragraphs(notes, instructions),
        feedback: job.kind === "amend" ? job.feedback : null,
        implemented: began.implemented,
        offLimits: [...denied, ...control],
        conflicts: start.conflicts,
        lastFailure: earlier.lastFailure,
      })
      const bench: Bench = { run, workshop, start, survey }
      const verified = yield* implement(bench, earlier, prompt)
      const subject = { tree: verified.work.tree, spec, instructions: paragraphs(notes, reviewInstructions), earlier }
      const advice = settings.review.enabled ? yield* review(bench, subject) : null

      let [now, delivery] = yield* Effect.all([confirm(run), pack(bench, verified, advice)], { concurrency: 2 })
      if (now.refs.base !== start.base) {
        const moved = yield* followBase(bench, verified, now)
        delivery = yield* pack(moved.bench, moved.verified, advice)
        now = yield* confirm(run)
        // The base is followed only once, but a conflict with its newest commit still keeps the draft.
        const { conflicts } = yield* git.merge(delivery.head, now.refs.base)
        if (conflicts.length > 0) return yield* conflictsWithBase(issue, conflicts)
      }

      yield* push(run, approved, delivery)
      const release = Effect.forEach([...earlier.continued, run.sequence], (sequence) => git.release(issue, sequence))
      const [delivered] = yield* Effect.all([publish(run, now, delivery), Effect.ignore(release)], { concurrency: 2 })
      return delivered
    }),
  )
})
