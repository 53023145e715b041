import { constants, copyFileSync, mkdirSync, readlinkSync, symlinkSync } from "node:fs"
import { dirname, join } from "node:path"
import { entriesOf, entryAt } from "./paths.ts"

/** Such as `serde-1.0.2`, `v0.3.1.zip` or `chromium-1187`, but not a registry's `127.0.0.1-9f`. */
const VERSIONED = /^(?!\d+\.\d+\.\d+\.\d+)(.*\d\.\d|.*-\d{3,6}$)/
/** Gradle writes into its versioned folders. */
const ALWAYS_COPIED = ".gradle"

/** Makes `path` in `root` a folder. It is false if a link or file is in the way, which is never written through. */
export const makeFolder = (root: string, path: string): boolean => {
  if (path === ".") return true
  if (!makeFolder(root, dirname(path))) return false
  const entry = entryAt(join(root, path))
  if (!entry) mkdirSync(join(root, path), { recursive: true })
  return entry?.isDirectory() ?? true
}

/**
 * Adds to `copy` what it lacks of `original`, cheaply. A package of a fixed version never changes, so it becomes a
 * link to the read-only original. The folders and index files around it are copied, so more packages can be added.
 */
export const mirror = (original: string, copy: string, linksPackages = true) => {
  for (const entry of entriesOf(original)) {
    const [from, to] = [join(original, entry.name), join(copy, entry.name)]
    const isPackage = linksPackages && VERSIONED.test(entry.name) && !entry.isSymbolicLink()
    if (entry.isDirectory() && !isPackage) {
      if (makeFolder(copy, entry.name)) mirror(from, to, linksPackages && entry.name !== ALWAYS_COPIED)
    } else if (entryAt(to)) continue
    else if (isPackage) symlinkSync(from, to)
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(from), to)
    else if (entry.isFile()) copyFileSync(from, to, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL)
  }
}
