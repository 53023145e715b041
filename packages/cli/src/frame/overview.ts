import { type Entry, GROUPS } from "../command-table.ts"
import { table } from "../output/table.ts"
import { bold, cyan, dim, lines, type Text } from "../output/text.ts"
import type { Loaded } from "./entries.ts"

const TOUR = {
  demo: "See the whole job on a throwaway project",
  init: "Set up this repository",
  "spec 7": "Write a spec for issue 7",
  "approve --issue 7": "Read that spec and approve it",
  "run 7": "Implement it, up to a ready pull request",
}

/** A titled two-column list, followed by an empty line. Nothing when it has no rows. */
export const section = (title: string, rows: ReadonlyArray<readonly [Text, Text]>): Text[] =>
  rows.length === 0 ? [] : [bold(title), table(rows, { indent: 2, overflow: "wrap" }), ""]

export const examplesSection = (examples: Readonly<Record<string, string>>) =>
  section(
    "Examples",
    Object.entries(examples).map(([line, purpose]) => [`machinist ${line}`, dim(purpose)]),
  )

export const overview = (): Text => {
  const width = Math.max(...GROUPS.flatMap(({ commands }) => commands.map(({ name }) => name.length)))
  return lines([
    [bold("machinist"), ": one issue in, one reviewed pull request out."],
    "",
    "Usage: machinist <command> [options]",
    "",
    ...GROUPS.flatMap(({ title, commands }) =>
      section(
        title,
        commands.map(({ name, summary }) => [cyan(name.padEnd(width)), summary]),
      ),
    ),
    ...examplesSection(TOUR),
    "`machinist <command> --help` explains a command. `machinist --version` prints the version.",
  ])
}

/** The page of a command that only holds others, such as `queue`. */
export const familyHelp = (family: Entry, members: ReadonlyArray<Loaded>): Text =>
  lines([
    `${family.summary}.`,
    "",
    `Usage: machinist ${family.name} <command> [options]`,
    "",
    ...section(
      "Commands",
      members.map(({ name, summary }) => [cyan(name), summary]),
    ),
    `\`machinist ${family.name} <command> --help\` explains a command.`,
  ])
