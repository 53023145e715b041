import { Effect, Fiber, TestClock, TestContext } from "effect"
import { expect, test } from "vitest"
import { GitError, RefMoved } from "../errors.ts"
import { Git } from "../services/git.ts"
import { takeClaim } from "./held-claim.ts"

const advice = { message: "No.", next: "Wait." }

test("a claim is renewed every two minutes, through an outage, until someone else moves it", async () => {
  const remote = { ref: null, down: false, minutes: [] }
  const moveClaim = (_, from, claim) => {
    if (remote.down) return new GitError(advice)
    if (from !== remote.ref) return new RefMoved({ ...advice, ref: "claim" })
    remote.ref = claim.at
    remote.minutes.push(Date.parse(claim.at) / 60_000)
    return Effect.succeed({ ref: remote.ref, claim })
  }
  const after = (minutes: number, change) =>
    Effect.map(TestClock.adjust(`${minutes} minutes`), () => Object.assign(remote, change))

  const lost = await Effect.gen(function* () {
    const claim = yield* takeClaim(7, null, { state: "running", spent: [] }, null)
    const renewing = yield* Effect.fork(Effect.flip(claim.keepAlive))
    yield* after(3, { down: true })
    yield* after(4, { down: false })
    yield* after(2, { ref: "another machine's" })
    yield* TestClock.adjust("2 minutes")
    return yield* Fiber.join(renewing)
  }).pipe(Effect.provideService(Git, { moveClaim }), Effect.provide(TestContext.TestContext), Effect.runPromise)

  expect(remote.minutes).toEqual([0, 2, 8])
  expect(lost).toMatchObject({ reason: "cancelled", message: "The task was cancelled or taken over." })
})
