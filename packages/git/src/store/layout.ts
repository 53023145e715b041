import { appendFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs"
import { dirname, join } from "node:path"
import { namesIn, statOf, textOf, writeFiles, writeWhole } from "../disk.ts"

export type Hash = "sha1" | "sha256"

export const configFor = (hash: Hash, bare: boolean) =>
  `[core]\n\trepositoryformatversion = 1\n\tbare = ${bare}\n[extensions]\n\tobjectformat = ${hash}\n[lfs]\n\trepositoryformatversion = 0\n`

/** An empty git folder: what `git init` makes, without its process and its templates. */
export const layOut = (folder: string, hash: Hash, files: Readonly<Record<string, string | undefined>> = {}) => {
  for (const name of ["refs", "objects", "hooks"]) mkdirSync(join(folder, name), { recursive: true })
  writeFiles(folder, { HEAD: "ref: refs/heads/unborn\n", config: configFor(hash, true), ...files })
}

/** The object folder that holds what the remote has had, and that a sandbox may read. */
export const PUBLISHED = "published"
const ALTERNATES = "objects/info/alternates"

/** The files that decide what git runs and reads, as they must be. Undefined is a file that must not exist. */
export const fixedFiles = (hash: Hash, isStore: boolean): Readonly<Record<string, string | undefined>> => ({
  config: configFor(hash, true),
  "config.worktree": undefined,
  commondir: undefined,
  "info/attributes": undefined,
  "info/grafts": undefined,
  [ALTERNATES]: isStore ? `../${PUBLISHED}\n` : undefined,
  [`${PUBLISHED}/info/alternates`]: undefined,
})
type FixedFiles = ReturnType<typeof fixedFiles>

/** Other processes see a whole repository or none. */
export const createOnce = (folder: string, hash: Hash, fixed: FixedFiles) => {
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 })
  const draft = mkdtempSync(`${folder}.`)
  try {
    layOut(draft, hash, fixed)
    if (fixed[ALTERNATES]) mkdirSync(join(draft, PUBLISHED))
    renameSync(draft, folder)
  } catch (error) {
    rmSync(draft, { recursive: true, force: true })
    if (!existsSync(folder)) throw error
  }
}

const LFS_NOTES = /^\[lfs "[^"\n]*"\]\n(\t(access|locksverify) = \w+\n)*/gm
const LOG = "restored"

/** Undoes whatever could make git run or read something else, and notes it in the store for running tasks. */
export const restore = (folder: string, fixed: FixedFiles, store: string) => {
  for (const name of [...Object.keys(fixed), ...namesIn(join(folder, "hooks")).map((hook) => `hooks/${hook}`)]) {
    const [file, wanted] = [join(folder, name), fixed[name]]
    if (wanted === undefined ? statOf(file) === undefined : textOf(file)?.replace(LFS_NOTES, "") === wanted) continue
    appendFileSync(join(store, LOG), `${name}\0`)
    if (wanted === undefined) rmSync(file, { recursive: true, force: true })
    else writeWhole(file, wanted)
  }
}

/** The files that `restore` ever had to undo, oldest first. */
export const restored = (folder: string) => (textOf(join(folder, LOG)) ?? "").split("\0").slice(0, -1)
