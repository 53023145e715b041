import { type Holding, plural, Refusal, Workshops } from "@machinist/core"
import { Effect } from "effect"
import { command, flag, jsonFlag } from "../frame/command.ts"
import { atMostOne } from "../frame/inputs.ts"
import { numberOption } from "../frame/numbers.ts"
import { DiskTier } from "../layers.ts"
import { print, printJson } from "../output/print.ts"
import { table } from "../output/table.ts"
import { dim, green, lines, yellow } from "../output/text.ts"

const UNITS = ["B", "kB", "MB", "GB", "TB"]

const formatBytes = (bytes: number) => {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1)
  return `${(bytes / 1000 ** power).toFixed(power === 0 ? 0 : 1)} ${UNITS[power]}`
}

const nameOf = ({ kind, issue, sequence }: Holding) =>
  kind === "kept" ? `#${issue}, run ${sequence}` : kind === "pool" ? "workshop" : kind

export default command({
  details: "Without --issue or --all it only lists. It deletes nothing that machinist didn't make, and nothing in use.",
  examples: { clean: "List workshops and kept work with their sizes", "clean --all": "Delete all but unpushed work" },
  options: {
    issue: numberOption("issue", "Delete what this task's runs left."),
    all: flag("all", "Delete every workshop and all kept work."),
    force: flag("force", "Delete unpushed work too."),
    json: jsonFlag,
  },
  run: Effect.fnUntraced(function* ({ issue, all, force, json }) {
    yield* atMostOne("clean", { "--issue": issue, "--all": all })
    const deleting = all || issue !== null
    const items = yield* Effect.gen(function* () {
      const workshops = yield* Workshops
      const chosen = (yield* workshops.holdings).filter((holding) => issue === null || holding.issue === issue)
      return yield* Effect.forEach(chosen, (holding) =>
        Effect.gen(function* () {
          const bytes = yield* workshops.sizeOf(holding)
          const deleted = deleting && !holding.inUse && (force || !holding.unpushed)
          if (deleted) yield* workshops.remove(holding)
          return { holding, bytes, deleted }
        }),
      )
    }).pipe(Effect.provide(DiskTier()))

    const total = items.reduce((sum, { bytes, deleted }) => sum + (deleted === deleting ? bytes : 0), 0)
    const rows = items.map(({ holding, bytes, deleted }) => [
      nameOf(holding),
      formatBytes(bytes),
      deleted ? green("deleted") : holding.inUse ? "in use" : holding.unpushed ? yellow("unpushed") : "",
      dim(holding.path ?? holding.ref?.name ?? ""),
    ])
    const summary = deleting
      ? `Freed ${formatBytes(total)}.`
      : `${formatBytes(total)} in all. \`machinist clean --all\` deletes it.`
    yield* json
      ? printJson({
          items: items.map(({ holding: { inUse, sequence, ...rest }, ...more }) => ({
            ...rest,
            run: sequence,
            in_use: inUse,
            ...more,
          })),
        })
      : print(items.length === 0 ? "There is nothing to clean." : lines([table(rows, { overflow: "wrap" }), summary]))

    const spared = items.filter(({ holding, deleted }) => deleting && !deleted && !holding.inUse)
    if (spared.length > 0)
      yield* new Refusal({
        message: `The unpushed work of ${plural(spared.length, "run")} was not deleted.`,
        next: "Look at it with `machinist inspect`, or add --force.",
      })
  }),
})
