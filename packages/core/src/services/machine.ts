import { Context, type Effect } from "effect"
import type { Owner } from "../model/claim.ts"

/** This clone on this computer, and this process. */
export class Machine extends Context.Tag("machinist/Machine")<
  Machine,
  {
    readonly owner: Owner
    /** Whether an `Owner.process` of this computer still runs. A reused process id doesn't count. */
    readonly isAlive: (process: string) => Effect.Effect<boolean>
  }
>() {}
