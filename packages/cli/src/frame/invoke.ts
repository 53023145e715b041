import { NodeFileSystem, NodePath, NodeTerminal } from "@effect/platform-node"
import { Effect, Layer } from "effect"
import { print } from "../output/print.ts"
import { wrap } from "../output/table.ts"
import { cyan, lines } from "../output/text.ts"
import { flagLabel, flagsOf, positionalsOf, usageLine } from "./describe.ts"
import type { Loaded } from "./entries.ts"
import { examplesSection, section } from "./overview.ts"
import { parse } from "./parse.ts"

const helpPage = ({ name, summary, command }: Loaded) =>
  lines(
    [
      ...wrap(`${summary}. ${command.details ?? ""}`.trim()),
      "",
      `Usage: ${usageLine(name, command)}`,
      "",
      ...section(
        "Arguments",
        positionalsOf(command).map(({ names, description }) => [cyan(names.join("")), description]),
      ),
      ...section(
        "Options",
        flagsOf(command).map((flag) => [cyan(flagLabel(flag)), flag.description]),
      ),
      ...examplesSection(command.examples ?? {}),
    ].slice(0, -1),
  )

const PlatformLive = Layer.mergeAll(NodeFileSystem.layer, NodePath.layer, NodeTerminal.layer)

/** Runs one command, or shows its help page. */
export const invoke = (found: Loaded, args: ReadonlyArray<string>) =>
  parse(found.name, found.command, args).pipe(
    Effect.flatMap((input) => (input === "help" ? print(helpPage(found)) : found.command.run(input))),
    Effect.scoped,
    Effect.provide(PlatformLive),
  )
