import { GitError, retryTransient, type Sha } from "@machinist/core"
import { Effect } from "effect"
import { failure, gist } from "../failure.ts"
import type { Run } from "../run.ts"
import { NETWORK } from "./download.ts"

/** A compare-and-swap. Null is a ref that doesn't exist. */
export interface Move {
  readonly ref: string
  readonly from: Sha | null
  readonly to: Sha | null
}

/** `done` includes a ref that had the new value already, as after a push whose reply was lost. */
type Outcome = "done" | "stale" | "refused"

const PUSH = ["push", "--porcelain", "--progress", "--no-verify", "--no-follow-tags", "--no-signed"]
/** The ref moved between the remote's listing and its update. The next try sees where to. */
const RACED =
  /failed to (update|lock|delete)|cannot lock|transaction failed|incorrect old value|already exists|no report|failed to report/

const outcomeOf = (flag: string | undefined, summary = ""): Outcome => {
  if (flag !== undefined && flag !== "!") return "done"
  return summary.includes("(stale info)") ? "stale" : "refused"
}

/** One `git push` under leases. Fails unless every ref moved or a lease was stale. */
export const push = (
  git: Run,
  request: { readonly doing: string; readonly to: ReadonlyArray<string>; readonly moves: ReadonlyArray<Move> },
) =>
  Effect.gen(function* () {
    const { doing, to, moves } = request
    const leases = moves.map(({ ref, from }) => `--force-with-lease=${ref}:${from ?? ""}`)
    const refspecs = moves.map((move) => `${move.to ?? ""}:${move.ref}`)
    const args = [...PUSH, "--recurse-submodules=no", ...leases, ...to, ...refspecs]
    const { stdout, stderr } = yield* git(args, { ...NETWORK, doing, accept: [1] })
    const lines = new Map(stdout.split("\n").map((line) => [/\t.*:(.+)\t/.exec(line)?.[1], line.split("\t")]))
    const outcomes = new Map(moves.map(({ ref }) => [ref, outcomeOf(lines.get(ref)?.[0], lines.get(ref)?.[2])]))
    const all = new Set(outcomes.values())
    if (all.has("stale") || !all.has("refused")) return outcomes

    const reasons = new Set(moves.flatMap(({ ref }) => (outcomes.get(ref) === "refused" && lines.get(ref)?.[2]) || []))
    const said = [stderr, ...reasons].join("\n")
    if (![...reasons].some((reason) => RACED.test(reason)))
      return yield* failure(doing, said, "Check the remote's branch protection and hooks, then try again.")
    return yield* new GitError({
      message: `Could not ${doing}: the remote couldn't lock the ref.`,
      next: `Try again. The remote said: ${gist(said)}`,
      transient: true,
    })
  }).pipe(retryTransient)
