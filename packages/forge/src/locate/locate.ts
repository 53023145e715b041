import { Config, ConfigError, Project, sameName } from "@machinist/core"
import { Effect } from "effect"
import { transport } from "../http/transport.ts"
import { parseRemote, type Remote, sshHostname } from "./remote.ts"

export interface Hosted {
  readonly kind: "github" | "gitea"
  /** The server's root, without a closing slash. */
  readonly root: string
  readonly apiRoot: string
  readonly owner: string
  readonly repo: string
}

export type Location = Hosted | { readonly kind: "local" }

/** The variables in which the user, not the repository, names a server. */
const HOST_VARIABLES = { github: "GH_HOST", gitea: "GITEA_HOST" } as const
const KINDS = ["github", "gitea"] as const
const PUBLIC_GITEAS = ["gitea.com", "codeberg.org"]

export const isGitHubsOwn = (host: string) => /^(github\.com|[\w-]+\.ghe\.com)$/.test(host)

const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(host)

const canonical = (host: string) => host.toLowerCase().replace(/^(ssh|www)\.(github\.com)$/, "$2")

/** The server that the user's environment names for a kind of forge. */
const namedByUser = (kind: Hosted["kind"]) => {
  const value = process.env[HOST_VARIABLES[kind]]
  const address = value?.includes("://") ? value : `https://${value}`
  return value && URL.canParse(address) ? new URL(address) : null
}

const rootOf = (url: URL) => url.origin + url.pathname.replace(/\/+$/, "")

/** Asks the server what it is, without any token. */
const probe = (root: string) => {
  let down = false
  const get = (path: string) =>
    Effect.tryPromise((signal) => transport(root + path, { signal })).pipe(
      Effect.timeout("10 seconds"),
      Effect.orElseSucceed(() => null),
      Effect.tap((reply) => {
        down ||= reply === null || reply.status >= 500
      }),
    )
  const github = Effect.filterOrFail(get("/api/v3/meta"), (reply) =>
    ["x-github-enterprise-version", "x-github-request-id"].some((header) => reply?.headers.has(header)),
  )
  // A Gitea that requires sign-in refuses even this, in words of its own.
  const gitea = Effect.filterOrFail(get("/api/v1/version"), (reply) =>
    /^\s*\{\s*"version"|Only signed in user/.test(reply?.body ?? ""),
  )
  return Effect.race(Effect.as(github, "github" as const), Effect.as(gitea, "gitea" as const)).pipe(
    Effect.mapError(
      () =>
        new ConfigError({
          message: `No GitHub or Gitea answers at ${root}, where origin points.`,
          next: "In machinist.yaml, set forge.kind to github, gitea or local, and forge.url if the server's web address differs.",
          transient: down,
        }),
    ),
  )
}

const detect = (url: URL) => {
  if (isGitHubsOwn(url.host)) return Effect.succeed("github" as const)
  if (PUBLIC_GITEAS.includes(url.host)) return Effect.succeed("gitea" as const)
  const named = KINDS.find((kind) => namedByUser(kind)?.host === url.host)
  return named ? Effect.succeed(named) : probe(rootOf(url))
}

const defaultRoot = (remote: Remote, host: string) => {
  if (isGitHubsOwn(host)) return new URL(`https://${host}`)
  if (remote.webOrigin !== null) return new URL(remote.webOrigin + remote.subPath)
  const names = [host, remote.host.toLowerCase()]
  return KINDS.map(namedByUser).find((url) => url && names.includes(url.hostname)) ?? new URL(`https://${host}`)
}

/** Whether git already trusts this server, in that origin is on it. */
const servesOrigin = (url: URL, remote: Remote, host: string) => {
  if (remote.webOrigin !== null) return url.origin === remote.webOrigin
  const sameHost = [host, remote.host.toLowerCase()].includes(url.hostname)
  return sameHost && (url.protocol === "https:" || isLoopback(url.hostname))
}

const apiRootOf = (kind: Hosted["kind"], url: URL) => {
  if (kind === "gitea") return `${rootOf(url)}/api/v1`
  return isGitHubsOwn(url.host) ? `https://api.${url.host}` : `${rootOf(url)}/api/v3`
}

/** In a job of GitHub Actions on this very server, the API's root. Gitea's runner sets the same variables. */
const jobApiRoot = (url: URL) => {
  const { GITHUB_ACTIONS, GITEA_ACTIONS, GITHUB_SERVER_URL, GITHUB_API_URL } = process.env
  return GITHUB_ACTIONS === "true" && !GITEA_ACTIONS && GITHUB_SERVER_URL === rootOf(url) ? GITHUB_API_URL : undefined
}

const refuse = (message: string, next: string) => new ConfigError({ message, next })

/** Which forge the project is on. A token will go to the result, so machinist.yaml alone can't point it elsewhere. */
export const locateForge: Effect.Effect<Location, ConfigError, Project | Config> = Effect.gen(function* () {
  const { remoteUrl } = yield* Project
  const { forge, github } = yield* Config
  const remote = remoteUrl === null ? null : parseRemote(remoteUrl)
  if (forge.kind === "local" || (remote === null && forge.kind === "auto")) return { kind: "local" }
  if (remote === null || !remote.owner || !remote.repo)
    return yield* refuse(
      "origin does not name a repository on a server.",
      "Point it at one with `git remote add origin URL` or `git remote set-url origin URL`, or set forge.kind to local.",
    )
  const { owner, repo } = remote
  if (github.repo !== null && !sameName(github.repo, `${owner}/${repo}`))
    return yield* refuse(
      `github.repo is ${github.repo}, but origin is ${owner}/${repo}.`,
      "Remove github.repo from machinist.yaml, or correct origin.",
    )

  const mayBeAlias = remote.ssh && !isGitHubsOwn(canonical(remote.host))
  const host = canonical(mayBeAlias ? yield* sshHostname(remote.host) : remote.host)
  if (!URL.canParse(forge.url ?? `https://${host}`))
    return yield* refuse(
      `${forge.url ?? host} is not a web address.`,
      "Set forge.url in machinist.yaml to the server's root.",
    )
  const url = forge.url === null ? defaultRoot(remote, host) : new URL(forge.url)

  const candidates = forge.kind === "auto" ? KINDS : [forge.kind]
  const trusted = forge.url === null || servesOrigin(url, remote, host)
  const vouched = candidates.find((kind) => namedByUser(kind)?.origin === url.origin)
  if (!trusted && vouched === undefined)
    return yield* refuse(
      `forge.url in machinist.yaml would send your token to ${url.origin}, but origin is on ${remote.webOrigin ?? host}.`,
      `If that is your server, confirm it in your environment: ${candidates.map((kind) => `${HOST_VARIABLES[kind]}=${url.origin.replace("https://", "")}`).join(" or ")}.`,
    )
  const apiRoot = forge.kind === "gitea" ? undefined : jobApiRoot(url)
  if (apiRoot) return { kind: "github", root: rootOf(url), apiRoot, owner, repo }
  const kind = vouched ?? (forge.kind === "auto" ? yield* detect(url) : forge.kind)
  return { kind, root: rootOf(url), apiRoot: apiRootOf(kind, url), owner, repo }
})
