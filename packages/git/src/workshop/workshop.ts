import { existsSync } from "node:fs"
import { join } from "node:path"
import { Config, type GitError, type Sha, type Workshop } from "@machinist/core"
import { Effect, Exit } from "effect"
import { attempt, fromRaw } from "../disk.ts"
import { writeRef } from "../store/refs.ts"
import type { Store } from "../store/store.ts"
import { tidy } from "../store/upkeep.ts"
import { type Files, makeFiles } from "./files.ts"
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
  const clean = Effect.fnUntraced(
    function* (files: Files) {
      const strays = yield* files.writeTracked
      yield* attempt(DOING, async () => {
        await files.untracked.sweep(strays, ({ reusable }) => reusable)
        files.untracked.bringCopies()
        writeRef(store.folder, `refs/workshops/${slot.number}`, commit)
      })
      yield* files.renewView
      return files
    },
    Effect.tapError(() => Effect.ignore(attempt(DOING, slot.empty))),
  )
  const load = makeFiles(store, slot, commit)
  const warm = yield* attempt(DOING, () => existsSync(slot.files))
  // An agent can leave files in a state that git can't move on from.
  return yield* Effect.catchIf(
    clean(yield* load),
    () => warm,
    () => Effect.flatMap(load, clean),
  )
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
  /** Until the first step, the files are as `prepare` has just verified them. */
  let unused = true

  const turn = yield* Effect.makeSemaphore(1)
  const markUsed = Effect.sync(() => {
    unused = false
  })
  const alone = <A, E, R>(step: Effect.Effect<A, E, R>) => turn.withPermits(1)(Effect.ensuring(step, markUsed))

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

  const noteRun = attempt(DOING, () => run && slot.run.write({ version: 1, ...run, commit: files.commit() }))

  const checkout = Effect.fnUntraced(function* (to: Sha, tree?: Sha) {
    yield* noteViewChanges
    yield* files.aimAt(to, tree)
    const strays = yield* files.writeTracked
    yield* attempt(DOING, () => untracked.dropJunk(strays))
    yield* Effect.all([bringCopies, renewView, noteRun])
  })

  const restore = Effect.fnUntraced(function* (tree: Sha) {
    yield* noteViewChanges
    yield* files.aimAt(files.commit(), tree)
    yield* Effect.andThen(files.writeTracked, renewView)
  })

  const provision = Effect.fnUntraced(function* <E, R>(setup: {
    readonly key: string
    readonly reusable: boolean
    readonly install: Effect.Effect<void, E, R>
  }) {
    if (unused && untracked.reusableKey() === setup.key) return
    const ready = yield* withStrays((strays) => untracked.sweep(strays, ({ key }) => key === setup.key))
    yield* bringCopies
    if (ready) return
    if (setup.key === "") return yield* setup.install

    yield* noteViewChanges
    const undo = Effect.all([files.writeTracked, withStrays(untracked.eraseAll), bringCopies, renewView])
    yield* Effect.onError(setup.install, () => Effect.ignore(undo))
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
      }),
    )

  /** If this fails, the slot still names the run, and its next holder tries again. */
  const putAway = Effect.fnUntraced(function* (failed: boolean) {
    const unsaved = yield* attempt(DOING, slot.run.read)
    if (failed && unsaved && (snapshotFailed || !(yield* keptCommit(store, unsaved))))
      yield* salvage(store, files, unsaved)
    yield* attempt(DOING, slot.run.remove)
    if (untracked.reusableKey() === undefined) yield* attempt(DOING, untracked.forget)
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
    gitFolders: [join(slot.files, ".git"), store.published],
    checkout: (to, tree) => alone(checkout(to, tree)),
    restore: (tree) => alone(restore(tree)),
    snapshot: alone(snapshot(true)),
    snapshotTracked: alone(snapshot(false)),
    tampering: alone(tampering),
    provision: (setup) => alone(provision(setup)),
    assign: ({ issue, sequence }) =>
      Effect.suspend(() => {
        run = { issue, sequence }
        return Effect.asVoid(noteRun)
      }),
  } satisfies Workshop
})
