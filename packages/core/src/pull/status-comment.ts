import { Effect } from "effect"
import { Config } from "../config/schema.ts"
import { shapesTests, steersGates } from "../guards/paths.ts"
import type { Sha } from "../model/forge.ts"
import type { GateResult } from "../model/gate.ts"
import type { Run } from "../model/task.ts"
import { formatUsage, type Usage } from "../model/usage.ts"
import type { Change } from "../services/git.ts"
import { statusMarker } from "../state/signals.ts"
import { inertBlock, inertCode } from "../text/inert.ts"
import { clip, clipStart, formatDuration, paragraphs, plural, someOf } from "../text/plain.ts"
import { fitted, sandboxWarning } from "./description.ts"

const MOST_GATES = 30

const table = (head: ReadonlyArray<string>, rows: ReadonlyArray<ReadonlyArray<string>>) =>
  rows.length > 0 && [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")

const gateTable = (gates: ReadonlyArray<GateResult>) =>
  table(
    ["Gate", "Command", "Result", "Time"],
    gates
      .slice(0, MOST_GATES)
      .map(({ name, command, required, status, ms }) => [
        inertCode(name),
        inertCode(clip(command, 120)),
        `${status === "passed" ? "✅" : "❌"} ${status.replace("_", " ")}${required ? "" : " (advisory)"}`,
        formatDuration(ms),
      ]),
  )

const failedOutput = (gates: ReadonlyArray<GateResult>) =>
  gates
    .filter(({ status, output }) => status !== "passed" && output.trim() !== "")
    .slice(-3)
    .map(({ name, output }) => paragraphs(`The end of ${inertCode(name)}:`, inertBlock(clipStart(output, 2000))))

const attention = (what: string, changes: ReadonlyArray<Change>) =>
  changes.length > 0 &&
  `⚠️ ${what}: ${someOf(
    changes.map(({ path }) => inertCode(clip(path, 150))),
    10,
  )}`

export const diffSize = (changes: ReadonlyArray<Change>) => {
  const sum = (side: "added" | "removed") => changes.reduce((total, change) => total + change[side], 0)
  return `${plural(changes.length, "file")}, +${sum("added")} −${sum("removed")}`
}

const attemptOf = (run: Run) => `attempt ${run.attempt}, ${formatDuration(run.ms)}`

const runFacts = (run: Run, taskUsage: Usage) => [
  ["Harness", `${inertCode(run.harness)}${run.model ? `, ${inertCode(run.model)}` : ""}`],
  ["Cost", [...new Set([run.usage, taskUsage].map(formatUsage))].join("; whole task: ")],
]

export const successComment = Effect.fnUntraced(function* (report: {
  readonly run: Run
  readonly head: Sha
  readonly taskUsage: Usage
  readonly gates: ReadonlyArray<GateResult>
  readonly repairs: number
  /** The whole pull request's, apart from the spec. */
  readonly changes: ReadonlyArray<Change>
  readonly summary: string
  readonly review: string | null
}) {
  const settings = yield* Config
  const { run, head, gates, changes } = report
  const existing = changes.filter(({ status }) => status !== "added")
  return paragraphs(
    statusMarker(run.issue, head),
    gates.some(({ required }) => required) ? "### Ready for review" : "### Implemented, but untested",
    table(
      ["Commit", head],
      [
        ["Diff", diffSize(changes)],
        ["Run", attemptOf(run)],
        ...runFacts(run, report.taskUsage),
        ["Repair rounds", `${report.repairs} of ${settings.verification.repair.max_attempts}`],
      ],
    ),
    gateTable(gates),
    ...failedOutput(gates),
    attention(
      "Existing tests changed",
      existing.filter(({ path }) => shapesTests(path)),
    ),
    attention(
      "Gate scripts or their settings changed",
      changes.filter(({ path }) => steersGates(path, settings)),
    ),
    sandboxWarning(settings),
    run.notes.length > 0 && (yield* fitted([...new Set(run.notes)].map((note) => `- ${note}`).join("\n"), 3000)),
    "### The agent's summary",
    (yield* fitted(report.summary, 12_000)) || "*It gave none.*",
    report.review !== null && "### Review by a second agent\n\nThis is advice. It approves nothing.",
    report.review !== null && (yield* fitted(report.review, 16_000)),
  )
})

export const failureComment = (run: Run, taskUsage: Usage) => {
  const { message, next, detail } = run.error ?? {}
  const outputs = failedOutput(run.gates)
  return paragraphs(
    statusMarker(run.issue, null),
    run.job.kind === "amend"
      ? "### The amendment stopped, and nothing was pushed"
      : "### The run stopped, and nothing was pushed",
    inertBlock(clip(paragraphs(message, next), 3000)),
    gateTable(run.gates),
    ...(outputs.length > 0 ? outputs : [detail?.trim() && inertBlock(clipStart(detail, 2000))]),
    table(["Run", attemptOf(run)], [...runFacts(run, taskUsage), ["Repair rounds", `${run.repairs}`]]),
  )
}

/** Takes the place of a failure that was about an earlier spec. */
export const revisedComment = (issue: number) =>
  paragraphs(statusMarker(issue, null), "The spec has been revised since the last run, and needs a new approval.")
