import { Context } from "effect"

/** The user's checkout. All paths are absolute. */
export class Project extends Context.Tag("machinist/Project")<
  Project,
  {
    /** The top of the working tree that machinist was started in, where `machinist.yaml` is. */
    readonly root: string
    /** The git folder that linked worktrees share. */
    readonly gitFolder: string
    /** `.machinist/runs` in the main worktree. */
    readonly runsFolder: string
    /** Names this clone among the folders under `workspace.root`, such as `shop-1a2b3c4d`. */
    readonly key: string
    /** The checked-out branch. */
    readonly branch: string | null
    /** `origin`, after `insteadOf`. */
    readonly remoteUrl: string | null
  }
>() {}
