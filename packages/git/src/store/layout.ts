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

/** Other processes see a whole repository or none. */
export const createOnce = (folder: string, hash: Hash) => {
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 })
  const draft = mkdtempSync(`${folder}.`)
  try {
    layOut(draft, hash)
    renameSync(draft, folder)
  } catch (error) {
    rmSync(draft, { recursive: true, force: true })
    if (!existsSync(folder)) throw error
  }
}

const NEVER_THERE = ["commondir", "config.worktree", "info/attributes", "info/grafts", "objects/info/alternates"]
const LFS_NOTES = /^\[lfs "[^"\n]*"\]\n(\t(access|locksverify) = \w+\n)*/gm
const LOG = "restored"

/** Undoes whatever could make git run or read something else, and notes it in the store for running tasks. */
export const restore = (folder: string, hash: Hash, store: string) => {
  const note = (what: string) => appendFileSync(join(store, LOG), `${what}\0`)
  if (textOf(join(folder, "config"))?.replace(LFS_NOTES, "") !== configFor(hash, true)) {
    note("config")
    writeWhole(join(folder, "config"), configFor(hash, true))
  }
  for (const name of [...NEVER_THERE, ...namesIn(join(folder, "hooks")).map((hook) => `hooks/${hook}`)]) {
    if (statOf(join(folder, name)) === undefined) continue
    note(name)
    rmSync(join(folder, name), { recursive: true, force: true })
  }
}

/** The files that `restore` ever had to undo, oldest first. */
export const restored = (folder: string) => (textOf(join(folder, LOG)) ?? "").split("\0").slice(0, -1)
