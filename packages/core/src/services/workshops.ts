import { Context, type Effect, type Scope } from "effect"
import type { GitError } from "../errors.ts"
import type { Sha } from "../model/forge.ts"

type Call<A> = Effect.Effect<A, GitError>

/** What a sandbox has to know of a workshop. */
export interface WorkshopPaths {
  readonly path: string
  /** Folders that git needs inside the workshop: readable, never writable. */
  readonly gitFolders: ReadonlyArray<string>
}

export interface Workshop extends WorkshopPaths {
  /** Points HEAD at `commit` and makes the files equal `tree` (default: the commit's). Setup's files stay. */
  readonly checkout: (commit: Sha, tree?: Sha) => Call<void>
  /** Makes the tracked files equal `tree`, and leaves the others, such as what a gate built. */
  readonly restore: (tree: Sha) => Call<void>
  /** The tree of the files as they are, without ignored files and without those of setup and `workspace.copy`. */
  readonly snapshot: Call<Sha>
  /** The same, but only for paths in the latest `snapshot` or `checkout`: what a gate added is left out. */
  readonly snapshotTracked: Call<Sha>
  /** One sentence for each commit, moved ref, changed git config or hook, and nested repository. */
  readonly tampering: Call<ReadonlyArray<string>>
  /**
   * Makes the untracked files those of a setup identified by `key`, and no others. It runs `install` on a clean slate
   * unless such a setup's files are here and untouched. Only a `reusable` setup may serve a later task.
   */
  readonly provision: <E, R>(setup: {
    readonly key: string
    readonly reusable: boolean
    readonly install: Effect.Effect<void, E, R>
  }) => Effect.Effect<void, E | GitError, R>
  /** Says that this run holds work worth keeping, should it fail or be killed. */
  readonly assign: (run: { readonly issue: number; readonly sequence: number }) => Call<void>
}

/** Something on disk that machinist made. */
export interface Holding {
  /** A `repository` is only ever listed: other commands may be reading it. */
  readonly kind: "pool" | "kept" | "repository"
  readonly issue: number | null
  readonly sequence: number | null
  /** A folder to look at, while the retention rule keeps one. */
  readonly path: string | null
  /** Where the work stays after that: a ref in machinist's own repository. */
  readonly ref: { readonly repository: string; readonly name: string } | null
  readonly inUse: boolean
  readonly unpushed: boolean
}

export class Workshops extends Context.Tag("machinist/Workshops")<
  Workshops,
  {
    /** Lends a workshop at `commit` that holds nothing an earlier agent or gate wrote. */
    readonly open: (commit: Sha) => Effect.Effect<Workshop, GitError, Scope.Scope>
    /** The commit that holds a run's kept work, if it has any. What a killed run left in the pool is kept first. */
    readonly rescue: (run: { readonly issue: number; readonly sequence: number }) => Call<Sha | null>
    readonly holdings: Call<ReadonlyArray<Holding>>
    readonly sizeOf: (folder: string) => Call<number>
    readonly remove: (holding: Holding) => Call<void>
  }
>() {}
