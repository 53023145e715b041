import { type Args, Options } from "@effect/cli"
import type { FileSystem, Path, Terminal } from "@effect/platform"
import type { Advice } from "@machinist/core"
import type { Effect, Scope } from "effect"

type Platform = FileSystem.FileSystem | Path.Path | Terminal.Terminal

type Action = Effect.Effect<unknown, Advice, Platform | Scope.Scope>

type ArgsByName = Readonly<Record<string, Args.Args<unknown>>>
type OptionsByName = Readonly<Record<string, Options.Options<unknown>>>

type Values<Fields> = {
  readonly [Name in keyof Fields]: Fields[Name] extends Args.Args<infer Value> | Options.Options<infer Value>
    ? Value
    : never
}

/** The default export of a file in `commands/`. Its name and summary are in the command table. */
export interface Command<A extends ArgsByName = ArgsByName, O extends OptionsByName = OptionsByName> {
  /** What the help page says beyond the summary. */
  readonly details?: string
  /** Command lines, without the leading `machinist`, and what each does. */
  readonly examples?: Readonly<Record<string, string>>
  /** Positional arguments, in order. */
  readonly args?: A
  readonly options?: O
  run(input: Values<A> & Values<O>): Action
}

type None = Record<never, never>

export const command = <A extends ArgsByName = None, O extends OptionsByName = None>(definition: Command<A, O>) =>
  definition

/** A command under another one's name, such as `pause` under `queue`. */
export const subcommand = <A extends ArgsByName = None, O extends OptionsByName = None>(
  definition: Command<A, O> & { readonly summary: string },
) => definition

/** The default export of a file that holds subcommands. */
export interface Family {
  readonly members: Readonly<Record<string, Command & { readonly summary: string }>>
}

export const family = (members: Family["members"]): Family => ({ members })

/** A flag without a value. */
export const flag = (name: string, description: string) =>
  Options.boolean(name).pipe(Options.withDescription(description))

/** A flag with a text value, or null when it is absent. */
export const textOption = (name: string, placeholder: string, description: string) =>
  Options.text(name).pipe(
    Options.withPseudoName(placeholder),
    Options.withDescription(description),
    Options.withDefault(null),
  )

export const jsonFlag = flag("json", "Print JSON.")
