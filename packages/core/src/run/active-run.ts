import { Effect } from "effect"
import type { Entry, RunEvent, RunRecord, Step } from "../model/events.ts"
import type { Job } from "../model/job.ts"
import { addUsage, type Usage, unknownUsage } from "../model/usage.ts"
import type { RunJournal } from "../services/journal.ts"
import type { Situation } from "../state/observe.ts"
import { foldRuns } from "../state/run.ts"
import { type HeldClaim, timestamp } from "./held-claim.ts"

/** What the steps of one run share. */
export const makeActiveRun = (run: {
  readonly id: string
  readonly job: Job
  readonly began: Situation
  readonly claim: HeldClaim
  readonly journal: RunJournal
}) => {
  const { journal, began } = run
  const issue = began.issue.number
  const entries: Array<Entry> = []
  const record: RunRecord = { issue, sequence: journal.sequence, folder: "", entries, unreadable: 0 }
  let usage = unknownUsage
  let logs = 0
  let agentWorked = false

  const append = (event: RunEvent) =>
    Effect.gen(function* () {
      if (event.type === "activity" || event.type === "usage") agentWorked = true
      if (event.type !== "activity") entries.push({ v: 1, at: yield* timestamp, event })
      yield* journal.append(event)
    })

  return {
    ...run,
    issue,
    sequence: journal.sequence,
    append,
    step: (step: Step, detail = "") => append({ type: "step", step, detail }),
    note: (text: string) => append({ type: "note", text }),
    /** Numbered, so that a repeated step keeps its earlier log. */
    nextLog: (name: string) =>
      journal.logFile(`${String(++logs).padStart(2, "0")}-${name.replace(/[^\w.-]+/g, "-")}.log`),
    spend: (more: Partial<Usage>) =>
      Effect.suspend(() => {
        usage = addUsage(usage, more)
        return append({ type: "usage", usage })
      }),
    taskUsage: () => addUsage(began.usage, usage),
    agentWorked: () => agentWorked,
    /** The run as its events so far describe it. */
    soFar: Effect.suspend(() => foldRuns([record])).pipe(
      Effect.flatMap(([folded]) => (folded ? Effect.succeed(folded) : Effect.dieMessage("The run has not started."))),
    ),
  }
}

export type ActiveRun = ReturnType<typeof makeActiveRun>
