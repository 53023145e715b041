import {
  APPROVE_WORKFLOW,
  EXECUTE_WORKFLOW,
  gatesOf,
  harnessFor,
  runsInActions,
  type Settings,
  SPEC_WORKFLOW,
} from "@machinist/core"
import { Document, visit } from "yaml"
import { expression, quoted, verbatim } from "./expressions.ts"
import { seal } from "./seal.ts"
import type { Source } from "./source.ts"
import { ACTION_VERSIONS, type Agents, stepsFor } from "./steps.ts"

export interface Blueprint {
  readonly settings: Settings
  readonly source: Source
  /** False on GitHub Enterprise Server, which has no runners of its own. */
  readonly hasHostedRunners: boolean
  /** Null for a phase that doesn't run in Actions. */
  readonly spec: Agents | null
  readonly execute: Agents | null
}

const NO_AGENTS: Agents = { packages: [], secrets: {}, plugins: [] }

/** What it takes to see a task: its issue, its pull request and that one's checks. */
const OBSERVE = { contents: "read", issues: "read", "pull-requests": "read", checks: "read", statuses: "read" }

const BY_ISSUE = {
  inputs: { issue: { description: "The number of the task's issue", required: true, type: "string" } },
}

/** For installing, fetching and publishing. */
const SPARE_MINUTES = 20

const pool = ({ github }: Settings) => github.runs_on.map(verbatim)

const lightRunner = ({ settings, hasHostedRunners }: Blueprint) =>
  hasHostedRunners || settings.github.runs_on.length === 0 ? "ubuntu-latest" : pool(settings)

const labelIs = (label: string) => `github.event.label.name == ${quoted(label)}`

/**
 * GitHub keeps one waiting job for each group, and drops the one before. Groups are on jobs, which join them only if
 * their `if` holds, and each is chosen so that the newer job does all that the dropped one would have.
 */
const group = (name: string, ...parts: ReadonlyArray<string>) => ({
  group: ["machinist", name, ...parts.map(expression)].join("-"),
  "cancel-in-progress": false,
})

const approve = (blueprint: Blueprint) => {
  const { settings, source } = blueprint
  const executes = runsInActions(settings, "execute")
  // `machinist approve` may find the label in place, and then its marker is the only event.
  const words = ["/machinist-", ...(executes ? ["agentmachinist:approval"] : [])]
  const said = words.map((word) => `contains(github.event.comment.body, ${quoted(word)})`).join(" || ")
  const job = {
    if: `${labelIs(settings.github.labels.approved)} || (github.event.issue.pull_request && (${said}))`,
    "runs-on": lightRunner(blueprint),
    "timeout-minutes": SPARE_MINUTES,
    concurrency: group(
      "approve",
      "github.event.issue.number || github.event.pull_request.number",
      "github.event_name",
      "github.event.sender.id",
    ),
    permissions: {
      ...OBSERVE,
      "pull-requests": "write",
      ...((executes || runsInActions(settings, "spec")) && { actions: "write" }),
    },
    steps: stepsFor("approve", source, NO_AGENTS, false),
  }
  const on = { issue_comment: { types: ["created"] }, pull_request_target: { types: ["labeled"] } }
  return workflow("approve", on, job)
}

const spec = (blueprint: Blueprint, agents: Agents) => {
  const { settings, source } = blueprint
  const job = {
    if: `github.event_name == 'workflow_dispatch' || ${labelIs(settings.github.labels.trigger)}`,
    "runs-on": lightRunner(blueprint),
    // The job also writes the revisions that are asked for while it runs.
    "timeout-minutes": SPARE_MINUTES + 4 * harnessFor(settings, "spec").timeoutMinutes,
    concurrency: group("spec", "github.event.issue.number || inputs.issue"),
    permissions: { ...OBSERVE, contents: "write", "pull-requests": "write" },
    steps: stepsFor("spec", source, agents, settings.sandbox.mode === "required"),
  }
  return workflow("spec", { issues: { types: ["labeled"] }, workflow_dispatch: BY_ISSUE }, job)
}

/** Longer than all of a run's own limits together, since those end it with a reason and keep its work. */
const executeMinutes = (settings: Settings) => {
  const gates = gatesOf(settings).reduce((sum, gate) => sum + gate.timeoutMinutes, 0)
  const round = harnessFor(settings, "execute").timeoutMinutes + 2 * gates
  const rounds = 1 + settings.verification.repair.max_attempts
  const review = settings.review.enabled ? harnessFor(settings, "review").timeoutMinutes : 0
  return SPARE_MINUTES + settings.workspace.setup_timeout_minutes + rounds * round + review
}

const execute = ({ settings, source }: Blueprint, agents: Agents) => {
  const job = {
    "runs-on": pool(settings),
    "timeout-minutes": executeMinutes(settings),
    concurrency: group("execute", "inputs.issue"),
    permissions: { ...OBSERVE, contents: "write", "pull-requests": "write", statuses: "write" },
    steps: stepsFor("execute", source, agents, settings.sandbox.mode === "required"),
  }
  return workflow("execute", { workflow_dispatch: BY_ISSUE }, job)
}

const workflow = (name: string, on: object, job: object) => {
  const document = new Document(
    { name: `machinist ${name}`, on, permissions: {}, defaults: { run: { shell: "bash" } }, jobs: { [name]: job } },
    { aliasDuplicateObjects: false },
  )
  document.commentBefore = " Generated from machinist.yaml. To change it, edit that and run `machinist sync-workflows`."
  visit(document, {
    Scalar: (_, scalar) => {
      const version = ACTION_VERSIONS.get(String(scalar.value))
      if (version) scalar.comment = ` ${version}`
    },
  })
  return seal(document.toString({ lineWidth: 0 }))
}

/** The text of each managed workflow by its file name, or null if the config doesn't call for it. */
export const renderWorkflows = (blueprint: Blueprint): Readonly<Record<string, string | null>> => ({
  [APPROVE_WORKFLOW]: approve(blueprint),
  [SPEC_WORKFLOW]: blueprint.spec && spec(blueprint, blueprint.spec),
  [EXECUTE_WORKFLOW]: blueprint.execute && execute(blueprint, blueprint.execute),
})
