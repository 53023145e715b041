import { ForgeError } from "@machinist/core"
import { Effect } from "effect"
import { type Hosted, isGitHubsOwn } from "./locate.ts"
import { outputOf } from "./remote.ts"

const variablesFor = ({ kind, root }: Hosted) => {
  if (kind === "gitea") return ["GITEA_TOKEN"]
  if (isGitHubsOwn(new URL(root).host)) return ["GH_TOKEN", "GITHUB_TOKEN"]
  // In a workflow on this very server, GITHUB_TOKEN is the job's own.
  const ownJob = process.env.GITHUB_ACTIONS === "true" && process.env.GITHUB_SERVER_URL === root
  return ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", ...(ownJob ? ["GITHUB_TOKEN"] : [])]
}

/** Finds GitHub's token as gh does: in the environment, then in gh's own login. Gitea's is `GITEA_TOKEN`. */
export const findToken = (location: Hosted) =>
  Effect.gen(function* () {
    const { kind, root } = location
    const { host } = new URL(root)
    const variables = variablesFor(location)
    const token =
      variables.map((name) => process.env[name]?.trim()).find(Boolean) ??
      (kind === "github" ? yield* outputOf("gh", ["auth", "token", `--hostname=${host}`]) : "")
    if (/^[!-~]+$/.test(token)) return token
    return yield* new ForgeError({
      reason: "auth",
      message: token ? `The token for ${host} holds characters that no token has.` : `There is no token for ${host}.`,
      next:
        kind === "github"
          ? `Run \`gh auth login --hostname ${host}\`, or set ${variables[0]}.`
          : `Create one at ${root}/user/settings/applications with the scopes write:repository, write:issue and read:user, and set GITEA_TOKEN.`,
    })
  })
