import type { PluginError } from "@machinist/core"
import type { HarnessCall, HarnessPlugin, ParsedEvent, Reader } from "@machinist/plugin"
import { Effect } from "effect"
import type { Ended } from "../sandbox/sandbox.ts"
import { Events, ReaderObject } from "./answers.ts"
import { ask } from "./ask.ts"

type Heard = Effect.Effect<ReadonlyArray<ParsedEvent>, PluginError>

/** A plugin's `parse` or `reader`, with its answers checked. With neither, each line is text. */
export const listenerOf = (plugin: HarnessPlugin, call: HarnessCall) =>
  Effect.gen(function* () {
    const reader: Partial<Reader> = plugin.reader
      ? yield* ask(plugin.name, "reader", ReaderObject, () => plugin.reader?.(call))
      : { parse: plugin.parse?.bind(plugin) }
    return {
      line: (text: string): Heard =>
        reader.parse
          ? ask(plugin.name, "parse", Events, () => reader.parse?.(text))
          : Effect.succeed([{ type: "text", text }]),
      end: ({ how, exitCode, tail }: Ended): Heard =>
        reader.end && how === "exited"
          ? ask(plugin.name, "end", Events, () => reader.end?.({ code: exitCode, tail }))
          : Effect.succeed([]),
    }
  })
