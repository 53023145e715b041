import type { HarnessCall, HarnessPlugin, ParsedEvent } from "@machinist/plugin"
import { Effect } from "effect"
import { type Confined, Sandbox } from "../sandbox/sandbox.ts"
import { listenerOf } from "./listener.ts"
import { Stop } from "./transcript.ts"

/** An agent that reports a failure gets a moment to exit, so that the sandbox can say what it blocked. */
const lastWords = (stop: Stop | undefined) =>
  stop && ["login", "quota", "provider", "other"].includes(stop.reason) ? Effect.sleep("2 seconds") : Effect.void

/** Runs a harness's process and hands its events to `take`, until it ends or `take` stops it. */
export const attend = <E>(
  plugin: HarnessPlugin,
  call: HarnessCall,
  take: (event: ParsedEvent) => Effect.Effect<void, E | Stop>,
  process: Omit<Confined<never>, "onLine">,
) =>
  Effect.gen(function* () {
    const listener = yield* listenerOf(plugin, call)
    const stopped = yield* Effect.makeLatch()
    let stop: Stop | undefined
    const takeAll = (events: ReadonlyArray<ParsedEvent>) =>
      Effect.forEach(events, take, { discard: true }).pipe(
        Effect.catchIf(
          (error) => error instanceof Stop,
          (error) => {
            stop = error
            return stopped.open
          },
        ),
      )

    const onLine = (line: string) => (stop ? Effect.void : Effect.flatMap(listener.line(line), takeAll))
    const cutShort = Effect.andThen(stopped.await, () => lastWords(stop)).pipe(Effect.as(undefined))
    const ended = yield* Effect.raceFirst((yield* Sandbox).run({ ...process, onLine }), cutShort)
    if (ended && !stop) yield* takeAll(yield* listener.end(ended))

    return {
      failure: stop ?? (ended?.exitCode === 0 ? undefined : ended),
      passing: stop?.passing === true,
      blocked: ended?.blocked ?? [],
    }
  })
