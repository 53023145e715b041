import type { HarnessEvent } from "@machinist/plugin"
import { Effect } from "effect"
import { Config } from "../config/schema.ts"
import { RunFailed } from "../errors.ts"
import { formatUsd, type Usage } from "../model/usage.ts"
import type { ActiveRun } from "../run/active-run.ts"
import { Harness, type Role } from "../services/harness.ts"
import type { Workshop } from "../services/workshops.ts"
import { clip, oneLine } from "../text/plain.ts"

/** What is left of `budget.usd_per_task`. */
export const budgetLeft = (usage: Usage) =>
  Effect.map(Config, ({ budget }) => (budget.usd_per_task === null ? null : budget.usd_per_task - (usage.usd ?? 0)))

const overBudget = (run: ActiveRun) =>
  new RunFailed({
    reason: "budget",
    message: `The task has cost ${formatUsd(run.taskUsage().usd)} and used up budget.usd_per_task. Its work is kept.`,
    next: `Raise the budget, then run \`machinist retry ${run.issue} --run --resume\`.`,
  })

/** One call of the harness, with its activity and spending recorded and the budget enforced. */
export const callAgent = Effect.fn("agent")(function* (
  run: ActiveRun,
  call: { readonly role: Role; readonly workshop: Workshop; readonly prompt: string; readonly session?: string | null },
) {
  const budgetUsd = yield* budgetLeft(run.taskUsage())
  if (budgetUsd !== null && budgetUsd <= 0) return yield* overBudget(run)
  let spent = 0

  const activity = (kind: "text" | "tool", text: string) =>
    text.trim() === "" ? Effect.void : run.append({ type: "activity", kind, text: oneLine(clip(text, 500)) })
  const onEvent = (event: HarnessEvent) =>
    Effect.gen(function* () {
      if (event.type === "text") yield* activity("text", event.text)
      if (event.type === "tool") yield* activity("tool", `${event.name} ${event.detail ?? ""}`)
      if (event.type !== "usage") return
      yield* run.spend(event)
      spent += event.usd ?? 0
      if (budgetUsd !== null && spent > budgetUsd) yield* overBudget(run)
    })

  const result = yield* (yield* Harness)
    .run({ session: null, ...call, issue: run.issue, budgetUsd, logFile: run.nextLog(call.role), onEvent })
    .pipe(
      Effect.mapError((error) =>
        error._tag === "HarnessError" && error.reason === "budget" ? overBudget(run) : error,
      ),
    )
  yield* Effect.forEach(result.blocked, run.note)
  return result
})
