import { rmSync } from "node:fs"
import { join } from "node:path"
import { Config, type Sha } from "@machinist/core"
import { Effect } from "effect"
import { attempt, DAY_MS, erase, namesIn, statOf } from "../disk.ts"
import { readRefs, writeRef } from "../store/refs.ts"
import type { Store } from "../store/store.ts"
import { makeIndex } from "./git-index.ts"
import { type RunId, slotsIn } from "./slot.ts"
import { flatten } from "./submodules.ts"
import { writeView } from "./view.ts"

const DOING = "keep the run's work"
export const KEPT_REFS = "refs/kept/"

/** The retention rule. It drops folders only: unpushed work stays under its ref. */
const MOST_FOLDERS = 5
export const LONGEST_IDLE_MS = 14 * DAY_MS

export const nameOf = ({ issue, sequence }: RunId) => `issue-${issue}-run-${sequence}`

export const runOf = (name: string): RunId | null => {
  const [, issue, sequence] = /^issue-(\d+)-run-(\d+)$/.exec(name) ?? []
  return issue === undefined ? null : { issue: Number(issue), sequence: Number(sequence) }
}

export const keptCommit = (store: Store, run: RunId) =>
  attempt(DOING, () => readRefs(store.folder, KEPT_REFS).get(KEPT_REFS + nameOf(run)))

export const keep = (store: Store, run: RunId, tree: Sha, parent: Sha) =>
  attempt(DOING, () => {
    const commit = store.objects.writeCommit(tree, [parent], `Work on issue ${run.issue}, run ${run.sequence}`)
    writeRef(store.folder, KEPT_REFS + nameOf(run), commit)
    return commit
  })

export const dropFolder = (store: Store, run: RunId) => attempt(DOING, () => erase(store.home.kept, nameOf(run)))

export const dropRef = Effect.fnUntraced(function* (store: Store, run: RunId) {
  const ref = KEPT_REFS + nameOf(run)
  yield* attempt(DOING, () => rmSync(join(store.folder, ref), { force: true }))
  // A `git gc` by hand packs refs.
  if (yield* keptCommit(store, run)) yield* store.git(["update-ref", "-d", ref], { doing: DOING })
})

/** The slots whose files may hold a run's unsaved work. */
export const slotsOf = (store: Store, { issue, sequence }: RunId) =>
  slotsIn(store.home.workshops).filter((slot) => {
    const assigned = slot.run.read()
    return assigned?.issue === issue && assigned.sequence === sequence
  })

export const release = Effect.fnUntraced(function* (store: Store, run: RunId) {
  yield* attempt(DOING, () => {
    for (const slot of slotsOf(store, run)) slot.run.remove()
  })
  yield* dropRef(store, run)
  if ((yield* Config).workspace.cleanup !== "never") yield* dropFolder(store, run)
})

/** A new checkout, and not the workshop itself: the pool stays warm, and a person finds no planted hook in it. */
export const keepFolder = Effect.fnUntraced(function* (store: Store, run: RunId, commit: Sha, work: Sha) {
  const files = join(store.home.kept, nameOf(run))
  const { tree } = yield* flatten(store, work)
  yield* dropFolder(store, run)
  yield* attempt(DOING, () => writeView(store, files, commit, tree))
  const checkOut = makeIndex(store, { files, index: join(files, ".git/index") }).checkOut(tree)
  yield* Effect.onError(checkOut, () => Effect.ignore(dropFolder(store, run)))
})

export const retireFolders = ({ home }: Store) =>
  attempt("remove old folders", async () => {
    const folders = namesIn(home.kept)
      .filter(runOf)
      .map((name) => ({ name, age: Date.now() - (statOf(join(home.kept, name))?.mtimeMs ?? 0) }))
      .sort((a, b) => a.age - b.age)
    for (const [place, { name, age }] of folders.entries())
      if (place >= MOST_FOLDERS || age > LONGEST_IDLE_MS) await erase(home.kept, name)
  })
