import { Context, Effect, Option } from "effect"
import { Config } from "../config/schema.ts"
import { RunFailed } from "../errors.ts"
import type { ForgeTask } from "../model/forge.ts"
import type { Task } from "../model/task.ts"
import { observe } from "../state/observe.ts"
import { claimLost } from "./held-claim.ts"

/** Lets the runs of one `watch` share its polls instead of each asking the forge. */
export class Lookout extends Context.Tag("machinist/Lookout")<
  Lookout,
  { readonly nextPoll: Effect.Effect<ReadonlyArray<Task>> }
>() {}

/** Why a run that began with one view of its task must not go on in another. */
export const closure = (began: ForgeTask, { issue, pull }: ForgeTask) => {
  const stop = (message: string, next: string) => new RunFailed({ reason: "cancelled", message, next })
  if (began.pull?.state === "open" && (pull?.state !== "open" || pull.number !== began.pull.number))
    return pull?.state === "merged"
      ? stop(
          "The pull request was merged during the run.",
          `\`machinist inspect ${issue.number}\` shows any kept work.`,
        )
      : stop(
          "The pull request was closed, or its branch deleted, during the run.",
          `Reopen it and run \`machinist retry ${issue.number} --run\`, or start over with \`machinist spec ${issue.number}\`.`,
        )
  if (issue.open) return null
  return stop("The issue was closed during the run.", `Reopen it, then run \`machinist retry ${issue.number} --run\`.`)
}

export const reasonToStop = (began: Task, run: string, now: Task) => {
  const claim = now.claim?.claim
  if (claim?.run !== run) return claimLost(began.issue.number)
  if (claim.state !== "running" && claim.state !== "delivered") return claimLost(began.issue.number, claim.reason)
  return closure(began, now)
}

/** Never succeeds. Fails within one poll of a cancellation, a takeover or a closed issue or pull request. */
export const keepLookout = (began: Task, run: string) =>
  Effect.gen(function* () {
    const number = began.issue.number
    const shared = yield* Effect.serviceOption(Lookout)
    if (Option.isSome(shared)) {
      const listed = (yield* shared.value.nextPoll).find(({ issue }) => issue.number === number)
      if (listed && reasonToStop(began, run, listed) === null) return
    } else {
      yield* Effect.sleep(`${(yield* Config).github.poll_interval_seconds} seconds`)
    }
    // A list may lag, and an outage is no reason to stop.
    const now = yield* Effect.option(observe(number))
    const reason = Option.isSome(now) ? reasonToStop(began, run, now.value) : null
    if (reason) yield* reason
  }).pipe(Effect.forever)
