import { mkdirSync, mkdtempSync } from "node:fs"
import { join } from "node:path"
import { retryTransient } from "@machinist/core"
import { Effect } from "effect"
import { attempt, erase, namesIn, statOf, textOf } from "../disk.ts"
import type { Options } from "../run.ts"
import { layOut } from "../store/layout.ts"
import { pack, type Refs, readRefs } from "../store/refs.ts"
import type { Store } from "../store/store.ts"

/** Git reports progress all the time, so this much silence means a dead connection. */
export const NETWORK = { patienceSeconds: 180 }

const FETCH = ["fetch", "--progress", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"]
const DAY_MS = 86_400_000

interface Request extends Options {
  readonly doing: string
  readonly known: Refs
  readonly settings?: ReadonlyArray<string>
  readonly args: ReadonlyArray<string>
}

const makeScratch = async (store: Store, known: Refs) => {
  const parent = join(store.folder, "fetches")
  mkdirSync(parent, { recursive: true })
  for (const left of namesIn(parent))
    if (Date.now() - (statOf(join(parent, left))?.mtimeMs ?? Date.now()) > DAY_MS) await erase(parent, left)
  const scratch = mkdtempSync(`${parent}/`)
  layOut(scratch, store.hash, { "packed-refs": pack(known), shallow: textOf(join(store.folder, "shallow")) })
  return scratch
}

/**
 * One `git fetch`. Its objects go to the store, but its refs to a throwaway folder that starts with the `known` ones,
 * so any number of fetches can run at once without meeting on a lock. Gives the refs as they are afterwards.
 */
export const download = (store: Store, request: Request) =>
  Effect.acquireUseRelease(
    attempt(request.doing, () => makeScratch(store, request.known)),
    (scratch) =>
      store
        .git([...(request.settings ?? []).flatMap((setting) => ["-c", setting]), ...FETCH, ...request.args], {
          ...NETWORK,
          ...request,
          env: { ...request.env, GIT_DIR: scratch, GIT_OBJECT_DIRECTORY: join(store.folder, "objects") },
        })
        .pipe(Effect.andThen(attempt(request.doing, () => readRefs(scratch, "refs/")))),
    (scratch) => Effect.ignoreLogged(attempt(request.doing, () => erase(scratch))),
  ).pipe(retryTransient)

/** A refspec for a ref that may not exist. Only a pattern may match nothing, so it is the narrowest possible pattern. */
export const ifPresent = (ref: string) => {
  const pattern = ref.replace(/\D\d*$/, "*$&")
  return `+${pattern}:${pattern}`
}
