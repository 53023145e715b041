import { expect, test } from "vitest"
import { cardOf } from "./cards.ts"

const usage = (usd) => ({ inputTokens: null, outputTokens: null, usd })
const due = { job: { kind: "execute" }, command: null }

const card = (task, standing = {}) =>
  cardOf({
    task: {
      issue: { number: 7, title: "Add CSV export", url: null },
      pull: { number: 8, state: "open", head: "a".repeat(40), url: null },
      ...{ claim: null, due: null, note: null, next: null, flags: [], usage: usage(null) },
      ...task,
    },
    ...{ branch: "agent/issue-7", waits: null, run: null, doing: null, watching: false },
    ...standing,
  })

test.each([
  [{ state: "spec running", pull: null }, "spec", ["cancel"]],
  [{ state: "spec closed", pull: null }, "spec", []],
  [{ state: "spec abandoned", pull: null }, "spec", ["retry", "unblock"]],
  [{ state: "approval stale" }, "approve", ["approve", "revise", "cancel"]],
  [{ state: "awaiting approval", implemented: true }, "approve", ["approve"]],
  [{ state: "approved", due }, "execute", ["run", "revise", "cancel"]],
  [{ state: "execute failed" }, "execute", ["retry", "unblock", "revise"]],
  [{ state: "in review", implemented: true }, "review", []],
])("%o is under %s, and offers %o", (task, column, offers) => expect(card(task)).toMatchObject({ column, offers }))

test("work that the queue holds back says why, and isn't offered", () => {
  expect(card({ state: "approved", due }, { waits: "blocked by #3" })).toMatchObject({
    note: "Waits: blocked by #3.",
    offers: ["revise", "cancel"],
  })
})

test("a live run shows what the agent does, and adds nothing to the task's cost, which holds its spending", () => {
  const run = { status: "running", sequence: 2, step: { step: "gate", detail: "tests" }, usage: usage(0.5) }
  expect(card({ state: "execute running", usage: usage(1.5) }, { run, doing: "Edit\na.ts" })).toMatchObject({
    cost: "$1.50",
    live: { step: "gate: tests", doing: "Edit a.ts" },
  })
})
