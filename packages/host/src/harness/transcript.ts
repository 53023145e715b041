import { formatUsd, type HarnessError, Secrets } from "@machinist/core"
import type { HarnessEvent, ParsedEvent } from "@machinist/plugin"
import { Data, Effect } from "effect"
import { makeKeyBlanker } from "../secrets/key-blocks.ts"
import type { Spending } from "./answers.ts"

const LONGEST_TEXT = 8 * 1024 * 1024
/** Text beyond this many events is kept, but not shown as progress. */
const MOST_SHOWN = 5000
const FIGURES = ["inputTokens", "outputTokens", "usd"] as const

/** Why the agent is being ended, or has given up. */
export class Stop extends Data.TaggedError("HarnessStop")<{
  readonly reason: HarnessError["reason"] | "turns" | "output"
  readonly said: string
  readonly passing?: boolean
  /** The agent may have said its last word, and then it needn't be ended. */
  readonly unlessDone?: boolean
}> {}

interface Terms<E> {
  readonly onEvent: (event: HarnessEvent) => Effect.Effect<void, E>
  readonly onFirstWork: Effect.Effect<void>
  readonly budgetUsd: number | null
  readonly maxTurns: number
  readonly resumed: { readonly id: string; readonly total: Spending } | undefined
}

/** A total below the counted one means that the harness started counting again. */
const increase = (counted: Spending, total: Spending): Spending =>
  Object.fromEntries(
    FIGURES.flatMap((figure) => {
      const [before = 0, now] = [counted[figure], total[figure]]
      return now === undefined ? [] : [[figure, now < before ? now : now - before]]
    }),
  )

/** Follows the events of one call: passes them on redacted, counts spending once, and enforces the limits. */
export const makeTranscript = <E>({ onEvent, onFirstWork, budgetUsd, maxTurns, resumed }: Terms<E>) =>
  Effect.map(Secrets, ({ redact }) => {
    const lines: Array<string> = []
    const withoutKeys = makeKeyBlanker()
    let length = 0
    let result: string | undefined
    let session = resumed?.id ?? null
    let total = resumed?.total ?? {}
    let usd = 0
    let turns = 0
    let didWork = false
    let turnsPaid = 0

    const isOverspent = () => budgetUsd !== null && usd > budgetUsd
    const overspent = (unlessDone: boolean) =>
      new Stop({ reason: "budget", said: `It spent ${formatUsd(usd)} of ${formatUsd(budgetUsd)}.`, unlessDone })

    const worked = Effect.suspend(() => {
      const first = !didWork
      didWork = true
      return first ? onFirstWork : Effect.void
    })

    const spend = (spending: Spending) =>
      Effect.gen(function* () {
        if (!FIGURES.some((figure) => spending[figure])) return
        // A reply that calls no tool is the last one.
        const mayBeLast = turns === turnsPaid && !isOverspent()
        turnsPaid = turns
        usd += spending.usd ?? 0
        yield* worked
        yield* onEvent({ ...spending, type: "usage" })
        if (isOverspent()) return yield* overspent(mayBeLast)
      })

    const take = (event: ParsedEvent): Effect.Effect<void, E | Stop> =>
      Effect.gen(function* () {
        switch (event.type) {
          case "text":
            length += event.text.length + 1
            if (length > LONGEST_TEXT) return yield* new Stop({ reason: "output", said: "" })
            lines.push(event.text)
            if (lines.length <= MOST_SHOWN && event.text.trim() !== "")
              yield* onEvent({ type: "text", text: yield* redact(withoutKeys(event.text)) })
            return
          case "result":
            result = event.text
            return
          case "tool":
            yield* worked
            if (isOverspent()) return yield* overspent(false)
            if (++turns > maxTurns) return yield* new Stop({ reason: "turns", said: `The limit is ${maxTurns}.` })
            return yield* onEvent({
              type: "tool",
              name: yield* redact(event.name),
              detail: event.detail && (yield* redact(event.detail)),
            })
          case "usage":
            return yield* spend(event)
          case "total": {
            const added = increase(total, event)
            total = { ...total, ...increase({}, event) }
            return yield* spend(added)
          }
          case "session":
            if (event.id === session) return
            if (session !== null) total = {}
            session = event.id
            return yield* onEvent({ type: "session", id: yield* redact(event.id) })
          case "error":
            return yield* new Stop({
              reason: event.kind,
              said: yield* redact(event.message),
              passing: "passing" in event && event.passing,
            })
        }
      })

    return { take, text: () => result ?? lines.join("\n"), soFar: () => ({ session, total, turns, didWork }) }
  })
