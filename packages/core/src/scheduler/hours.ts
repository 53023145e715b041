import type { Settings } from "../config/schema.ts"

const MINUTE = 60_000
const DAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"]

const wallClock = (now: number, timezone: string) => {
  const format = new Intl.DateTimeFormat("en-US", {
    timeZone: timezone === "local" ? undefined : timezone,
    weekday: "short",
    hour: "numeric",
    minute: "numeric",
    hourCycle: "h23",
  })
  const parts = new Map(format.formatToParts(now).map(({ type, value }) => [type, value]))
  const day = DAYS.indexOf(parts.get("weekday")?.toLowerCase() ?? "")
  return { day, minute: Number(parts.get("hour")) * 60 + Number(parts.get("minute")) }
}

const minuteOf = (time: string) => time.split(":").reduce((minutes, part) => minutes * 60 + Number(part), 0)

/** A window that crosses midnight belongs to the day on which it opens. Equal ends mean the whole day. */
export const isWithinHours = (hours: NonNullable<Settings["queue"]["allowed_hours"]>, now: number) => {
  const { day, minute } = wallClock(now, hours.timezone)
  const [start, end] = [minuteOf(hours.start), minuteOf(hours.end)]
  const opensOn = (index: number) => hours.days.some((name) => name === DAYS.at(index))
  if (start < end) return opensOn(day) && minute >= start && minute < end
  return minute >= start ? opensOn(day) : minute < end && opensOn(day - 1)
}

export const startOfDay = (now: number, timezone: string) => {
  const guess = now - (now % MINUTE) - wallClock(now, timezone).minute * MINUTE
  // On the day that clocks change, the guess is off by the change.
  const { minute } = wallClock(guess, timezone)
  return guess - (minute > 720 ? minute - 1440 : minute) * MINUTE
}
