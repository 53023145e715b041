import { createHash } from "node:crypto"
import { realpathSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { GitError, Project, RUNS_FOLDER } from "@machinist/core"
import { Effect, Layer } from "effect"
import { gist } from "./failure.ts"
import { gitVersion, runGit } from "./run.ts"

const LOCATE = ["--path-format=absolute", "--show-toplevel", "--git-common-dir"]
const BRANCH = ["--symbolic-full-name", "--quiet", "--verify", "HEAD"]

const locate = Effect.fnUntraced(function* (cwd: string) {
  const [place, origin] = yield* Effect.all(
    [
      // Exit code 1: there is no commit yet.
      runGit(cwd, ["rev-parse", ...LOCATE, ...BRANCH], { accept: [1, 128] }),
      runGit(cwd, ["remote", "get-url", "origin"], { accept: [2, 128] }),
    ],
    { concurrency: "unbounded" },
  )
  const [root = "", common = "", head = ""] = place.stdout.split("\n")
  if (place.exitCode === 128 || !root.startsWith("/")) {
    yield* gitVersion
    return yield* new GitError({
      message: `${cwd} is not in a git checkout: ${gist(place.stderr)}`,
      next: "Go to your project's folder, or run `git init` there.",
    })
  }
  const gitFolder = realpathSync(common)
  const mainWorktree = basename(gitFolder) === ".git" ? dirname(gitFolder) : null
  const name = basename(mainWorktree ?? gitFolder, ".git").replace(/[^\w.-]+/g, "-")
  return Project.of({
    root,
    gitFolder,
    runsFolder: join(mainWorktree ?? root, RUNS_FOLDER),
    key: `${name.slice(0, 40)}-${createHash("sha256").update(gitFolder).digest("hex").slice(0, 8)}`,
    branch: /^refs\/heads\/(.+)/.exec(head)?.[1] ?? null,
    remoteUrl: origin.stdout.trim() || null,
  })
})

export const ProjectLive = (cwd: string) => Layer.effect(Project, locate(cwd))
