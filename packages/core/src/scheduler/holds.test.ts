import { Effect, Schema, TestClock, TestContext } from "effect"
import { expect, test } from "vitest"
import { Config, Settings } from "../config/schema.ts"
import { Journal } from "../services/journal.ts"
import { Machine } from "../services/machine.ts"
import { QueueStore } from "../services/queue-store.ts"
import { currentHold } from "./holds.ts"

const NOW = "2026-03-06T16:00:00Z"

/** A run's journal. Without an outcome it is still going. */
const ran = (at: string, { issue = 1, minutes = 1, usd = null, outcome = "succeeded" } = {}) => {
  const end = new Date(Date.parse(at) + minutes * 60_000).toISOString()
  const entries = [
    { at, event: { type: "started", job: { kind: "spec" }, owner: { process: "1" } } },
    { at: end, event: { type: "usage", usage: { inputTokens: null, outputTokens: null, usd } } },
    ...(outcome ? [{ at: end, event: { type: "finished", outcome } }] : []),
  ]
  return { issue, entries }
}

const holdWith = ({ settings = {}, runs = [], paused = null, starting = [], now = NOW }) =>
  TestClock.setTime(Date.parse(now)).pipe(
    Effect.zipRight(currentHold(new Set(starting))),
    Effect.map((hold) => hold?.reason ?? "open"),
    Effect.provideService(Config, Schema.decodeSync(Settings)({ version: 1, ...settings })),
    Effect.provideService(QueueStore, { read: Effect.succeed({ paused }) }),
    Effect.provideService(Machine, { isAlive: () => Effect.succeed(true) }),
    Effect.provideService(Journal, {
      since: (from) => Effect.succeed(runs.filter(({ entries }) => Date.parse(entries[0].at) >= from)),
    }),
    Effect.provide(TestContext.TestContext),
    Effect.runPromise,
  )

const budget = (task_budget) => ({ queue: { task_budget: { timezone: "UTC", ...task_budget } } })

test("a day's runs are counted from midnight in the budget's time zone", async () => {
  // Midnight in Tokyo is 15:00 UTC.
  const runs = [ran("2026-03-06T14:30:00Z"), ran("2026-03-06T15:30:00Z")]
  const inZone = (timezone: string) => holdWith({ settings: budget({ max_runs_per_day: 2, timezone }), runs })
  expect(await inZone("UTC")).toBe("Today's budget of 2 runs is used up.")
  expect(await inZone("Asia/Tokyo")).toBe("open")
})

test("a run counts once from its dispatch on, and not at all if its harness never started", async () => {
  const settings = budget({ max_tasks_per_day: 2 })
  expect(await holdWith({ settings, starting: [1, 2] })).toContain("2 runs")
  expect(await holdWith({ settings, starting: [1], runs: [ran(NOW, { outcome: null })] })).toBe("open")
  expect(await holdWith({ settings, runs: [ran(NOW), ran(NOW, { outcome: "not_started" })] })).toBe("open")
})

test("minutes and dollars add up over failed runs too, and start anew the next day", async () => {
  const runs = [ran(NOW, { minutes: 20, usd: 2 }), ran(NOW, { minutes: 10, usd: 1, outcome: "failed" })]
  const minutes = budget({ max_runtime_minutes_per_day: 30 })
  expect(await holdWith({ settings: minutes, runs })).toContain("30 minutes")
  expect(await holdWith({ settings: { budget: { usd_per_day: 3 } }, runs })).toContain("$3.00")
  expect(await holdWith({ settings: { budget: { usd_per_day: 3.5 } }, runs })).toBe("open")
  expect(await holdWith({ settings: minutes, runs, now: "2026-03-07T00:00:00Z" })).toBe("open")
})

test("the minutes of a run that is still going count up to now", async () => {
  const runs = [ran("2026-03-06T15:00:00Z", { outcome: null })]
  expect(await holdWith({ settings: budget({ max_runtime_minutes_per_day: 30 }), runs })).toContain("30 minutes")
})

test("a pause that watch began ends by itself, and a person's doesn't", async () => {
  const paused = { reason: "No login.", until: "2026-03-06T16:15:00Z" }
  expect(await holdWith({ paused })).toContain("No login.")
  expect(await holdWith({ paused, now: paused.until })).toBe("open")
  expect(await holdWith({ paused: { ...paused, until: null }, now: "2030-01-01" })).toContain("paused")
})
