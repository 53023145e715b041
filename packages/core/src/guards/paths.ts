import { gatesOf } from "../config/resolve.ts"
import type { Settings } from "../config/schema.ts"
import { CONFIG_FILE } from "../model/names.ts"

/** These decide what runs later with more rights than the agent has. */
const CONTROL_PATHS = [
  CONFIG_FILE,
  ".github/workflows",
  ".github/actions",
  ".gitea/workflows",
  ".forgejo/workflows",
  ".gitmodules",
  ".lfsconfig",
]

const TEST =
  /(?:^|\/)(?:tests?|__tests__|spec|e2e|testdata)\/|(?:^|\/)(?:test_[^/]*|tests?\.\w+|[^/]*[._-](?:test|spec)\.\w+|[^/]*Tests?\.(?:java|kt|cs|swift|php|scala))$/

const GATE_CONFIG =
  /(?:^|\/)(?:(?:GNU)?[Mm]akefile|[Jj]ustfile|Rakefile|Taskfile\.ya?ml|package\.json|pyproject\.toml|Cargo\.toml|build\.rs|conftest\.py|noxfile\.py|(?:pytest|tox)\.ini|setup\.cfg|\.npmrc|turbo\.json|\.mocharc\.\w+|(?:vitest|vite|jest|playwright|eslint)\.config\.\w+)$/

// Folded, because on macOS `.Machinist` is the same folder.
const folded = (path: string) =>
  path
    .normalize("NFC")
    .toLowerCase()
    .replace(/^\.\/|\/+$/g, "")

export const isWithin = (path: string, folder: string) => `${folded(path)}/`.startsWith(`${folded(folder)}/`)

export const isTest = (path: string) => TEST.test(path) && !path.endsWith(".md")

/** Whether a file helps decide what the gates run. */
export const steersGates = (path: string, settings: Settings) =>
  GATE_CONFIG.test(path) ||
  gatesOf(settings).some(({ command }) =>
    command.split(/[\s;&|()<>"'=]+/).some((word) => folded(word) === folded(path)),
  )

/** What an agent may not change: `denied` at all, `control` unless `limits.allowed_paths` says so. */
export const protectedPaths = ({ limits }: Settings, pluginFiles: ReadonlyArray<string>) => ({
  denied: [...new Set([".machinist", ...limits.denied_paths])],
  control: [...CONTROL_PATHS, ...pluginFiles].filter(
    (path) => !limits.allowed_paths.some((allowed) => isWithin(path, allowed)),
  ),
})
