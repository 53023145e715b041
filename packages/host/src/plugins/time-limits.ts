import { createContext, Script } from "node:vm"
import { Predicate } from "effect"

const CALL_MS = 5000

const context = createContext()
const script = new Script("call()")

/** No timer fires while a loop spins, but V8 can end a script that runs too long, and what it has called. */
const limited = (call: () => unknown): unknown => {
  context.call = call
  return script.runInContext(context, { timeout: CALL_MS, displayErrors: false })
}

/** A copy of a plugin whose functions, and those of its reader, throw instead of spinning forever. */
export const withTimeLimits = <Methods extends object>(methods: Methods): Methods => {
  const wrapped = Object.entries(methods).flatMap(([name, method]) => {
    if (!Predicate.isFunction(method)) return []
    const call = (...args: ReadonlyArray<unknown>) => {
      const result = limited(() => method.apply(methods, args))
      return name === "reader" && Predicate.isObject(result) && Object.hasOwn(result, "parse")
        ? withTimeLimits(result)
        : result
    }
    return [[name, call]]
  })
  return { ...methods, ...Object.fromEntries(wrapped) }
}
