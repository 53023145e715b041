import { execFile } from "node:child_process"
import { renameSync, symlinkSync, writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { dirname, join, relative } from "node:path"
import { promisify } from "node:util"
import { Effect } from "effect"
import { makeFolder, onDisk, removeFolder } from "../storage/files.ts"
import type { Variables } from "./environment.ts"
import { makeFolderWithin, mirror } from "./mirror.ts"
import type { PackageSettings } from "./package-settings.ts"
import { entryAt, isWithin } from "./paths.ts"
import type { Confined } from "./sandbox.ts"
import { type findToolchains, PYENV_HOOKS } from "./toolchains.ts"

/** The link in a HOME to the caches that only speed up installing. Nothing needs them afterwards. */
const DOWNLOADS = ".downloads"

type Files = Readonly<Record<string, string | undefined>>

/** Replaces in one step, since setups share a HOME. */
const replace = (root: string, place: string, make: (path: string) => void) => {
  if (!makeFolderWithin(root, dirname(place))) return
  const draft = join(root, `${place}.${process.pid}`)
  make(draft)
  renameSync(draft, join(root, place))
}

const writeAll = (root: string, files: Files) => {
  for (const [place, text] of Object.entries(files))
    if (text) replace(root, place, (path) => writeFileSync(path, text, { flag: "wx", mode: 0o600 }))
}

/** Points package managers at a HOME, even if a harness sets the HOME variable to its own state. */
const homeVariables = (home: string, settings: string): Variables => ({
  HOME: home,
  XDG_CONFIG_HOME: join(settings, ".config"),
  npm_config_userconfig: join(settings, ".npmrc"),
  PIP_CONFIG_FILE: join(settings, ".config/pip/pip.conf"),
  GOENV: join(settings, ".config/go/env"),
  CARGO_HOME: join(home, ".cargo"),
  PYTHONUSERBASE: join(home, ".local"),
  PYENV_HOOK_PATH: join(home, PYENV_HOOKS),
  GOPATH: join(home, "go"),
  COREPACK_HOME: join(home, ".cache/node/corepack"),
  UV_PYTHON_INSTALL_DIR: join(home, ".local/share/uv/python"),
  npm_config_cache: join(home, DOWNLOADS, "npm"),
  PIP_CACHE_DIR: join(home, DOWNLOADS, "pip"),
  UV_CACHE_DIR: join(home, DOWNLOADS, "uv"),
  BUN_INSTALL_CACHE_DIR: join(home, DOWNLOADS, "bun"),
  GOCACHE: join(home, DOWNLOADS, "go-build"),
  // A hard link would let a workshop change the shared cache.
  UV_LINK_MODE: "copy",
})

/** pnpm would otherwise keep its store in the workshop, the only folder that it can link from. */
const pnpmSettings = (home: string) =>
  [
    `store-dir=${join(home, DOWNLOADS, "pnpm")}`,
    `cache-dir=${join(home, DOWNLOADS, "pnpm-metadata")}`,
    "package-import-method=clone-or-copy",
  ].join("\n")

interface Furnishing {
  /** The clone's cache folder. */
  readonly cache: string
  readonly scratch: string
  /** What the process will call its HOME, where the platform can give it one name for all runs. */
  readonly alias: string | null
  readonly toolchains: ReturnType<typeof findToolchains>
  readonly packages: PackageSettings
  /** Paths that the process was granted. Those in the user's HOME appear at the same place in its own. */
  readonly granted: ReadonlyArray<string>
}

/**
 * Prepares a HOME. A trusted setup gets the one that the clone's tasks share. Any other setup gets one that is kept for
 * its task. Agent and gates get a mirror of both that is thrown away, so they find what setup installed there.
 */
export const furnishHome = (
  { purpose, issue }: Pick<Confined<never>, "purpose" | "issue">,
  { cache, scratch, alias, toolchains, packages, granted }: Furnishing,
) =>
  Effect.gen(function* () {
    const trusted = purpose === "trusted setup"
    const shared = join(cache, "home")
    const sharedDownloads = join(cache, "downloads")
    const ofTask = join(cache, `home-${issue ?? "none"}`)
    const folder = trusted ? shared : purpose === "setup" ? ofTask : join(scratch, "home")
    const downloads = trusted ? sharedDownloads : join(scratch, "downloads")
    const name = alias ?? folder
    const settings = trusted ? join(scratch, "settings") : name
    const write = [folder, downloads, ...(trusted ? [settings] : [])]

    if (trusted || purpose === "setup") yield* removeFolder(ofTask)
    // It has no credentials to fetch private packages again. If the copy fails, it downloads what is missing.
    if (purpose === "setup" && entryAt(sharedDownloads))
      yield* Effect.ignore(
        Effect.tryPromise((signal) => promisify(execFile)("cp", ["-RPp", sharedDownloads, downloads], { signal })),
      )

    yield* onDisk("write", folder, () => {
      for (const made of write) makeFolder(made)
      const pnpm = { ".config/pnpm/rc": pnpmSettings(name) }
      writeAll(folder, { ...toolchains.files, ...packages.anonymous.files, ...pnpm })
      if (trusted) writeAll(settings, { ...toolchains.files, ...packages.withCredentials.files, ...pnpm })
      replace(folder, DOWNLOADS, (path) => symlinkSync(downloads, path))
      for (const path of granted.filter((path) => isWithin(path, homedir()) && entryAt(path))) {
        const place = relative(homedir(), path)
        if (!entryAt(join(folder, place)) && makeFolderWithin(folder, dirname(place)))
          symlinkSync(path, join(folder, place))
      }
      if (!trusted) for (const layer of [ofTask, shared]) if (layer !== folder) mirror(layer, folder)
      for (const [place, original] of toolchains.extendable)
        if (entryAt(original) && makeFolderWithin(folder, place)) mirror(original, join(folder, place))
    })

    return {
      folder,
      variables: homeVariables(name, settings),
      /** Where `pip install`, `cargo install` and `go install` put programs. */
      bins: [".local/bin", ".cargo/bin", "go/bin"].map((bin) => join(name, bin)),
      read: [shared, ofTask],
      write,
    }
  })
