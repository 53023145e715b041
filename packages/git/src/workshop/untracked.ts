import * as fs from "node:fs"
import { join, normalize } from "node:path"
import { erase, parentsOf, type RawPath, signature, statOf, toRaw, walk, within } from "../disk.ts"
import type { Slot } from "./slot.ts"

const FOLDER = "folder"
/** A folder's times move whenever a tool writes a cache into it, so only its entries count. */
const mark = (stats: fs.Stats) => (stats.isDirectory() ? FOLDER : signature(stats))

const readSetup = (slot: Slot) => {
  const stored = slot.setup.read()
  const fields = stored?.files.split("\0") ?? []
  const files = new Map<RawPath, string>()
  for (let at = 1; at < fields.length; at += 2) files.set(fields[at - 1] ?? "", fields[at] ?? "")
  return stored && { key: stored.key, reusable: stored.reusable, files }
}

/** The files that `workspace.copy` names. Symlinks are followed, since the agent can't see their targets. */
const listCopies = (root: string, names: ReadonlyArray<string>) =>
  names
    .map((name) => normalize(name).replace(/\/$/, ""))
    .filter((name) => fs.existsSync(join(root, name)))
    .flatMap((name) => [...walk(root, toRaw(fs.statSync(join(root, name)).isDirectory() ? `${name}/.` : name))])
    .map(([path]) => normalize(path))
    .filter((path) => !path.split("/").includes(".git"))
    .filter((path) => fs.statSync(within(root, path), { throwIfNoEntry: false })?.isFile())

/** The untracked files that belong in a workshop: those that setup made, and those of `workspace.copy`. */
export const makeUntracked = (slot: Slot, root: string, copy: ReadonlyArray<string>) => {
  const copies = new Set(listCopies(root, copy))
  let setup = readSetup(slot)

  const forget = () => {
    setup = undefined
    slot.setup.remove()
  }

  const eraseAll = async (strays: ReadonlyArray<RawPath>) => {
    forget()
    for (const stray of strays) await erase(slot.files, stray)
  }

  const isUntouchedOnceSwept = async (strays: ReadonlyArray<RawPath>, files: ReadonlyMap<RawPath, string>) => {
    let missing = [...files.values()].filter((recorded) => recorded !== FOLDER).length
    for (const stray of strays)
      for (const [path, stats] of walk(slot.files, stray)) {
        if (!files.has(path)) await erase(slot.files, path)
        else if (files.get(path) !== mark(stats)) return false
        else if (!stats.isDirectory()) missing -= 1
      }
    return missing === 0
  }

  return {
    belongs: (path: RawPath) => copies.has(path) || setup?.files.has(path) === true,
    reusableKey: () => (setup?.reusable ? setup.key : undefined),
    forget,
    eraseAll,

    /** Deletes the strays that aren't setup's, without looking inside those that are. */
    dropJunk: async (strays: ReadonlyArray<RawPath>) => {
      for (const stray of strays) if (!setup?.files.has(stray)) await erase(slot.files, stray)
    },

    /** Deletes all that setup didn't make, and setup's files too unless wanted and untouched. Says if they stayed. */
    sweep: async (strays: ReadonlyArray<RawPath>, wanted: (setup: { key: string; reusable: boolean }) => boolean) => {
      const stays = setup !== undefined && wanted(setup) && (await isUntouchedOnceSwept(strays, setup.files))
      if (!stays) await eraseAll(strays)
      return stays
    },

    /** Takes the strays for the work of a setup. */
    record: (strays: ReadonlyArray<RawPath>, key: string, reusable: boolean) => {
      const entries = strays
        .flatMap((stray) => [...walk(slot.files, stray)])
        .flatMap(([path, stats]) => (copies.has(path) ? [] : [[path, mark(stats)] as const]))
      setup = { key, reusable, files: new Map(entries) }
      slot.setup.write({ version: 1, key, reusable, files: entries.flat().join("\0") })
    },

    /** Never over a tracked file, and never through a symlink. */
    bringCopies: () => {
      for (const path of copies) {
        const blocked = parentsOf(path).some((parent) => statOf(within(slot.files, parent))?.isDirectory() === false)
        if (blocked || statOf(within(slot.files, path))) continue
        fs.mkdirSync(within(slot.files, parentsOf(path).at(-1) ?? ""), { recursive: true })
        fs.copyFileSync(within(root, path), within(slot.files, path))
      }
    },
  }
}
