import { existsSync } from "node:fs"
import { resolve } from "node:path"
import { Args } from "@effect/cli"
import { Project, Refusal } from "@machinist/core"
import { Effect } from "effect"
import { family, jsonFlag, subcommand } from "../frame/command.ts"
import { ProjectTier } from "../layers.ts"
import { note, print, printJson } from "../output/print.ts"
import { dim, lines } from "../output/text.ts"
import { changeRegistry, readRegistry, registryOption as registry } from "../registry.ts"

const path = Args.text({ name: "path" }).pipe(
  Args.withDescription("A folder in the repository. Default: this one."),
  Args.withDefault("."),
  Args.map((folder) => resolve(folder)),
)

const rootOf = Effect.fnUntraced(function* (folder: string) {
  if (!existsSync(folder))
    return yield* new Refusal({ message: `There is no folder ${folder}.`, next: "Name a git checkout." })
  return (yield* Effect.provide(Project, ProjectTier(folder))).root
})

const add = subcommand({
  summary: "Add a repository to the list",
  examples: { "repo add ~/code/shop": "Have `status --all` show it" },
  args: { path },
  options: { registry },
  run: Effect.fnUntraced(function* ({ path, registry }) {
    const root = yield* rootOf(path)
    yield* changeRegistry(registry, (roots) => [...roots, root])
    yield* print(`${root} is on the list.`)
  }),
})

const remove = subcommand({
  summary: "Take a repository off the list",
  details: "Its files stay as they are. The folder need not exist any more.",
  args: { path },
  options: { registry },
  run: Effect.fnUntraced(function* ({ path, registry }) {
    const listed = yield* readRegistry(registry)
    const root = listed.includes(path) ? path : yield* Effect.orElseSucceed(rootOf(path), () => path)
    if (!listed.includes(root))
      return yield* new Refusal({ message: `${root} is not on the list.`, next: "See `machinist repo list`." })
    yield* changeRegistry(registry, (roots) => roots.filter((other) => other !== root))
    yield* print(`${root} is off the list.`)
  }),
})

const list = subcommand({
  summary: "Print the list",
  options: { json: jsonFlag, registry },
  run: Effect.fnUntraced(function* ({ json, registry }) {
    const repositories = (yield* readRegistry(registry)).map((path) => ({ path, exists: existsSync(path) }))
    if (json) return yield* printJson({ repositories })
    if (repositories.length === 0) return yield* note("The list is empty. Add to it with `machinist repo add`.")
    yield* print(lines(repositories.map(({ path, exists }) => [path, exists ? "" : dim("  (missing)")])))
  }),
})

export default family({ add, remove, list })
