import { Effect } from "effect"
import { Config } from "../config/schema.ts"
import { inferSetup, MANIFESTS } from "../config/setup.ts"
import { RunFailed } from "../errors.ts"
import type { Sha } from "../model/forge.ts"
import type { CommandResult } from "../model/gate.ts"
import { SPECS_FOLDER } from "../model/names.ts"
import { type Change, Git } from "../services/git.ts"
import { TestGate } from "../services/test-gate.ts"
import type { Workshop } from "../services/workshops.ts"

/** Path to object id, for the files that decide what setup installs. */
export type Survey = ReadonlyMap<string, Sha>

/** The base's manifests and lockfiles. */
export const surveyBase = Effect.fnUntraced(function* (base: Sha) {
  const disabled = (yield* Config).workspace.setup?.trim() === ""
  const survey: Survey = disabled ? new Map() : yield* (yield* Git).findFiles(base, MANIFESTS)
  return survey
})

/** Inferred for each tree, since an agent may bring the project's first lockfile, or another kind. */
const setupCommand = Effect.fnUntraced(function* (rev: Sha, manifests: Survey) {
  const configured = (yield* Config).workspace.setup
  if (configured !== null) return configured.trim()
  const packageJson = manifests.has("package.json") ? yield* (yield* Git).read(rev, "package.json") : null
  return inferSetup((file) => manifests.has(file), packageJson ?? "")
})

const withChanges = (manifests: Survey, changes: ReadonlyArray<Change>) => {
  const changed = new Map(manifests)
  for (const { path, status, object } of changes) {
    if (status === "deleted") changed.delete(path)
    else if (MANIFESTS.includes(path.slice(path.lastIndexOf("/") + 1))) changed.set(path, object)
  }
  return changed
}

const describeExit = (code: number | null) =>
  code === null ? "was killed" : `failed with exit code ${code}${code === 127 ? ": a program is not on PATH" : ""}`

export const describeEnd = ({ status, exitCode }: CommandResult) =>
  ({
    passed: "passed",
    failed: describeExit(exitCode),
    timed_out: "timed out",
    start_error: "could not start",
    mutation_detected: "changed tracked files",
  })[status]

/** Leaves the workshop with the untracked files of setup and no others. Setup runs only when it has to. */
export const provision = <E>(task: {
  readonly issue: number | null
  readonly workshop: Workshop
  readonly survey: Survey
  /** The workshop's files, and how they differ from the base's. */
  readonly rev: Sha
  readonly changes: ReadonlyArray<Change>
  /** Called if setup does run. Gives the path of its log. */
  readonly begin: (command: string) => Effect.Effect<string, E>
}) =>
  Effect.gen(function* () {
    const { issue, workshop, survey, changes } = task
    const manifests = withChanges(survey, changes)
    const command = yield* setupCommand(task.rev, manifests)
    if (!command) return yield* workshop.provision({ key: "", reusable: true, install: Effect.void })

    const trusted = changes.every(({ path }) => path.startsWith(`${SPECS_FOLDER}/`))
    const install = Effect.gen(function* () {
      const logFile = yield* task.begin(command)
      const timeoutMinutes = (yield* Config).workspace.setup_timeout_minutes
      const result = yield* (yield* TestGate).setup({ issue, workshop, command, timeoutMinutes, logFile, trusted })
      if (result.status === "passed") return
      const again = issue === null ? "try again" : `run \`machinist retry ${issue} --run --resume\``
      yield* new RunFailed({
        reason: "setup",
        message: [`Setup (${command}) ${describeEnd(result)}.`, ...result.blocked].join(" "),
        next: `Fix the cause or set workspace.setup, then ${again}.`,
        detail: result.output,
      })
    }).pipe(Effect.withSpan("setup"))
    const key = [command, ...[...manifests].map((entry) => entry.join(" ")).sort()].join("\n")
    yield* workshop.provision({ key, reusable: trusted, install })
  })
