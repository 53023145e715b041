import { Effect } from "effect"
import type { Claim } from "../model/claim.ts"
import type { RunRecord } from "../model/events.ts"
import { type Job, phaseOf } from "../model/job.ts"
import { Journal } from "../services/journal.ts"
import type { Situation } from "../state/observe.ts"
import { type EventOf, eventsOf } from "../state/run.ts"
import { paragraphs } from "../text/plain.ts"

const sameJob = (a: Job, b: Job) =>
  a.kind === b.kind && ("feedback" in a && a.feedback) === ("feedback" in b && b.feedback)

/** The run that the claim names and those that it continued, oldest first. Empty if it ran on another machine. */
const chainOf = (records: ReadonlyArray<RunRecord>, claim: Claim) => {
  const started = (record: RunRecord) => eventsOf(record, "started")[0]
  const upTo = records.slice(0, records.findLastIndex((record) => started(record)?.run === claim.run) + 1)
  return upTo.slice(
    Math.max(
      0,
      upTo.findLastIndex((record) => started(record)?.continues !== true),
    ),
  )
}

/** What a job inherits from the attempts before it. */
export const earlierAttempts = Effect.fnUntraced(function* ({ issue, claim: observed }: Situation, job: Job) {
  const records = yield* (yield* Journal).runs(issue.number)
  const claim = observed?.claim.state === "retryable" && sameJob(observed.claim.job, job) ? observed.claim : null
  const chain = claim ? chainOf(records, claim) : []
  const restart = claim?.restart ?? "fresh"
  const ended = chain.flatMap((record) => eventsOf(record, "finished")).at(-1)
  const inPhase = records
    .flatMap((record) => eventsOf(record, "started"))
    .filter((run) => phaseOf(run.job) === phaseOf(job))
  const worthTelling = restart === "fresh" && ended?.outcome !== "not_started"

  return {
    attempt: inPhase.length + 1,
    restart,
    /** A pushed head that needs only publishing. */
    delivery: claim?.delivery,
    lastFailure: (worthTelling && paragraphs(claim?.reason, ended?.error?.detail)) || null,
    /** The runs whose kept work this one takes over. */
    continued: restart === "fresh" ? [] : chain.map(({ sequence }) => sequence),
    checkpoint: <Type extends "drafted" | "kept" | "verified" | "reviewed">(type: Type): EventOf<Type> | undefined =>
      restart === "fresh" ? undefined : chain.flatMap((record) => eventsOf(record, type)).at(-1),
  }
})

export type Earlier = Effect.Effect.Success<ReturnType<typeof earlierAttempts>>
