import { Cause, Clock, Deferred, Effect, Option } from "effect"
import { Config } from "../config/schema.ts"
import type { MachinistError } from "../errors.ts"
import type { Task } from "../model/task.ts"
import { Lookout } from "../run/lookout.ts"
import { Notifier } from "../services/notifier.ts"
import { observeAll, pollAll } from "../state/observe.ts"
import { formatDuration } from "../text/plain.ts"
import { attend, sweepClaims } from "./chores.ts"
import { makeDispatcher } from "./dispatcher.ts"
import { plan } from "./plan.ts"

const SWEEP_EVERY_MS = 3_600_000

export interface WatchOptions {
  readonly intervalSeconds?: number | undefined
  /** How many tasks may start per poll. */
  readonly maxTasks?: number | undefined
}

type Dispatcher = Effect.Effect.Success<typeof makeDispatcher>

const warn = ({ message }: { readonly message: string }) => Effect.logWarning(message)

const pass = Effect.fnUntraced(function* (dispatcher: Dispatcher, tasks: ReadonlyArray<Task>, options: WatchOptions) {
  const limit = options.maxTasks ?? (yield* Config).queue.max_tasks_per_pass ?? Infinity
  const due = (yield* plan(tasks)).flatMap(({ task, waits }) => (waits === null ? [task] : []))
  yield* dispatcher.offer(due, limit)
  // A task that starts records its own approval.
  const others = tasks.filter((task) => !due.includes(task))
  yield* Effect.forEach(others, (task) => Effect.catchAll(attend(task), warn), { discard: true })
})

/** Polls once, and runs what was due to its end. */
export const watchOnce = Effect.fnUntraced(function* (options: WatchOptions = {}) {
  const dispatcher = yield* makeDispatcher
  yield* pass(dispatcher, (yield* observeAll).tasks, options)
  yield* dispatcher.idle
  return dispatcher.totals
}, Effect.scoped)

/** Polls and dispatches until it is interrupted. Nothing else stops it. */
export const watch = Effect.fnUntraced(function* (options: WatchOptions = {}) {
  const intervalMs = (options.intervalSeconds ?? (yield* Config).github.poll_interval_seconds) * 1000
  const dispatcher = yield* makeDispatcher
  let upcoming = yield* Deferred.make<ReadonlyArray<Task>>()
  let sweptAt = 0
  let trouble: string | null = null

  const poll = Effect.gen(function* () {
    const { tasks, claims } = yield* pollAll
    if (trouble !== null) yield* Effect.logInfo("The forge answers again.")
    trouble = null
    const awaited = upcoming
    upcoming = yield* Deferred.make<ReadonlyArray<Task>>()
    yield* Deferred.succeed(awaited, tasks)
    yield* pass(dispatcher, tasks, options)

    const now = yield* Clock.currentTimeMillis
    if (now - sweptAt < SWEEP_EVERY_MS) return
    sweptAt = now
    yield* Effect.catchAll(sweepClaims(tasks, claims), warn)
  })

  const recover = Effect.fnUntraced(function* (cause: Cause.Cause<MachinistError>) {
    const error = Option.getOrNull(Cause.failureOption(cause))
    const message = error ? `${error.message} ${error.next}` : `machinist hit a bug: ${Cause.squash(cause)}`
    const restMs = error && "retryAfterMs" in error ? (error.retryAfterMs ?? 0) : 0
    if (message !== trouble)
      yield* Effect.logWarning(`${message} Looking again in ${formatDuration(restMs + intervalMs)}.`)
    trouble = message
    if (error?._tag === "ForgeError" && error.reason === "auth") {
      const about = `auth:${new Date(yield* Clock.currentTimeMillis).toDateString()}`
      yield* (yield* Notifier).notify({
        event: "failure",
        about,
        title: "machinist can't reach the forge",
        message,
        context: {},
      })
    }
    yield* Effect.sleep(restMs)
  })

  return yield* poll.pipe(
    Effect.catchAllCause(recover),
    Effect.zipRight(Effect.sleep(intervalMs)),
    Effect.forever,
    Effect.provideService(Lookout, { nextPoll: Effect.suspend(() => Deferred.await(upcoming)) }),
  )
}, Effect.scoped)
