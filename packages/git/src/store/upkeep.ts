import { join } from "node:path"
import { Effect } from "effect"
import { attempt, namesIn } from "../disk.ts"
import { tryLock } from "../lock.ts"
import type { Store } from "./store.ts"

/** Git's own estimate for `gc --auto`, made without starting it: 6,700 loose objects, or 50 packs. */
const isUntidy = (objects: string) =>
  namesIn(join(objects, "17")).length > 27 ||
  namesIn(join(objects, "pack")).filter((name) => name.endsWith(".pack")).length > 50

/** Packs the repository, and drops objects that no ref has needed for two weeks. */
export const tidy = Effect.fnUntraced(function* (store: Store) {
  const untidy = yield* attempt("tidy up", () => isUntidy(join(store.folder, "objects")))
  if (untidy && (yield* tryLock(join(store.folder, "tidy-lock"))))
    yield* store.git(["-c", "gc.packRefs=false", "-c", "gc.writeCommitGraph=false", "gc", "--quiet", "--cruft"])
}, Effect.scoped)
