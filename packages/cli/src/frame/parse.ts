import { parseArgs } from "node:util"
import { Args, CliConfig, Options, type ValidationError } from "@effect/cli"
import { Effect, HashMap } from "effect"
import type { Command } from "./command.ts"
import { flagsOf, type Parameter, positionalsOf, sentencesOf } from "./describe.ts"
import { misuse } from "./inputs.ts"
import { didYouMean } from "./suggest.ts"

const CONFIG = CliConfig.make({ isCaseSensitive: true })

const longName = ({ names }: Parameter) => names.at(-1) ?? ""

// Node splits the line and @effect/cli only reads the values. Its own splitting lets `--json` swallow a following `1`,
// takes a mistyped flag for an argument, and loses an empty `--feedback=`.
const tokenize = (flags: ReadonlyArray<Parameter>, args: ReadonlyArray<string>) => {
  const options = flags.map((flag) => {
    const short = flag.names.find((name) => name.length === 2)?.slice(1)
    const type = flag.value === null ? ("boolean" as const) : ("string" as const)
    return [longName(flag).slice(2), { type, ...(short && { short }) }] as const
  })
  return parseArgs({ args: [...args], options: Object.fromEntries(options), strict: false, tokens: true }).tokens
}

/** The input of a command's `run`, or "help" when its help page is asked for. */
export const parse = Effect.fnUntraced(function* (name: string, command: Command, args: ReadonlyArray<string>) {
  const misused = (message: string) => misuse(name, message)
  const invalid = (parameter: Parameter) => (problem: ValidationError.ValidationError) =>
    misused(
      problem._tag === "MissingValue"
        ? `\`machinist ${name}\` needs ${longName(parameter)}.`
        : `${longName(parameter)}: ${sentencesOf(problem.error).join(" ")}`,
    )

  const flags = flagsOf(command)
  const known = flags.flatMap(({ names }) => names)
  const tokens = tokenize(flags, args)
  const given = tokens.filter((token) => token.kind === "option")
  if (given.some(({ rawName }) => rawName === "--help" || rawName === "-h")) return "help"

  const unknown = given.find(({ rawName }) => !known.includes(rawName))
  if (unknown) {
    const typed = args[unknown.index]?.split("=")[0] ?? unknown.rawName
    return yield* misused(`\`machinist ${name}\` has no option ${typed}.${didYouMean(typed, [...known, "--help"])}`)
  }

  const input: Record<string, unknown> = {}
  for (const flag of flags) {
    const label = longName(flag)
    const uses = given.filter(({ rawName }) => flag.names.includes(rawName))
    const values = uses.flatMap(({ value }) => value ?? [])
    // In `--reason --json` the value was forgotten. `--reason=--json` is the way to mean it.
    const lacksValue = uses.some((use) => use.value === undefined || (!use.inlineValue && known.includes(use.value)))
    if (flag.value === null && values.length > 0) return yield* misused(`${label} takes no value.`)
    if (flag.value !== null && lacksValue) return yield* misused(`${label} needs a value.`)
    if (values.length > 1 && !flag.repeated) return yield* misused(`${label} is given more than once.`)
    const found = HashMap.fromIterable(uses.length > 0 ? [[label, values] as const] : [])
    input[flag.key] = yield* Effect.mapError(Options.parse(flag.parser, found, CONFIG), invalid(flag))
  }

  let rest = tokens.flatMap((token) => (token.kind === "positional" ? [token.value] : []))
  for (const positional of positionalsOf(command)) {
    const [left, value] = yield* Effect.mapError(Args.validate(positional.parser, rest, CONFIG), invalid(positional))
    input[positional.key] = value
    rest = left
  }
  if (rest.length > 0) return yield* misused(`\`machinist ${name}\` doesn't expect "${rest[0]}".`)
  return input
})
