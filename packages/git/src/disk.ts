import { randomUUID } from "node:crypto"
import * as fs from "node:fs"
import { dirname, join } from "node:path"
import { Effect, Option, Schema } from "effect"
import { thrown } from "./failure.ts"

/** A path with one character for each byte, so that names which aren't UTF-8 survive. */
export type RawPath = string

export const DAY_MS = 86_400_000

export const toRaw = (text: string): RawPath => Buffer.from(text).toString("latin1")
export const fromRaw = (path: RawPath) => Buffer.from(path, "latin1").toString()
export const within = (folder: string, path: RawPath) => Buffer.from(`${toRaw(folder)}/${path}`, "latin1")
export const child = (folder: RawPath, name: RawPath): RawPath => (folder === "" ? name : `${folder}/${name}`)
export const parentsOf = (path: string) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))
export const isUnder = (folder: string, path: string) => path === folder || path.startsWith(`${folder}/`)

/** Work on files is never left half done by an interruption. */
export const attempt = <A>(doing: string, work: () => A | Promise<A>) =>
  Effect.uninterruptible(Effect.tryPromise({ try: async () => work(), catch: thrown(doing) }))

export const unlessMissing = <A>(read: () => A) => {
  try {
    return read()
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EISDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined
    throw error
  }
}

export const statOf = (path: fs.PathLike) => unlessMissing(() => fs.lstatSync(path, { throwIfNoEntry: false }))
export const textOf = (path: fs.PathLike) => unlessMissing(() => fs.readFileSync(path, "utf8"))
export const targetOf = (path: string) => unlessMissing(() => fs.readlinkSync(path))
export const namesIn = (folder: fs.PathLike): Array<RawPath> =>
  unlessMissing(() => fs.readdirSync(folder, "latin1")) ?? []

/** A path and all that is below it, parents first. It follows no symlink. */
export function* walk(folder: string, path: RawPath): Generator<readonly [RawPath, fs.Stats]> {
  const stats = statOf(within(folder, path))
  if (stats === undefined) return
  yield [path, stats]
  if (stats.isDirectory()) for (const name of namesIn(within(folder, path))) yield* walk(folder, child(path, name))
}

/** Changes with every write, whatever the writer does to the file's times. */
export const signature = (stats: fs.Stats | undefined) => `${stats?.ino}:${stats?.size}:${stats?.ctimeMs}`

/** Readers in other processes see the old content or the new. Git overlooks files that end in `.lock`. */
export const writeWhole = (file: string, content: string | Buffer, mode?: number) => {
  const draft = `${file}.${randomUUID()}.lock`
  fs.mkdirSync(dirname(file), { recursive: true })
  try {
    fs.writeFileSync(draft, content, { mode })
    fs.renameSync(draft, file)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

/** A small JSON file of machinist's own. One that is missing, torn or of another version reads as undefined. */
export const jsonFile = <A, I>(file: string, schema: Schema.Schema<A, I>) => ({
  read: () => Option.getOrUndefined(Schema.decodeUnknownOption(Schema.parseJson(schema))(textOf(file))),
  write: (value: I) => writeWhole(file, JSON.stringify(value)),
  remove: () => fs.rmSync(file, { force: true }),
})

/** Also removes read-only folders, such as Go's module cache. */
export const erase = async (folder: string, path: RawPath = "") => {
  const target = path === "" ? folder : within(folder, path)
  const remove = () => fs.promises.rm(target, { recursive: true, force: true })
  await remove().catch(() => {
    for (const [entry, stats] of walk(folder, path)) if (stats.isDirectory()) fs.chmodSync(within(folder, entry), 0o700)
    return remove()
  })
}

export const bytesIn = (folder: string) => {
  let bytes = 0
  for (const [, stats] of walk(folder, "")) bytes += stats.blocks * 512
  return bytes
}

export const writeFiles = (folder: string, files: Readonly<Record<string, string | undefined>>) => {
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) continue
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true })
    fs.writeFileSync(join(folder, name), content)
  }
}
