import { Args, type HelpDoc, Options, type Span, type Usage } from "@effect/cli"
import { Option } from "effect"
import type { Command } from "./command.ts"

/** A flag or a positional argument, as the parser and the help pages need it. */
export interface Parameter {
  /** Such as `-v` and `--verbose`, the longest last; or `<issue>`. */
  readonly names: ReadonlyArray<string>
  /** What a flag's value looks like. Null when it takes none. */
  readonly value: string | null
  readonly optional: boolean
  readonly repeated: boolean
  readonly description: string
}

const spanText = (span: Span.Span): string => {
  if (span._tag === "Sequence") return spanText(span.left) + spanText(span.right)
  return typeof span.value === "string" ? span.value : spanText(span.value)
}

export const sentencesOf = (doc: HelpDoc.HelpDoc): ReadonlyArray<string> => {
  switch (doc._tag) {
    case "Paragraph":
      return [spanText(doc.value)]
    case "Sequence":
      return [...sentencesOf(doc.left), ...sentencesOf(doc.right)]
    case "DescriptionList":
      return doc.definitions.flatMap(([, definition]) => sentencesOf(definition))
    default:
      return []
  }
}

const shapeOf = (usage: Usage.Usage): Omit<Parameter, "description"> => {
  switch (usage._tag) {
    case "Named":
      return {
        names: usage.names.toSorted((a, b) => a.length - b.length),
        value: Option.getOrNull(usage.acceptedValues)?.replaceAll(" | ", "|") ?? null,
        optional: false,
        repeated: false,
      }
    case "Optional":
      return { ...shapeOf(usage.usage), optional: true }
    case "Repeated":
      return { ...shapeOf(usage.usage), optional: true, repeated: true }
    default:
      throw new Error("Each entry of a command's args and options must be a single argument or flag.")
  }
}

// The library puts a sentence about the type before our description, and others after it.
const describe = (usage: Usage.Usage, help: HelpDoc.HelpDoc): Parameter => ({
  ...shapeOf(usage),
  description: sentencesOf(help)[1] ?? "",
})

export const flagsOf = ({ options = {} }: Command) =>
  Object.entries(options).map(([key, parser]) => ({
    key,
    parser,
    ...describe(Options.getUsage(parser), Options.getHelp(parser)),
  }))

export const positionalsOf = ({ args = {} }: Command) =>
  Object.entries(args).map(([key, parser]) => ({
    key,
    parser,
    ...describe(Args.getUsage(parser), Args.getHelp(parser)),
  }))

export const flagLabel = ({ names, value }: Parameter) => names.join(", ") + (value === null ? "" : ` ${value}`)

export const usageLine = (name: string, command: Command) =>
  [
    `machinist ${name}`,
    ...positionalsOf(command).map(({ names, optional, repeated }) => {
      const label = names.join("") + (repeated ? "..." : "")
      return optional ? `[${label}]` : label
    }),
    ...flagsOf(command).flatMap((flag) => (flag.optional ? [] : [flagLabel(flag)])),
    ...(flagsOf(command).some((flag) => flag.optional) ? ["[options]"] : []),
  ].join(" ")
