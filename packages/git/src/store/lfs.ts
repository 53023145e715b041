import { existsSync } from "node:fs"
import { join } from "node:path"
import type { Sha } from "@machinist/core"
import type { Store } from "./store.ts"

const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})\n/
const LARGEST_POINTER = 1024

export const usesLfs = (store: Store) => existsSync(join(store.folder, "lfs/objects"))

/** The file that a blob stands for, if the blob is a Git LFS pointer and the file is here. */
export const largeFileOf = async (store: Store, blob: Sha) => {
  if (!usesLfs(store) || (await store.objects.sizeOf(blob)) > LARGEST_POINTER) return null
  const oid = POINTER.exec((await store.objects.read(blob)).content.toString())?.[1]
  if (oid === undefined) return null
  const file = join(store.folder, "lfs/objects", oid.slice(0, 2), oid.slice(2, 4), oid)
  return existsSync(file) ? { oid, file } : null
}
