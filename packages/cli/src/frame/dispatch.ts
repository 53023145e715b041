import { Effect } from "effect"
import { ENTRIES } from "../command-table.ts"
import { print } from "../output/print.ts"
import { VERSION } from "../version.ts"
import { loadEntry } from "./entries.ts"
import { UsageError } from "./failure.ts"
import { familyHelp, overview } from "./overview.ts"
import { didYouMean } from "./suggest.ts"

const HELP = ["--help", "-h", "help"]

const unknown = (parent: string, word: string, known: ReadonlyArray<string>) =>
  new UsageError({
    message: `\`${parent}\` has no ${word.startsWith("-") ? "option" : "command"} ${word}.${didYouMean(word, known)}`,
    next: `See \`${parent} --help\`.`,
  })

/** Finds the command that a command line names, and loads and runs only that one. */
export const dispatch = Effect.fnUntraced(function* (argv: ReadonlyArray<string>) {
  const [first = "--help", ...rest] = argv[0] === "help" ? [...argv.slice(1), "--help"] : argv
  if (HELP.includes(first)) return yield* print(overview())
  if (first === "--version" || first === "-V") return yield* print(`machinist ${VERSION}`)

  const entry = ENTRIES.find(({ name }) => name === first)
  if (!entry) return yield* unknown("machinist", first, [...ENTRIES.map(({ name }) => name), "--help", "--version"])

  const commands = yield* loadEntry(entry)
  const [second = ""] = rest
  const found = commands.find(({ name }) => name === first || name === `${first} ${second}`)
  if (found) {
    const { invoke } = yield* Effect.promise(() => import("./invoke.ts"))
    return yield* invoke(found, found.name === first ? rest : rest.slice(1))
  }

  if (HELP.includes(second)) return yield* print(familyHelp(entry, commands))
  const members = commands.map(({ name }) => name.slice(first.length + 1))
  if (second !== "") return yield* unknown(`machinist ${first}`, second, members)
  return yield* new UsageError({
    message: `\`machinist ${first}\` needs one of: ${members.join(", ")}.`,
    next: `See \`machinist ${first} --help\`.`,
  })
})
