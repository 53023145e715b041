import { Clock, Effect } from "effect"
import { Config } from "../config/schema.ts"
import type { Claim } from "../model/claim.ts"
import type { Issue } from "../model/forge.ts"
import { phaseOf } from "../model/job.ts"
import type { Task } from "../model/task.ts"
import { runsInActions } from "../operations/control.ts"
import { Forge } from "../services/forge.ts"
import { Machine } from "../services/machine.ts"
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

const blockersOf = ({ issue, due }: Task) =>
  due ? blockersIn(issue.body).filter((other) => other !== issue.number) : []

/** A poll that finds no change gives the same issues again. Asking about their blockers would spend rate limit. */
const knownBlockers = new WeakMap<Issue, ReadonlyArray<number>>()

const learnBlockers = Effect.fnUntraced(function* (tasks: ReadonlyArray<Task>) {
  const unknown = tasks.filter((task) => task.due && !knownBlockers.has(task.issue))
  const listed = new Set(tasks.map(({ issue }) => issue.number))
  const others = [...new Set(unknown.flatMap(blockersOf))].filter((number) => !listed.has(number))
  const open = new Set([...listed, ...(others.length === 0 ? [] : yield* (yield* Forge).openAmong(others))])
  const isOpen = (number: number) => open.has(number)
  for (const task of unknown) knownBlockers.set(task.issue, blockersOf(task).filter(isOpen))
})

/** For how many polls a retry is left to the machine that holds its checkpoints. */
const HEAD_START_POLLS = 3

/** Every task in the order of dispatch: approved work first, then the oldest. */
export const plan = Effect.fnUntraced(function* (tasks: ReadonlyArray<Task>) {
  const [settings, forge, machine] = [yield* Config, yield* Forge, yield* Machine]
  const { deferred } = yield* (yield* QueueStore).read
  const now = yield* Clock.currentTimeMillis
  yield* learnBlockers(tasks)

  const keptElsewhere = ({ state, restart, delivery, owner, at }: Claim) =>
    state === "retryable" &&
    (restart === "checkpoint" || restart === "resume") &&
    !delivery &&
    owner.machine !== machine.owner.machine &&
    Math.abs(now - Date.parse(at)) < HEAD_START_POLLS * settings.github.poll_interval_seconds * 1000

  const waits = (task: Task) => {
    if (task.due === null) return task.note ? `${task.state}. ${task.note}` : task.state
    if (forge.actions && runsInActions(settings, phaseOf(task.due.job))) return "GitHub Actions runs this phase"
    const deferral = deferred.find(({ issue }) => issue === task.issue.number)
    if (deferral) return `deferred: ${deferral.reason}`
    const claim = task.claim?.claim
    if (claim && keptElsewhere(claim)) return `${claim.owner.name} has the kept work, and goes first`
    const waitingFor = knownBlockers.get(task.issue) ?? []
    return waitingFor.length === 0 ? null : `blocked by ${waitingFor.map((number) => `#${number}`).join(", ")}`
  }
  return tasks
    .toSorted((a, b) => rank(a) - rank(b) || a.issue.number - b.issue.number)
    .map((task): Planned => ({ task, waits: waits(task) }))
})
