import { Duration, Effect, Schedule } from "effect"

interface MaybeTransient {
  readonly message: string
  readonly transient?: boolean | undefined
  readonly retryAfterMs?: number | undefined
}

const RETRIES = 11
const LONGEST_WAIT_MS = 90_000

// A git command is several requests, so on a flaky line it takes many tries. Together the waits come to about 17 s.
const backoff = Schedule.exponential("100 millis", 1.5).pipe(
  Schedule.jittered,
  Schedule.intersect(Schedule.recurs(RETRIES)),
)

const worthRetrying = (error: MaybeTransient) =>
  error.transient === true && (error.retryAfterMs ?? 0) <= LONGEST_WAIT_MS

const schedule = Schedule.identity<MaybeTransient>().pipe(
  Schedule.intersect(backoff),
  Schedule.whileInput(worthRetrying),
  Schedule.modifyDelay(([error], delay) => Duration.max(delay, error.retryAfterMs ?? 0)),
  Schedule.onDecision(([error, [, retries]], decision) =>
    decision._tag === "Continue"
      ? Effect.logWarning(`${error.message} Trying again (${retries + 1} of ${RETRIES}).`)
      : Effect.void,
  ),
)

/** The one retry policy, for forge and git traffic. Never put it around a harness or a gate. */
export const retryTransient = <A, E extends MaybeTransient, R>(effect: Effect.Effect<A, E, R>) =>
  Effect.retry(effect, schedule)
