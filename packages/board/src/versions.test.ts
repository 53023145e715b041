import { expect, it } from "@effect/vitest"
import { Effect, Fiber, Option, TestClock } from "effect"
import { makeVersions } from "./versions.ts"

const card = (issue, state = "awaiting spec") => ({ issue, state })

it.effect("a page gets only the cards that changed, and learns which are gone", () =>
  Effect.gen(function* () {
    const { publish, after } = yield* makeVersions({})
    yield* publish({}, [card(1), card(2), card(3)])
    const { version } = yield* after(0, true)
    yield* publish({}, [card(1), card(2, "approved"), card(3)])
    yield* publish({}, [card(1), card(2, "approved")])
    expect(yield* after(version, true)).toMatchObject({ order: [1, 2], changed: [card(2, "approved")] })
    expect((yield* after(0, true)).changed).toHaveLength(2)
  }),
)

it.effect("a page that is up to date waits for a real change, but not for ever", () =>
  Effect.gen(function* () {
    const { publish, after } = yield* makeVersions({ hold: null })
    const waiting = yield* Effect.fork(after(1, true))
    yield* publish({ hold: null }, [])
    yield* TestClock.adjust("10 seconds")
    expect(Option.isNone(yield* Fiber.poll(waiting))).toBe(true)
    yield* publish({ hold: "Paused." }, [])
    expect(yield* Fiber.join(waiting)).toMatchObject({ version: 2, hold: "Paused." })

    const idle = yield* Effect.fork(after(2, true))
    yield* TestClock.adjust("30 seconds")
    expect(yield* Fiber.join(idle)).toMatchObject({ version: 2, changed: [] })
  }),
)
