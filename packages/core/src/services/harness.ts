import type { HarnessEvent } from "@machinist/plugin"
import { Context, type Effect } from "effect"
import type { HarnessError, PluginError, Refusal, StorageError } from "../errors.ts"
import type { WorkshopPaths } from "./workshops.ts"

/** Only `execute` may change files. */
export type Role = "spec" | "execute" | "review"

export interface HarnessRequest<E> {
  readonly role: Role
  readonly issue: number
  readonly workshop: WorkshopPaths
  readonly prompt: string
  /** A session of this task to continue. A harness that can't do that starts a new one. */
  readonly session: string | null
  /** What is left of the task's budget. */
  readonly budgetUsd: number | null
  readonly logFile: string
  /** Gets redacted events, each `usage` counted once. Its failure ends the harness. */
  readonly onEvent: (event: HarnessEvent) => Effect.Effect<void, E>
}

export interface HarnessResult {
  /** The agent's final text, not redacted: a spec is scanned, so that a leak fails the run. */
  readonly text: string
  readonly session: string | null
  /** One sentence for each thing that the sandbox blocked, with the config line that would allow it. */
  readonly blocked: ReadonlyArray<string>
}

export class Harness extends Context.Tag("machinist/Harness")<
  Harness,
  {
    /** Refuses unless the role's plugin is allowed and loads, its executable exists and the sandbox is available. */
    readonly check: (
      role: Role,
    ) => Effect.Effect<{ readonly name: string; readonly model: string | null }, Refusal | PluginError>
    /** The repository's files, relative to its root, that the configured plugins are made of or run. */
    readonly pluginFiles: Effect.Effect<ReadonlyArray<string>>
    /** When it ends, in any way, so has every process that the agent started. */
    readonly run: <E>(
      request: HarnessRequest<E>,
    ) => Effect.Effect<HarnessResult, E | HarnessError | PluginError | Refusal | StorageError>
  }
>() {}
