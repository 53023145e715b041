import { randomUUID } from "node:crypto"
import { linkSync, mkdirSync, rmSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import { ForgeError } from "@machinist/core"
import { Effect, Predicate } from "effect"

/** Does a little work on the forge's own files. They are small, and thousands are read fastest without a thread pool. */
export const onDisk = <A>(folder: string, work: () => A) =>
  Effect.try({
    try: work,
    catch: (error) =>
      new ForgeError({
        reason: "unavailable",
        message: `Could not use ${folder}: ${error instanceof Error ? error.message : error}.`,
        next: "Check the free space and the permissions there.",
      }),
  })

/** Creates a file whole or not at all. False if it exists: of two processes, exactly one gets the name. */
export const createFile = (path: string, content: string) => {
  const draft = `${path}.${randomUUID()}.tmp`
  mkdirSync(dirname(path), { recursive: true })
  try {
    writeFileSync(draft, content)
    linkSync(draft, path)
    return true
  } catch (error) {
    if (Predicate.hasProperty(error, "code") && error.code === "EEXIST") return false
    throw error
  } finally {
    rmSync(draft, { force: true })
  }
}
