import { Args, HelpDoc, Options, ValidationError } from "@effect/cli"
import { Effect } from "effect"

const LARGEST = 9_999_999_999

const parseWhole = (text: string, least: number, most: number) => {
  const value = /^#?\d+$/.test(text) ? Number(text.replace("#", "")) : Number.NaN
  const range = most === LARGEST ? `${least} or more` : `from ${least} to ${most}`
  return value >= least && value <= most
    ? Effect.succeed(value)
    : Effect.fail(HelpDoc.p(`expected a whole number, ${range}, but got "${text}"`))
}

/** `7` or `#7`. */
export const issueArgument = Args.text({ name: "issue" }).pipe(
  Args.withDescription("The task's issue number."),
  Args.mapEffect((text) => parseWhole(text, 1, LARGEST)),
)

/** A flag with a whole number as its value, or null when it is absent. */
export const numberOption = (name: string, description: string, { least = 1, most = LARGEST } = {}) =>
  Options.text(name).pipe(
    Options.withPseudoName("N"),
    Options.withDescription(description),
    Options.mapEffect((text) => Effect.mapError(parseWhole(text, least, most), ValidationError.invalidValue)),
    Options.withDefault(null),
  )
