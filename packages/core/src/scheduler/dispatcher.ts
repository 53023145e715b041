import { Cause, Clock, Effect, FiberSet, Option } from "effect"
import { Config } from "../config/schema.ts"
import type { MachinistError } from "../errors.ts"
import { phaseOf } from "../model/job.ts"
import type { Task } from "../model/task.ts"
import { dispatch } from "../operations/start.ts"
import { Notifier } from "../services/notifier.ts"
import { QueueStore } from "../services/queue-store.ts"
import { currentHold } from "./holds.ts"

/** How long a bad login or a spent quota pauses dispatch before one more try. */
const PAUSE_MS = 15 * 60_000
/** How long a task that was refused waits, unless it changes. */
const REST_MS = 5 * 60_000

const fingerprint = ({ issue, pull, claim }: Task) =>
  [claim?.ref, pull?.head, pull?.comments.length, issue.labelled?.at, issue.body.length].join()

const tellPaused = (about: string, message: string) =>
  Effect.flatMap(Notifier, ({ notify }) =>
    notify({ event: "failure", about, title: "machinist has paused dispatch", message, context: {} }),
  )

const pauseFor = Effect.fnUntraced(function* ({ message, next }: MachinistError, kind: string) {
  const now = yield* Clock.currentTimeMillis
  const reason = `${message} ${next}`
  const paused = { reason, until: new Date(now + PAUSE_MS).toISOString() }
  // A person's own pause has no end, and must not get one.
  yield* (yield* QueueStore).update((state) => (state.paused?.until === null ? state : { ...state, paused }))
  yield* tellPaused(`${kind}:${new Date(now).toDateString()}`, reason)
})

/** Runs waiting tasks, up to `queue.concurrency` at once, and refills a slot the moment that it frees. */
export const makeDispatcher = Effect.gen(function* () {
  const { concurrency } = (yield* Config).queue
  const fibers = yield* FiberSet.make()
  const turn = yield* Effect.makeSemaphore(1)
  const active = new Set<number>()
  const resting = new Map<number, { readonly fingerprint: string; readonly until: number }>()
  const totals = { succeeded: 0, failed: 0 }
  let waiting: Array<Task> = []
  let lastHold: string | undefined

  const onFailure = Effect.fnUntraced(function* (task: Task, cause: Cause.Cause<MachinistError>) {
    const issue = task.issue.number
    const error = Option.getOrNull(Cause.failureOption(cause))
    if (error?._tag === "Refusal" && error.contended) return yield* Effect.logDebug(error.message)
    totals.failed++
    yield* Effect.logError(`#${issue} ${error ? `${error.message} ${error.next}` : Cause.squash(cause)}`)
    if (error?._tag === "HarnessError" && (error.reason === "login" || error.reason === "quota"))
      return yield* pauseFor(error, error.reason)
    if (error && "transient" in error && error.transient) return
    resting.set(issue, { fingerprint: fingerprint(task), until: (yield* Clock.currentTimeMillis) + REST_MS })
  })

  const attempt = (task: Task) =>
    dispatch(task.issue.number, task.due ? [phaseOf(task.due.job)] : []).pipe(
      Effect.tap((delivered) => {
        if (delivered) totals.succeeded++
      }),
      Effect.catchAllCause((cause) => Effect.ignore(onFailure(task, cause))),
      Effect.ensuring(Effect.sync(() => active.delete(task.issue.number))),
    )

  /** The next task that may start, which from now on counts as active. */
  const next = Effect.gen(function* () {
    if (active.size >= concurrency || waiting.length === 0) return undefined
    const hold = yield* currentHold(active).pipe(Effect.catchAll(({ message }) => Effect.succeed({ reason: message })))
    if (hold && hold.reason !== lastHold) {
      yield* Effect.logWarning(hold.reason)
      if ("about" in hold && hold.about) yield* tellPaused(hold.about, hold.reason)
    }
    lastHold = hold?.reason
    const task = hold ? undefined : waiting.shift()
    if (task) active.add(task.issue.number)
    return task
  }).pipe(turn.withPermits(1))

  const workFrom = Effect.fnUntraced(function* (first: Task) {
    for (let task: Task | undefined = first; task; task = yield* next) yield* attempt(task)
  })

  return {
    totals,
    idle: FiberSet.awaitEmpty(fibers),
    /** Replaces the waiting tasks with the first `limit` of these, and fills the free slots. */
    offer: Effect.fnUntraced(function* (due: ReadonlyArray<Task>, limit: number) {
      const now = yield* Clock.currentTimeMillis
      for (const [issue, { until }] of resting) if (until <= now) resting.delete(issue)
      const rests = (task: Task) => resting.get(task.issue.number)?.fingerprint === fingerprint(task)
      waiting = due.filter((task) => !active.has(task.issue.number) && !rests(task)).slice(0, limit)
      for (let task = yield* next; task; task = yield* next) yield* FiberSet.run(fibers, workFrom(task))
    }),
  }
})
