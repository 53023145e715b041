import { Context, Effect } from "effect"

/** A run's place among the `queue.concurrency` that `watch` allows. Pushing and publishing need none. */
export class Seat extends Context.Reference<Seat>()("machinist/Seat", {
  defaultValue: (): { readonly giveUp: Effect.Effect<unknown> } => ({ giveUp: Effect.void }),
}) {}
