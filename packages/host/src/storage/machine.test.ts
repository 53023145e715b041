import { Machine } from "@machinist/core"
import { Effect } from "effect"
import { expect, test } from "vitest"
import { MachineLive } from "./machine.ts"
import { temporaryProject } from "./storage.fixture.ts"

test("a clone keeps its identity, and another clone has another", () => {
  const [one, other] = [temporaryProject(), temporaryProject()]
  const identity = (project) => project.open(Machine, MachineLive).owner.machine
  expect(identity(one)).toBe(identity(one))
  expect(identity(one)).not.toBe(identity(other))
})

test("a process is alive only under its own id and start time", () => {
  const { owner, isAlive } = temporaryProject().open(Machine, MachineLive)
  const start = owner.process.split("@")[1]
  const candidates = [owner.process, `${process.pid}@1.reused`, `99999999@${start}`, "", "self@1"]
  expect(candidates.map((name) => Effect.runSync(isAlive(name)))).toEqual([true, false, false, false, false])
})
