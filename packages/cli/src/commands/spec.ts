import { abandon, previewSpec, revise, spec } from "@machinist/core"
import { Effect } from "effect"
import { command, flag, textOption } from "../frame/command.ts"
import { atMostOne, misuse, textOrFile } from "../frame/inputs.ts"
import { issueArgument } from "../frame/numbers.ts"
import { ForgeTier, RunTier } from "../layers.ts"
import { print, printJson } from "../output/print.ts"
import { jobOptions, showJob } from "../view/job.ts"

export default command({
  details: "The agent reads the issue and the code, and can change nothing. Its spec becomes a draft pull request.",
  examples: {
    "spec 7": "Write the spec of issue 7",
    "spec 7 --dry-run": "Only print it",
    'spec 7 --revise --feedback "Keep the old flag"': "Have it rewritten",
  },
  args: { issue: issueArgument },
  options: {
    dryRun: flag("dry-run", "Print the spec. Nothing is pushed or recorded."),
    revising: flag("revise", "Rewrite the spec from the issue, trusted review comments and --feedback."),
    feedback: textOption("feedback", "TEXT", "With --revise: what to change."),
    feedbackFile: textOption("feedback-file", "FILE", "The same, from a file."),
    abandoning: flag("abandon", "Close the draft, and block the task until `retry`."),
    reason: textOption("reason", "TEXT", "With --abandon: why."),
    ...jobOptions,
  },
  run: Effect.fnUntraced(function* ({ issue, dryRun, revising, abandoning, reason, ...input }) {
    yield* atMostOne("spec", { "--dry-run": dryRun, "--revise": revising, "--abandon": abandoning })
    const feedback = yield* textOrFile("spec", "feedback", input.feedback, input.feedbackFile)
    if (feedback !== null && !revising) return yield* misuse("spec", "--feedback needs --revise.")
    if (reason !== null && !abandoning) return yield* misuse("spec", "--reason needs --abandon.")

    if (abandoning) {
      yield* Effect.provide(abandon(issue, reason ?? undefined), ForgeTier())
      const done = `Abandoned #${issue}. \`machinist retry ${issue}\` lets it start over.`
      return yield* input.json ? printJson({ issue, state: "spec abandoned" }) : print(done)
    }
    if (dryRun) {
      const text = yield* Effect.provide(previewSpec(issue), RunTier())
      return yield* input.json ? printJson({ issue, spec: text }) : print(text.trimEnd())
    }
    yield* Effect.provide(showJob(revising ? revise(issue, feedback ?? "") : spec(issue), input), RunTier())
  }),
})
