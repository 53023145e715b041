import { execFile } from "node:child_process"
import { mkdirSync } from "node:fs"
import { promisify } from "node:util"
import { StorageError } from "@machinist/core"
import { Effect } from "effect"
import { entryAt } from "./paths.ts"

const storageError = (path: string) => (cause: unknown) =>
  new StorageError({
    message: `Could not write ${path}: ${cause instanceof Error ? cause.message : cause}`,
    next: "Free some disk space or fix the folder's permissions, then try again.",
  })

/** Does `work` on machinist's own files. The calls are small, and a trip through the thread pool costs more. */
export const onDisk = <A>(path: string, work: () => A) => Effect.try({ try: work, catch: storageError(path) })

export const privateFolder = (path: string) =>
  onDisk(path, () => mkdirSync(path, { recursive: true, mode: 0o700 })).pipe(Effect.as(path))

/** A shell line that removes the folder `$1`. Go makes its module folders read-only. */
export const REMOVE_FOLDER = `rm -rf "$1" 2>/dev/null || { chmod -R u+rwx "$1"; rm -rf "$1"; }`

export const removeFolder = (path: string) =>
  Effect.tryPromise({
    try: async () => entryAt(path) && promisify(execFile)("/bin/sh", ["-c", REMOVE_FOLDER, "sh", path]),
    catch: storageError(path),
  })
