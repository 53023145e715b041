import { readFileSync, rmSync, statSync } from "node:fs"
import { dirname } from "node:path"
import { StorageError } from "@machinist/core"
import { Effect, Schedule, Schema } from "effect"
import { ifPresent, makeFolder, onDisk, replaceFile, winFolder } from "./files.ts"

/** An update takes a millisecond, so a lock this old belongs to a process that was killed. */
const ABANDONED_MS = 10_000

const tryLock = (lock: string) => {
  makeFolder(dirname(lock))
  const held = statSync(lock, { throwIfNoEntry: false })
  if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_MS) rmSync(lock, { recursive: true, force: true })
  return winFolder(lock)
}

/** A small JSON file that several processes may update at once without losing a change. */
export const jsonStore = <A, I>(file: string, schema: Schema.Schema<A, I>, empty: A) => {
  const json = Schema.parseJson(schema, { space: 2 })
  const lock = `${file}.updating`
  const unreadable = () =>
    new StorageError({
      message: `${file} is damaged, or a newer machinist wrote it.`,
      next: "Upgrade machinist, repair the file, or delete it to start afresh.",
    })

  const read = onDisk("read", file, () => ifPresent<string | null>(() => readFileSync(file, "utf8"), null)).pipe(
    Effect.flatMap((text) =>
      text === null ? Effect.succeed(empty) : Effect.mapError(Schema.decode(json)(text), unreadable),
    ),
  )

  const write = (value: A) => onDisk("write", file, () => replaceFile(file, `${Schema.encodeSync(json)(value)}\n`))

  const update = (change: (value: A) => A) =>
    Effect.acquireUseRelease(
      Effect.repeat(
        onDisk("write", file, () => tryLock(lock)),
        { until: (won) => won, schedule: Schedule.spaced("10 millis") },
      ),
      () => read.pipe(Effect.map(change), Effect.tap(write)),
      () => Effect.sync(() => rmSync(lock, { recursive: true, force: true })),
    )

  return { read, update }
}
