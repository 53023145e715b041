import { DateTime } from "effect"
import type { Settings } from "../config/schema.ts"

const DAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"]

const zoned = (now: number, timezone: string) =>
  DateTime.unsafeMakeZoned(now, { timeZone: timezone === "local" ? DateTime.zoneMakeLocal() : timezone })

const minuteOf = (time: string) => time.split(":").reduce((minutes, part) => minutes * 60 + Number(part), 0)

/** A window that crosses midnight belongs to the day on which it opens. Equal ends mean the whole day. */
export const isWithinHours = (hours: NonNullable<Settings["queue"]["allowed_hours"]>, now: number) => {
  const wallClock = DateTime.toParts(zoned(now, hours.timezone))
  const [day, minute] = [wallClock.weekDay, wallClock.hours * 60 + wallClock.minutes]
  const [start, end] = [minuteOf(hours.start), minuteOf(hours.end)]
  const opensOn = (index: number) => hours.days.some((name) => name === DAYS.at(index))
  if (start < end) return opensOn(day) && minute >= start && minute < end
  return minute >= start ? opensOn(day) : minute < end && opensOn(day - 1)
}

export const startOfDay = (now: number, timezone: string) =>
  DateTime.toEpochMillis(DateTime.startOf(zoned(now, timezone), "day"))
