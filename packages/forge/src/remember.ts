import { Clock, Effect } from "effect"

/**
 * Keeps successful answers for a while. Callers of one key take turns rather than share a fiber, so that interrupting
 * one of them interrupts no other.
 */
export const remember = <A, E>(ms: number, lookup: (key: string) => Effect.Effect<A, E>) => {
  const entries = new Map<string, { readonly turn: Effect.Semaphore; kept?: { value: A; until: number } }>()
  return (key: string) =>
    Effect.suspend(() => {
      const entry = entries.get(key) ?? { turn: Effect.unsafeMakeSemaphore(1) }
      entries.set(key, entry)
      return Effect.gen(function* () {
        const now = yield* Clock.currentTimeMillis
        if (entry.kept === undefined || entry.kept.until <= now)
          entry.kept = { value: yield* lookup(key), until: now + ms }
        return entry.kept.value
      }).pipe(entry.turn.withPermits(1))
    })
}
