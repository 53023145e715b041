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
import { paragraphs } from "../text/plain.ts"

type Manifests = ReadonlyMap<string, Sha>

/** What setup needs to know of the base. */
export const surveyBase = Effect.fnUntraced(function* (base: Sha) {
  const git = yield* Git
  const configured = (yield* Config).workspace.setup
  const manifests: Manifests = configured?.trim() === "" ? new Map() : yield* git.findFiles(base, MANIFESTS)
  const inferred = configured ?? inferSetup((file) => manifests.has(file))
  const unlocked = inferred === null && manifests.has("package.json") ? yield* git.read(base, "package.json") : null
  const needsPackages = /"(?:devD|d)ependencies"\s*:\s*\{\s*"/.test(unlocked ?? "")
  return { manifests, command: needsPackages ? "npm install --no-package-lock" : inferred }
})

export type Survey = Effect.Effect.Success<ReturnType<typeof surveyBase>>

const withChanges = (manifests: Manifests, changes: ReadonlyArray<Change>) => {
  const changed = new Map(manifests)
  for (const { path, status, object } of changes) {
    if (status === "deleted") changed.delete(path)
    else if (MANIFESTS.includes(path.slice(path.lastIndexOf("/") + 1))) changed.set(path, object)
  }
  return changed
}

export const describeEnd = ({ status, exitCode }: CommandResult) =>
  ({
    passed: "passed",
    failed: exitCode === null ? "was killed" : `failed with exit code ${exitCode}`,
    timed_out: "timed out",
    start_error: "could not start",
    mutation_detected: "changed tracked files",
  })[status]

/** Leaves the workshop with the untracked files of setup and no others. Setup runs only when it has to. */
export const provision = <E>(task: {
  readonly issue: number | null
  readonly workshop: Workshop
  readonly survey: Survey
  /** From the base to the workshop's files. */
  readonly changes: ReadonlyArray<Change>
  /** Called if setup does run. Gives the path of its log. */
  readonly begin: (command: string) => Effect.Effect<string, E>
}) =>
  Effect.gen(function* () {
    const { issue, workshop, survey, changes } = task
    const manifests = withChanges(survey.manifests, changes)
    // The agent may have brought the project's first lockfile.
    const command = (survey.command ?? inferSetup((file) => manifests.has(file)))?.trim()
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
        detail: paragraphs(result.output),
      })
    }).pipe(Effect.withSpan("setup"))
    const key = [command, ...[...manifests].map((entry) => entry.join(" ")).sort()].join("\n")
    yield* workshop.provision({ key, reusable: trusted, install })
  })
