import { runInNewContext } from "node:vm"

const LIMIT_MS = 5000

/** Calls a plugin. No timer fires while a loop spins, but V8 can end a script that runs too long, and what it called. */
export const withinTimeLimit = <A>(call: () => A): A =>
  runInNewContext("call()", { call }, { timeout: LIMIT_MS, displayErrors: false })
