import { Schema } from "effect"
import type { Sha } from "./forge.ts"
import { Job } from "./job.ts"
import { Usage } from "./usage.ts"

/** Who runs a task: one process of one clone. */
export const Owner = Schema.Struct({ machine: Schema.String, name: Schema.String, process: Schema.String })
export type Owner = typeof Owner.Type

/** What is left to write on the forge once a head is pushed. Any machine can finish it. */
export const Publication = Schema.Struct({
  title: Schema.String,
  body: Schema.String,
  /** The status comment and the commit status; null for a spec. */
  report: Schema.NullOr(Schema.Struct({ comment: Schema.String, gates: Schema.NullOr(Schema.String) })),
})
export type Publication = typeof Publication.Type

/** The content of a task's claim ref: the state of its latest run, as every machine sees it. */
export const Claim = Schema.Struct({
  version: Schema.Literal(1),
  state: Schema.Literal("running", "failed", "cancelled", "abandoned", "retryable", "delivered"),
  job: Job,
  run: Schema.String,
  owner: Owner,
  /** When the claim last moved. A running claim is renewed, so an old one has lost its machine. */
  at: Schema.String,
  /** Why the latest run failed or was stopped. */
  reason: Schema.optional(Schema.String),
  /** How the next attempt begins, as chosen by `retry`. */
  restart: Schema.optional(Schema.Literal("fresh", "resume", "checkpoint")),
  /** The run whose checkpoints this one goes on from. */
  continues: Schema.optional(Schema.String),
  /** The pushed head that still has to be published, or was. */
  delivery: Schema.optional(
    Schema.Struct({
      head: Schema.String,
      publication: Publication,
      /** The closed pull request that a new spec takes the place of. */
      replaces: Schema.optional(Schema.Number),
    }),
  ),
  /** The branch holds an implementation. */
  implemented: Schema.Boolean,
  /** Comments whose command has been acted on. */
  spent: Schema.Array(Schema.String),
  /** The task's spending over all its runs. */
  usage: Usage,
  /** `usage` still lacks what `run` spent. Only the journal on its machine knows that. */
  unbilled: Schema.optional(Schema.Boolean),
})
export type Claim = typeof Claim.Type

/** A claim together with the ref value that a compare-and-swap must name. */
export interface ObservedClaim {
  readonly ref: Sha
  readonly claim: Claim
}
