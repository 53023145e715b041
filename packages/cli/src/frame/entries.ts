import { Effect } from "effect"
import type { Entry } from "../command-table.ts"
import type { Command } from "./command.ts"

/** A command with its full name, such as `queue pause`. */
export interface Loaded {
  readonly name: string
  readonly summary: string
  readonly command: Command
}

/** Loads an entry's file: one command, or each member of a family. */
export const loadEntry = ({ name, summary, load }: Entry): Effect.Effect<ReadonlyArray<Loaded>> =>
  Effect.map(Effect.promise(load), ({ default: found }) =>
    "members" in found
      ? Object.entries(found.members).map(([member, command]) => ({
          name: `${name} ${member}`,
          summary: command.summary,
          command,
        }))
      : [{ name, summary, command: found }],
  )
