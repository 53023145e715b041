import { randomBytes } from "node:crypto"
import { join } from "node:path"
import { Config, Project, Refusal, Secrets } from "@machinist/core"
import { Effect, Layer } from "effect"
import { privateFolder } from "./disk.ts"
import { inheritedEnvironment } from "./environment.ts"
import { findExecutable } from "./executables.ts"
import { hireKeeper } from "./keeper.ts"
import { openLog } from "./log.ts"
import { type Confined, Sandbox } from "./sandbox.ts"
import { couldNotStart, supervise } from "./supervise.ts"

export const SandboxLive = Layer.effect(
  Sandbox,
  Effect.gen(function* () {
    const { sandbox, workspace } = yield* Config
    const project = yield* Project
    const secrets = yield* Secrets
    const folder = join(workspace.root, project.key)
    const confines = sandbox.mode === "required"
    const check = confines
      ? Effect.fail(new Refusal({ message: "This build has no sandbox.", next: "Set `sandbox.mode: off`." }))
      : Effect.void

    const run = <E>(confined: Confined<E>) =>
      Effect.gen(function* () {
        yield* check
        const startedAt = performance.now()
        const log = yield* openLog(confined.logFile)
        const scratch = join(folder, "tmp", randomBytes(6).toString("hex"))
        const keeper = yield* hireKeeper(scratch)
        const cwd = confined.workshop.path
        const env: Record<string, string> = {
          ...inheritedEnvironment(sandbox.allow.env),
          TMPDIR: yield* privateFolder(scratch),
          ...confined.env,
        }
        const [command = ""] = confined.argv
        const outcome = yield* findExecutable(command, env.PATH, cwd)
          ? supervise({ argv: confined.argv, cwd, env }, confined, { keeper, log })
          : couldNotStart(log, `${command} was not found, or is not executable.`)
        yield* log.finish
        return { ...outcome, ms: Math.round(performance.now() - startedAt), tail: log.tail(), blocked: [] }
      }).pipe(Effect.scoped, Effect.provideService(Secrets, secrets))

    return { confines, check, run, stateFolder: (issue) => privateFolder(join(folder, "state", `issue-${issue}`)) }
  }),
)
