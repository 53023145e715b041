import { checkGatesOnBase, formatDuration, type GateResult } from "@machinist/core"
import { Effect } from "effect"
import { type Finding, fail, pass, warn } from "./finding.ts"

const SHOWN_LINES = 15

const verdictOf = ({ status, exitCode, required, ms, output, blocked }: GateResult) => {
  if (status === "passed") return pass(`passed on the base in ${formatDuration(ms)}`)
  const ending = status === "failed" ? `exit code ${exitCode}` : status.replaceAll("_", " ")
  const tail = output.trim().split("\n").slice(-SHOWN_LINES)
  return (required ? fail : warn)({
    message: [`It fails on the base, before any agent's work (${ending}).`, ...tail].join("\n").trim(),
    next: blocked.join(" ") || "Make it pass on the base branch, or correct the gate or `workspace.setup`.",
  })
}

export const gateFindings = Effect.map(checkGatesOnBase, (results) =>
  results.map((result): Finding => ({ name: `gate ${result.name}`, ...verdictOf(result) })),
)
