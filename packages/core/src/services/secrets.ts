import { Context, type Effect } from "effect"

export interface Leak {
  readonly path: string
  /** What was found, such as "a private key" or "the value of GH_TOKEN". Never the secret itself. */
  readonly what: string
}

/** Knows the secrets that machinist holds, and what other people's look like. */
export class Secrets extends Context.Tag("machinist/Secrets")<
  Secrets,
  {
    /** Adds a secret that is not in the environment, such as the token from `gh auth token`. */
    readonly hold: (name: string, value: string) => Effect.Effect<void>
    readonly scan: (
      files: ReadonlyArray<{ readonly path: string; readonly text: string }>,
    ) => Effect.Effect<ReadonlyArray<Leak>>
    readonly redact: (text: string) => Effect.Effect<string>
  }
>() {}
