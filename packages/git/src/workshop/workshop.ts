import { existsSync } from "node:fs"
import { join } from "node:path"
import { Config, type GitError, type Sha, type Workshop } from "@machinist/core"
import { Effect, Exit } from "effect"
import { attempt, fromRaw } from "../disk.ts"
import { writeRef } from "../store/refs.ts"
import type { Store } from "../store/store.ts"
import { tidy } from "../store/upkeep.ts"
import { makeFiles } from "./files.ts"
import { keepFolder, keptCommit, retireFolders } from "./kept.ts"
import { retireIdleSlots, salvage, takeSlot } from "./pool.ts"
import type { RunId, Slot } from "./slot.ts"
import { watchStore, watchView } from "./tampering.ts"
import { watchUserRepository } from "./user-repository.ts"

const DOING = "prepare the workshop"
/** Longer than a tick of the kernel's clock, so that any later write moves a ctime. */
const CLOCK_TICK = "15 millis"

/** Leaves the commit's files, a reusable setup's untouched files and the copies, and nothing else. */
const prepare = Effect.fnUntraced(function* (store: Store, slot: Slot, commit: Sha) {
  const files = yield* makeFiles(store, slot, commit)
  const { untracked } = files
  const clean = Effect.flatMap(files.writeTracked, (strays) =>
    attempt(DOING, () => untracked.sweep(strays, ({ reusable }) => reusable)),
  )
  const wipe = Effect.andThen(attempt(DOING, untracked.forget), attempt(DOING, slot.empty))
  const warm = yield* attempt(DOING, () => slot.usedAt() > 0)
  // An agent can leave files in a state that git can't move on from.
  yield* (warm ? Effect.orElse(clean, () => Effect.andThen(wipe, clean)) : clean).pipe(
    Effect.tapError(() => Effect.ignore(wipe)),
  )
  files.offences.clear()
  yield* attempt(DOING, () => {
    untracked.bringCopies()
    writeRef(store.folder, `refs/workshops/${slot.number}`, commit)
  })
  yield* files.renewView
  return files
})

export const openWorkshop = Effect.fnUntraced(function* (store: Store, commit: Sha) {
  const { workspace, sandbox } = yield* Config
  for (const name of workspace.copy)
    if (!existsSync(join(store.project.root, name)))
      yield* Effect.logWarning(`workspace.copy names ${name}, which is not in your checkout.`)

  const slot = yield* takeSlot(store)
  const [files, userChanges] = yield* Effect.all(
    [
      prepare(store, slot, commit),
      sandbox.mode === "off" ? watchUserRepository(store) : Effect.succeed(Effect.succeed<ReadonlyArray<string>>([])),
    ],
    { concurrency: "unbounded" },
  )
  const { untracked, offences } = files
  const storeChanges = yield* attempt(DOING, () => watchStore(store))
  let viewChanges = yield* attempt(DOING, () => watchView(slot.files))
  let run: RunId | undefined
  let tampered = false
  let snapshotFailed = false
  /** The tree that `snapshotTracked` has just read from the files, which therefore needn't be written. */
  let onDisk: Sha | undefined

  const turn = yield* Effect.makeSemaphore(1)
  const step = <A, E, R>(effect: Effect.Effect<A, E, R>) =>
    turn.withPermits(1)(
      Effect.suspend(() => {
        onDisk = undefined
        return effect
      }),
    )

  const noteViewChanges = attempt(DOING, () => {
    for (const sentence of viewChanges()) offences.add(sentence)
  })
  const renewView = Effect.gen(function* () {
    yield* files.renewView
    viewChanges = yield* attempt(DOING, () => watchView(slot.files))
  })
  const withStrays = <A>(use: (strays: ReadonlyArray<string>) => A | Promise<A>) =>
    Effect.flatMap(files.strays, (strays) => attempt(DOING, () => use(strays)))
  const bringCopies = attempt(DOING, untracked.bringCopies)

  const checkout = Effect.fnUntraced(function* (to: Sha, tree: Sha | undefined, written: boolean) {
    yield* noteViewChanges
    yield* files.aimAt(to, tree)
    const strays = yield* written ? files.strays : files.writeTracked
    yield* attempt(DOING, () => untracked.dropJunk(strays))
    yield* bringCopies
    yield* renewView
  })

  const provision = Effect.fnUntraced(function* <E, R>(setup: {
    readonly key: string
    readonly reusable: boolean
    readonly install: Effect.Effect<void, E, R>
  }) {
    const ready = yield* withStrays((strays) => untracked.sweep(strays, ({ key }) => key === setup.key))
    yield* bringCopies
    if (ready) return
    if (setup.key === "") return yield* setup.install

    yield* noteViewChanges
    yield* Effect.onError(setup.install, () => Effect.ignore(withStrays(untracked.eraseAll)))
    // What setup did to tracked files or to git (husky sets a hooks path) is undone, and isn't the agent's doing.
    const strays = yield* files.writeTracked
    yield* renewView
    yield* attempt(DOING, () => untracked.record(strays, setup.key, setup.reusable && files.isPristine()))
    yield* Effect.sleep(CLOCK_TICK)
  })

  const tampering = Effect.gen(function* () {
    const [nested, user] = yield* Effect.all([files.nestedRepositories, userChanges], { concurrency: "unbounded" })
    yield* store.intact
    yield* noteViewChanges
    const inStore = yield* attempt(DOING, storeChanges)
    const repositories = nested.map((path) => `A nested git repository was made in ${fromRaw(path)}.`)
    const sentences = [...new Set([...offences, ...repositories, ...inStore, ...user])]
    tampered ||= sentences.length > 0
    return sentences
  })

  const snapshot = (withNew: boolean) =>
    Effect.onExit(files.snapshot(withNew), (exit) =>
      Effect.sync(() => {
        snapshotFailed = Exit.isFailure(exit)
        if (!withNew && Exit.isSuccess(exit)) onDisk = exit.value
      }),
    )

  /** If this fails, the slot still names the run, and its next holder tries again. */
  const putAway = Effect.fnUntraced(function* (failed: boolean) {
    const unsaved = yield* attempt(DOING, slot.run.read)
    if (failed && unsaved && (snapshotFailed || !(yield* keptCommit(store, unsaved))))
      yield* salvage(store, slot, unsaved)
    yield* attempt(DOING, slot.run.remove)
    if (!untracked.isReusable()) yield* attempt(DOING, untracked.forget)
    if (tampered) yield* attempt(DOING, slot.empty)
    if (run !== undefined && workspace.cleanup !== "always") {
      const work = (yield* keptCommit(store, run)) ?? (workspace.cleanup === "never" ? yield* files.tree : undefined)
      if (work && (failed || workspace.cleanup === "never")) yield* keepFolder(store, run, files.commit(), work)
    }
    yield* Effect.all([retireFolders(store), retireIdleSlots(store), tidy(store)])
  })
  yield* Effect.addFinalizer((exit) =>
    Effect.catchAll(putAway(Exit.isFailure(exit)), ({ message }: GitError) => Effect.logWarning(message)),
  )

  return {
    path: slot.files,
    gitFolders: [join(slot.files, ".git"), join(store.folder, "objects")],
    checkout: (to, tree) => Effect.suspend(() => step(checkout(to, tree, tree !== undefined && tree === onDisk))),
    snapshot: step(snapshot(true)),
    snapshotTracked: step(snapshot(false)),
    tampering: turn.withPermits(1)(tampering),
    provision: (setup) => step(provision(setup)),
    assign: ({ issue, sequence }) =>
      attempt(DOING, () => {
        run = { issue, sequence }
        slot.run.write({ version: 1, issue, sequence, commit: files.commit() })
      }),
  } satisfies Workshop
})
