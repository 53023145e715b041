import { join } from "node:path"
import { Config, type HarnessRequest, Project, Secrets } from "@machinist/core"
import type { ParsedEvent } from "@machinist/plugin"
import { Effect } from "effect"
import { Sandbox } from "../sandbox/sandbox.ts"
import { harnessFailure } from "./failure.ts"
import { listenerOf } from "./listener.ts"
import type { makeLoginLender } from "./login.ts"
import { reachOf } from "./reach.ts"
import { plan, select } from "./select.ts"
import { findSession, resetState, saveSession } from "./state.ts"
import { makeTranscript, Stop } from "./transcript.ts"

const MINUTE_MS = 60_000

/** How long an agent that has reported an error gets to exit, so that the sandbox can say what it blocked. */
const LAST_WORDS = "2 seconds"

/** One call of a role's harness, from its plugin's description to its final text. */
export const runHarness = <E>(request: HarnessRequest<E>, lendLogin: ReturnType<typeof makeLoginLender>) =>
  Effect.gen(function* () {
    const { role, issue, workshop, budgetUsd, logFile, onEvent } = request
    const { harness: settings } = yield* Config
    const sandbox = yield* Sandbox
    const secrets = yield* Secrets
    const selected = yield* select(role)
    const { plugin, choice, login, env } = selected

    // A folder for each role, so that the agent that edits leaves nothing for one that only reads.
    const state = join(yield* sandbox.stateFolder(issue), role)
    const place = { specifier: choice.specifier, workshop: workshop.path }
    const resumed = yield* findSession(state, { ...place, id: request.session })
    const planned = yield* plan(selected, { workshop: workshop.path, state, session: resumed?.id ?? null, budgetUsd })
    const reach = yield* reachOf(selected, planned)
    const listener = yield* listenerOf(plugin, planned.call)

    yield* resetState(state, planned.invocation, resumed !== undefined)
    for (const key of login?.keys ?? []) if (env[key]) yield* secrets.hold(key, env[key])
    const onFirstWork = yield* lendLogin(login, { root: (yield* Project).root, state })

    const transcript = yield* makeTranscript({ onEvent, onFirstWork, budgetUsd, resumed, maxTurns: settings.max_turns })
    yield* Effect.addFinalizer(() => {
      const { session, total } = transcript.soFar()
      return session === null ? Effect.void : Effect.ignore(saveSession(state, { ...place, id: session, total }))
    })

    let stop: Stop | undefined
    const stopped = yield* Effect.makeLatch()
    const take = (events: ReadonlyArray<ParsedEvent>) =>
      Effect.forEach(events, transcript.take, { discard: true }).pipe(
        Effect.catchIf(
          (error) => error instanceof Stop,
          (error) => {
            stop ??= error
            return stopped.open
          },
        ),
      )
    const reported = () => stop?.reason === "provider" || stop?.reason === "other" || stop?.reason === "login"

    const ended = yield* sandbox
      .run({
        ...reach,
        argv: planned.argv,
        issue,
        workshop,
        writesWorkshop: planned.call.mode === "edit",
        env: { ...env, ...planned.invocation.env, MACHINIST_PHASE: role, MACHINIST_ISSUE: String(issue) },
        purpose: "agent",
        stdin: request.prompt,
        timeoutMs: choice.timeoutMinutes * MINUTE_MS,
        silenceMs: settings.silence_minutes * MINUTE_MS,
        logFile,
        onLine: (line) => (stop ? Effect.void : Effect.flatMap(listener.line(line), take)),
      })
      .pipe(
        Effect.raceFirst(
          Effect.andThen(stopped.await, () => Effect.as(Effect.sleep(reported() ? LAST_WORDS : 0), undefined)),
        ),
      )
    if (ended && !stop) yield* take(yield* listener.end(ended))

    const { session, didWork } = transcript.soFar()
    const blocked = ended?.blocked ?? []
    const cause = stop ?? (ended?.exitCode === 0 ? undefined : ended)
    if (cause) return yield* harnessFailure(cause, { selected, settings, issue, logFile, didWork, blocked })
    return { text: transcript.text(), session, blocked }
  }).pipe(Effect.scoped)
