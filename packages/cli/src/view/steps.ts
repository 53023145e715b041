import type { Step } from "@machinist/core"

const DOING: Record<Step, string> = {
  workshop: "preparing the workshop",
  setup: "setup:",
  agent: "agent:",
  guards: "checking the guards",
  gate: "gate:",
  repair: "repair",
  merge: "merging, because",
  review: "reviewing",
  commit: "committing",
  push: "pushing",
  publish: "updating the pull request",
}

export const describeStep = ({ step, detail }: { readonly step: Step; readonly detail: string }) =>
  `${DOING[step]} ${detail}`.trim()
