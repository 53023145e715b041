import { setFlagsFromString } from "node:v8"
import { Effect } from "effect"

/** For a command that runs for days. Left to itself, V8 lets the heap grow to twice what polling needs. */
export const keepHeapSmall = Effect.sync(() => setFlagsFromString("--optimize-for-size"))
