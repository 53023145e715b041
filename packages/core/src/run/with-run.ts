import { type Cause, Effect, Fiber, type Scope } from "effect"
import type { MachinistError } from "../errors.ts"
import type { Pull, Sha } from "../model/forge.ts"
import { type Job, phaseOf } from "../model/job.ts"
import { failureComment } from "../pull/status-comment.ts"
import { ensureStatusComment } from "../pull/writes.ts"
import { Journal } from "../services/journal.ts"
import { Machine } from "../services/machine.ts"
import { Notifier } from "../services/notifier.ts"
import type { Situation } from "../state/observe.ts"
import { clip, oneLine } from "../text/plain.ts"
import { type ActiveRun, makeActiveRun } from "./active-run.ts"
import type { Earlier } from "./earlier.ts"
import { takeClaim } from "./held-claim.ts"
import { keepLookout } from "./lookout.ts"
import { settle } from "./settle.ts"

/** What a successful run leaves on the forge. */
export interface Delivered {
  readonly issue: number
  readonly job: Job
  readonly head: Sha
  readonly pull: Pull
}

/** A failure must be recorded even when the forge is gone, so each piece gets a while and may fail. */
const bestEffort = <A, E, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.forkDaemon(effect.pipe(Effect.timeout("20 seconds"), Effect.ignore, Effect.interruptible)).pipe(
    Effect.flatMap(Fiber.await),
  )

const recordFailure = Effect.fnUntraced(function* (run: ActiveRun, cause: Cause.Cause<MachinistError>) {
  const { issue, began } = run
  const { outcome, claim, error } = yield* settle(issue, cause, run.agentWorked())
  const { delivery } = yield* run.claim.current
  const reason = clip(error.message, 2000)
  yield* Effect.ignore(run.append({ type: "finished", outcome, error }))

  const tellPull = Effect.gen(function* () {
    if (began.pull === null || phaseOf(run.job) === "spec" || delivery) return
    yield* ensureStatusComment(began.pull, began.trusts, failureComment(yield* run.soFar, run.taskUsage()))
  })
  const title = `#${issue} ${phaseOf(run.job)} failed: ${oneLine(began.issue.title)}`
  const tellUser = (yield* Notifier).notify({
    event: "failure",
    about: run.id,
    title,
    message: reason,
    context: { issue },
  })
  // The comment comes before the claim, so that a quick retry finds it and edits it.
  if (outcome === "failed") yield* bestEffort(tellPull)
  // A head that moved after our push can't be published any more.
  const overtaken = delivery && claim.state === "retryable"
  const change = overtaken ? { state: "delivered" as const, delivery: undefined } : { ...claim, reason }
  yield* bestEffort(run.claim.move({ ...change, usage: run.taskUsage() }))
  if (outcome === "failed") yield* bestEffort(tellUser)
})

const announce = Effect.fnUntraced(function* ({ issue, job, head, pull }: Delivered, title: string) {
  const spec = phaseOf(job) === "spec"
  yield* (yield* Notifier).notify({
    event: spec ? "spec_ready" : "pr_ready",
    about: `${issue}:${head}`,
    title: `#${issue} ${spec ? "has a spec to approve" : "is ready for review"}: ${oneLine(title)}`,
    message: pull.url ?? `machinist inspect ${issue}`,
    context: { issue, pr: pull.number },
  })
})

/**
 * The frame of every run. It takes the claim while `prepare` gets under way, opens the journal, stops the body when
 * the task is cancelled or closed, and records how it ended. Without the claim nothing is recorded.
 */
export const withRun = <Prepared, R1, R2>(
  plan: {
    readonly began: Situation
    readonly job: Job
    readonly earlier: Earlier
    readonly harness: { readonly name: string; readonly model: string | null }
    readonly prepare: Effect.Effect<Prepared, MachinistError, R1 | Scope.Scope>
  },
  body: (run: ActiveRun, prepared: Prepared) => Effect.Effect<Delivered, MachinistError, R2>,
) =>
  Effect.gen(function* () {
    const { began, job, earlier, harness } = plan
    const issue = began.issue.number
    const { owner } = yield* Machine
    const id = globalThis.crypto.randomUUID()
    const command = began.due?.job === job ? began.due.command : null
    const preparing = yield* Effect.forkScoped(plan.prepare)

    const claim = yield* takeClaim(issue, began.claim, {
      version: 1,
      state: "running",
      job,
      run: id,
      owner,
      restart: earlier.restart,
      delivery: earlier.delivery,
      implemented: job.kind !== "spec" && began.implemented,
      spent: [...(began.claim?.claim.spent ?? []), ...(command === null ? [] : [command])],
      usage: began.usage,
    })
    const journal = yield* (yield* Journal)
      .begin(issue)
      .pipe(Effect.onError(() => bestEffort(claim.move({ state: "retryable" }))))
    const run = makeActiveRun({ id, job, began, claim, journal })

    const delivered = yield* Effect.gen(function* () {
      yield* run.append({
        type: "started",
        run: id,
        job,
        attempt: earlier.attempt,
        continues: earlier.continued.length > 0,
        title: oneLine(began.issue.title),
        owner,
        harness: harness.name,
        model: harness.model,
      })
      yield* run.step("workshop")
      const work = Effect.flatMap(Fiber.join(preparing), (prepared) => body(run, prepared))
      return yield* work.pipe(Effect.raceFirst(keepLookout(began, id)), Effect.raceFirst(claim.keepAlive))
    }).pipe(
      Effect.onError((cause) => recordFailure(run, cause)),
      Effect.tap(() => run.append({ type: "finished", outcome: "succeeded" })),
    )
    yield* announce(delivered, began.issue.title)
    return delivered
  }).pipe(Effect.scoped, Effect.withSpan(plan.job.kind, { attributes: { issue: plan.began.issue.number } }))
