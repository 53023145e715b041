import { mkdirSync } from "node:fs"
import { StorageError } from "@machinist/core"
import { Effect } from "effect"

/** Does `work` on machinist's own files. The calls are small, and a trip through the thread pool costs more. */
export const onDisk = <A>(path: string, work: () => A) =>
  Effect.try({
    try: work,
    catch: (cause) =>
      new StorageError({
        message: `Could not write ${path}: ${cause instanceof Error ? cause.message : cause}`,
        next: "Free some disk space or fix the folder's permissions, then try again.",
      }),
  })

export const privateFolder = (path: string) =>
  onDisk(path, () => mkdirSync(path, { recursive: true, mode: 0o700 })).pipe(Effect.as(path))
