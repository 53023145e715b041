import { amend } from "@machinist/core"
import { Effect } from "effect"
import { command, flag, textOption } from "../frame/command.ts"
import { misuse, textOrFile } from "../frame/inputs.ts"
import { issueArgument } from "../frame/numbers.ts"
import { RunTier } from "../layers.ts"
import { jobOptions, showJob } from "../view/job.ts"

export default command({
  details:
    "Approve the current head first. The pull request is a draft again until its gates pass. The sources combine.",
  examples: {
    'amend 7 --feedback "Quote fields that hold commas"': "Say what to change",
    "amend 7 --from-review --from-checks": "Act on the review and on red checks",
  },
  args: { issue: issueArgument },
  options: {
    text: textOption("feedback", "TEXT", "What to change, in up to 50,000 characters."),
    file: textOption("feedback-file", "FILE", "The same, from a file."),
    fromReview: flag("from-review", "Use the unresolved review comments of people with write access."),
    fromChecks: flag("from-checks", "Use the failing checks and their output."),
    resolveConflicts: flag("resolve-conflicts", "Merge the base, and have the agent settle the conflicts."),
    ...jobOptions,
  },
  run: Effect.fnUntraced(function* ({ issue, text, file, json, verbose, ...sources }) {
    const feedback = (yield* textOrFile("amend", "feedback", text, file)) ?? ""
    if (feedback.trim() === "" && !Object.values(sources).includes(true))
      return yield* misuse(
        "amend",
        "Say what to change with --feedback, --from-review, --from-checks or --resolve-conflicts.",
      )
    yield* Effect.provide(showJob(amend(issue, { feedback, ...sources }), { json, verbose }), RunTier())
  }),
})
