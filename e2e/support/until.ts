import { setTimeout } from "node:timers/promises"

type Truthy<T> = Exclude<T, false | null | undefined>

/** Waits until the condition gives something truthy, and gives that. */
export async function until<T>(condition: () => T | Promise<T>, { timeoutMs = 90_000, everyMs = 25 } = {}) {
  const deadline = Date.now() + timeoutMs
  for (;;) {
    const value = await condition()
    if (value) return value as Truthy<T>
    if (Date.now() > deadline) throw new Error(`Still false after ${timeoutMs / 1000} s: ${condition}`)
    await setTimeout(everyMs)
  }
}
