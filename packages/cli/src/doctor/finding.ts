import type { Advice } from "@machinist/core"
import { Effect } from "effect"

export interface Verdict {
  readonly status: "pass" | "warn" | "fail"
  readonly detail: string
  readonly fix: string | null
}

export interface Finding extends Verdict {
  readonly name: string
}

export const pass = (detail: string): Verdict => ({ status: "pass", detail, fix: null })
export const warn = ({ message, next }: Advice): Verdict => ({ status: "warn", detail: message, fix: next })
export const fail = ({ message, next }: Advice): Verdict => ({ status: "fail", detail: message, fix: next })

type Findings<R> = Effect.Effect<ReadonlyArray<Finding>, never, R>

/** Checks that all rest on one thing. If that fails, it is the only finding. */
export const restingOn = <R>(name: string, checks: Effect.Effect<ReadonlyArray<Finding>, Advice, R>): Findings<R> =>
  Effect.catchAll(checks, (advice) => Effect.succeed([{ name, ...fail(advice) }]))

export const check = <R>(name: string, verdict: Effect.Effect<Verdict, Advice, R>) =>
  restingOn(
    name,
    Effect.map(verdict, (found) => [{ name, ...found }]),
  )

/** Runs checks side by side, and keeps their order. */
export const together = <const Checks extends ReadonlyArray<Findings<unknown>>>(checks: Checks) =>
  Effect.map(
    Effect.forEach(checks, (each) => each as Findings<Effect.Effect.Context<Checks[number]>>, {
      concurrency: "unbounded",
    }),
    (found) => found.flat(),
  )
