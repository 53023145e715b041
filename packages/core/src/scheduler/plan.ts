import { Effect } from "effect"
import { Config } from "../config/schema.ts"
import { phaseOf } from "../model/job.ts"
import type { Task } from "../model/task.ts"
import { runsInActions } from "../operations/control.ts"
import { Forge } from "../services/forge.ts"
import { QueueStore } from "../services/queue-store.ts"

const BLOCKED_BY = /\b(?:blocked[ -]by|depends on)\b[\s:*_-]{0,8}((?:#\d{1,9}\b(?:[\s,&*-]|and){0,8})+)/gi

/** The issues that a text says it waits for. */
export const blockersIn = (text: string) =>
  [...text.matchAll(BLOCKED_BY)].flatMap(([, list]) => (list?.match(/\d+/g) ?? []).map(Number))

export interface Planned {
  readonly task: Task
  /** Why `watch` won't start it. Null when it will. */
  readonly waits: string | null
}

const rank = ({ due }: Task) => (due === null ? 2 : phaseOf(due.job) === "execute" ? 0 : 1)

/** Every task in the order of dispatch: approved work first, then the oldest. */
export const plan = Effect.fnUntraced(function* (tasks: ReadonlyArray<Task>) {
  const settings = yield* Config
  const forge = yield* Forge
  const { deferred } = yield* (yield* QueueStore).read
  const blockers = ({ issue, due }: Task) =>
    due ? blockersIn(issue.body).filter((other) => other !== issue.number) : []
  const listed = new Set(tasks.map(({ issue }) => issue.number))
  const others = [...new Set(tasks.flatMap(blockers))].filter((number) => !listed.has(number))
  const open = new Set([...listed, ...(others.length === 0 ? [] : yield* forge.openAmong(others))])

  const waits = (task: Task) => {
    if (task.due === null) return task.note ? `${task.state}. ${task.note}` : task.state
    if (forge.actions && runsInActions(settings, phaseOf(task.due.job))) return "GitHub Actions runs this phase"
    const deferral = deferred.find(({ issue }) => issue === task.issue.number)
    if (deferral) return `deferred: ${deferral.reason}`
    const waitingFor = blockers(task).filter((number) => open.has(number))
    return waitingFor.length === 0 ? null : `blocked by ${waitingFor.map((number) => `#${number}`).join(", ")}`
  }
  return tasks
    .toSorted((a, b) => rank(a) - rank(b) || a.issue.number - b.issue.number)
    .map((task): Planned => ({ task, waits: waits(task) }))
})
