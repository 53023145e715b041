import { Schema } from "effect"

export interface Gate {
  readonly name: string
  readonly command: string
  readonly timeoutMinutes: number
  readonly required: boolean
  readonly mayChangeFiles: boolean
}

export const CommandResult = Schema.Struct({
  status: Schema.Literal("passed", "failed", "timed_out", "start_error", "mutation_detected"),
  exitCode: Schema.NullOr(Schema.Number),
  ms: Schema.Number,
  /** The end of the output, at most 16,000 characters, with secrets redacted. */
  output: Schema.String,
  /** One sentence for each thing that the sandbox blocked, with the config line that would allow it. */
  blocked: Schema.Array(Schema.String),
})
export type CommandResult = typeof CommandResult.Type

export const GateResult = Schema.Struct({
  name: Schema.String,
  command: Schema.String,
  required: Schema.Boolean,
  ...CommandResult.fields,
})
export type GateResult = typeof GateResult.Type
