import * as fs from "node:fs"
import { join } from "node:path"
import { isDeepStrictEqual } from "node:util"
import { Secrets } from "@machinist/core"
import type { Login } from "@machinist/plugin"
import { Array as Arrays, Effect, Option, Predicate, Schedule } from "effect"
import { onDisk, replaceFile } from "../storage/files.ts"
import { expandPath } from "./paths.ts"
import { writeNew } from "./state.ts"
import { canRefresh, secretsIn, withTokensOf } from "./tokens.ts"

type LoginFile = NonNullable<Login["files"]>[number]

const LARGEST_LOGIN = 1024 * 1024
const { O_RDWR, O_NOFOLLOW, O_NONBLOCK } = fs.constants

const readStored = Option.liftThrowable((path: string): unknown => JSON.parse(fs.readFileSync(path, "utf8")))

const sharedPart = (stored: unknown, { entries }: LoginFile) =>
  Object.fromEntries(
    Object.entries(Predicate.isRecord(stored) ? stored : {}).filter(([key]) => entries?.includes(key) ?? true),
  )

/** The user's stored logins that exist, with absolute paths and the part that the agent gets. */
export const storedLogins = (login: Login | undefined, root: string) => {
  const located = (login?.files ?? []).flatMap((file) => {
    const path = expandPath(file.path, root)
    return path === undefined ? [] : [{ ...file, path }]
  })
  return Arrays.dedupeWith(located, (one, other) => one.copy === other.copy)
    .map((file) => ({ ...file, content: sharedPart(Option.getOrNull(readStored(file.path)), file) }))
    .filter(({ content }) => Object.keys(content).length > 0)
}

/** The agent controls this path, and may have put a link, a pipe or gigabytes there. */
const withCopy = <A>(path: string, use: (content: unknown, descriptor: number) => A) => {
  const descriptor = fs.openSync(path, O_RDWR | O_NOFOLLOW | O_NONBLOCK)
  try {
    if (!fs.fstatSync(descriptor).isFile()) throw new Error("not a file")
    const bytes = Buffer.allocUnsafe(LARGEST_LOGIN)
    return use(JSON.parse(bytes.toString("utf8", 0, fs.readSync(descriptor, bytes))), descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

/**
 * Lends the agent a copy of a stored login until the scope closes. A refresh token works once, so a refresh on either
 * side is carried to the other within a moment. Gives the effect that does this now.
 */
const lend = (file: ReturnType<typeof storedLogins>[number], state: string) =>
  Effect.gen(function* () {
    const secrets = yield* Secrets
    const copy = join(state, file.copy)
    let agreed: unknown = file.content
    const hold = (login: unknown) =>
      Effect.forEach(secretsIn(login), ([field, value]) => secrets.hold(`${field} in ${file.path}`, value))

    const reconcile = (lent: unknown, descriptor: number) => {
      const stored = Option.getOrThrow(readStored(file.path))
      const current = sharedPart(stored, file)
      if (isDeepStrictEqual(current, agreed)) {
        const refreshed = withTokensOf(agreed, lent)
        if (!isDeepStrictEqual(refreshed, agreed))
          replaceFile(fs.realpathSync(file.path), JSON.stringify(withTokensOf(stored, refreshed), null, 2))
        agreed = refreshed
      } else if (isDeepStrictEqual(withTokensOf(agreed, lent), agreed) && secretsIn(lent).length > 0) {
        fs.ftruncateSync(descriptor)
        fs.writeSync(descriptor, JSON.stringify(current), 0)
        agreed = current
      }
      return withTokensOf(agreed, lent)
    }
    // A file that is missing or half written is left for the next round.
    const sync = Effect.try(() => withCopy(copy, reconcile)).pipe(
      Effect.flatMap((lent) => Effect.andThen(hold(lent), hold(agreed))),
      Effect.ignore,
    )

    yield* hold(agreed)
    yield* onDisk("write", copy, () => writeNew(copy, JSON.stringify(agreed)))
    yield* Effect.addFinalizer(() => Effect.andThen(sync, removeCopy(state, file.copy)))
    yield* Effect.forkScoped(Effect.schedule(sync, Schedule.spaced("500 millis")))
    return sync
  })

const removeCopy = (state: string, copy: string) =>
  Effect.ignore(Effect.try(() => fs.rmSync(join(state, copy.split("/")[0] ?? copy), { recursive: true, force: true })))

const SCOUT_LEAD_MS = 60_000

/**
 * Tasks that start together with an expired token would each refresh it, and the provider may revoke a login for that.
 * So the first goes ahead, and the others wait until it has had an answer.
 */
export const makeLoginLender = () => {
  const scouts = new Map<string, { readonly since: number; readonly answered: Effect.Latch }>()

  const takeTurn = (path: string) =>
    Effect.suspend(() => {
      const scout = scouts.get(path)
      if (scout && Date.now() - scout.since < SCOUT_LEAD_MS)
        return scout.answered.await.pipe(Effect.timeoutOption("20 seconds"), Effect.as(Effect.void))
      const answered = Effect.unsafeMakeLatch()
      scouts.set(path, { since: Date.now(), answered })
      return Effect.as(
        Effect.addFinalizer(() => answered.open),
        answered.open,
      )
    })

  /** Gives the effect to run once the model has answered. */
  return (login: Login | undefined, folders: { readonly root: string; readonly state: string }) =>
    Effect.gen(function* () {
      const refreshable = storedLogins(login, folders.root).filter(({ content }) => canRefresh(content))
      const releases = yield* Effect.forEach(refreshable, ({ path }) => takeTurn(path))
      const syncs = yield* Effect.forEach(storedLogins(login, folders.root), (file) => lend(file, folders.state))
      return Effect.all([...syncs, ...releases], { discard: true })
    })
}
