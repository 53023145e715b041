import { FastCheck as fc } from "effect"
import { expect, test } from "vitest"
import { isWithinHours, startOfDay } from "./hours.ts"

const EVERY_DAY = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]

test.each([
  // 2026-03-06 is a Friday.
  ["09:00", "17:00", "UTC", EVERY_DAY, "2026-03-06T09:00Z", true],
  ["09:00", "17:00", "UTC", EVERY_DAY, "2026-03-06T17:00Z", false],
  ["09:00", "17:00", "Asia/Kolkata", EVERY_DAY, "2026-03-06T03:29Z", false],
  ["09:00", "17:00", "Asia/Kolkata", EVERY_DAY, "2026-03-06T03:30Z", true],
  ["09:00", "17:00", "Pacific/Auckland", ["sat"], "2026-03-06T21:00Z", true],
  ["22:00", "06:00", "UTC", ["fri"], "2026-03-07T05:59Z", true],
  ["22:00", "06:00", "UTC", ["fri"], "2026-03-06T05:59Z", false],
  ["22:00", "06:00", "UTC", ["sat"], "2026-03-08T01:00Z", true],
  ["00:00", "00:00", "UTC", ["fri"], "2026-03-06T23:59Z", true],
  ["00:00", "00:00", "UTC", ["fri"], "2026-03-07T00:00Z", false],
  ["09:00", "17:00", "America/New_York", EVERY_DAY, "2026-03-07T13:30Z", false],
  ["09:00", "17:00", "America/New_York", EVERY_DAY, "2026-03-08T13:30Z", true],
])("%s to %s in %s on %j holds %s: %s", (start, end, timezone, days, now, within) => {
  expect(isWithinHours({ start, end, timezone, days }, Date.parse(now))).toBe(within)
})

const dateIn = (timeZone: string, at: number) => new Date(at).toLocaleDateString("en-CA", { timeZone })

const expectStartOfDay = (zone: string, now: number) => {
  const start = startOfDay(now, zone)
  expect(dateIn(zone, start)).toBe(dateIn(zone, now))
  expect(dateIn(zone, start - 1)).not.toBe(dateIn(zone, now))
}

test("a day starts at the first instant that has its date", () => {
  const zone = fc.constantFrom("UTC", "Europe/Berlin", "Asia/Kathmandu", "Pacific/Kiritimati", "Australia/Lord_Howe")
  const now = fc.integer({ min: Date.parse("2026-01-01"), max: Date.parse("2028-01-01") })
  fc.assert(fc.property(zone, now, expectStartOfDay), { seed: 6 })
})

test.each([
  ["America/New_York", "2026-03-08T20:00Z"],
  ["America/New_York", "2026-11-01T20:00Z"],
  ["Australia/Sydney", "2026-10-04T05:00Z"],
  // Here the clocks change at midnight, so that it is skipped or comes twice.
  ["America/Santiago", "2026-09-06T15:00Z"],
  ["America/Havana", "2026-11-01T15:00Z"],
])("also in %s on the day of %s, when the clocks change", (zone, now) => expectStartOfDay(zone, Date.parse(now)))

test("local is this computer's zone", () => {
  const now = Date.parse("2026-07-01T12:00Z")
  expect(startOfDay(now, "local")).toBe(new Date(now).setHours(0, 0, 0, 0))
})
