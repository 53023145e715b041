import type { Settings } from "../config/schema.ts"
import type { Change } from "../services/git.ts"
import { oneLine, plural, someOf } from "../text/plain.ts"
import { isTest, isWithin, protectedPaths } from "./paths.ts"

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1)

/** A test that comes back elsewhere, with its name or its content, was moved. One that is emptied was deleted. */
const deletedTests = (changes: ReadonlyArray<Change>) => {
  const tests = changes.filter(({ path }) => isTest(path))
  const added = tests.filter(({ status, bytes }) => status === "added" && bytes > 0)
  const arrivals = new Set(added.flatMap(({ path, object }) => [nameOf(path), object]))
  return tests.filter(({ status, path, object, bytes }) =>
    status === "deleted" ? !arrivals.has(nameOf(path)) && !arrivals.has(object) : status === "modified" && bytes === 0,
  )
}

export const listed = (problem: string, paths: ReadonlyArray<string>, setting?: string) =>
  paths.length === 0 ? [] : [`${problem}: ${someOf(paths.map(oneLine))}.${setting ? ` (${setting})` : ""}`]

/** One sentence for each rule that a list of changes breaks. */
export const violationsIn = (
  changes: ReadonlyArray<Change>,
  settings: Settings,
  pluginFiles: ReadonlyArray<string>,
) => {
  const { limits } = settings
  const { denied, control } = protectedPaths(settings, pluginFiles)
  const paths = (test: (change: Change) => boolean) => changes.filter(test).map(({ path }) => path)
  const under = (folders: ReadonlyArray<string>, path: string) => folders.some((folder) => isWithin(path, folder))
  const bytes = changes.reduce((sum, change) => sum + change.bytes, 0)
  return [
    ...listed(
      "A denied path changed",
      paths(({ path }) => under(denied, path)),
    ),
    ...listed(
      "A workflow, config or plugin file changed",
      paths(({ path }) => under(control, path) && !under(limits.allowed_paths, path)),
      "limits.allowed_paths",
    ),
    ...listed(
      "A nested repository or submodule changed",
      paths(({ kind }) => kind === "submodule"),
    ),
    ...listed(
      "A binary file changed",
      paths(({ binary, status }) => binary && status !== "deleted" && !limits.allow_binary),
      "limits.allow_binary",
    ),
    ...listed(
      "A test was deleted",
      limits.allow_test_deletions ? [] : deletedTests(changes).map(({ path }) => path),
      "limits.allow_test_deletions",
    ),
    ...(changes.length > limits.max_changed_files
      ? [`${plural(changes.length, "file")} changed, and limits.max_changed_files is ${limits.max_changed_files}.`]
      : []),
    ...(bytes > limits.max_changed_bytes
      ? [`The changed files hold ${bytes} bytes, and limits.max_changed_bytes is ${limits.max_changed_bytes}.`]
      : []),
  ]
}
