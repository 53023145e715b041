import { createHash } from "node:crypto"
import { type Exchange, findRepository, type Reply } from "../exchange.ts"
import { found, Refusal, Violation } from "../model/basics.ts"
import type { Repository } from "../model/repository.ts"
import type { Allowances } from "../rate-limit.ts"
import { checkRequest, conform, successOf } from "./contract.ts"
import { checkRoutes } from "./routes/checks.ts"
import { issueRoutes } from "./routes/issues.ts"
import { pullRoutes } from "./routes/pulls.ts"
import { repositoryRoutes } from "./routes/repository.ts"

const ROUTES = Object.entries({ ...repositoryRoutes, ...issueRoutes, ...pullRoutes, ...checkRoutes }).map(
  ([route, handle]) => {
    const part = (name: string) =>
      /_(id|number)$/.test(name) && name !== "workflow_id" ? "\\d+" : name === "ref" ? ".+" : "[^/]+"
    const pattern = new RegExp(`^${route.replace(/\{(\w+)\}/g, (_, name) => `(?<${name}>${part(name)})`)}$`)
    return { route, handle, pattern }
  },
)

export async function answerRest(exchange: Exchange, allowances: Allowances): Promise<Reply> {
  const { method, url, who, repositories } = exchange
  const named = (_: string, id: string) => `/repos/owner/${repositories.find((each) => each.id === Number(id))?.name}`
  const line = `${method} ${url.pathname.slice("/api/v3".length).replace(/^\/repositories\/(\d+)/, named)}`
  const { route = line, handle, pattern } = ROUTES.find((each) => each.pattern.test(line)) ?? {}
  const points = route === "GET /rate_limit" ? 0 : 1
  if (points && allowances.core.remaining === 0)
    return { status: 403, operation: route, body: { message: `API rate limit exceeded for user ID ${who.id}.` } }

  try {
    if (!handle) throw new Violation("the stand-in has no such route")
    const groups = Object.entries(pattern?.exec(line)?.groups ?? {})
    const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]))
    const query = Object.fromEntries(url.searchParams)
    const body = exchange.body.length ? JSON.parse(exchange.body.toString()) : undefined
    checkRequest(route, query, body)

    const repository = (params.repo && found(findRepository(exchange, params.owner, params.repo))) as Repository
    if (repository && repository.name !== params.repo.toLowerCase())
      return { ...redirect(exchange, repository), points, operation: route }

    const headers: Record<string, string> = {}
    const page = <T>(items: readonly T[]) => pageOf(items, url, headers)
    const result = await handle({ who, repository, params, query, body: body ?? {}, allowances, page })
    if (result instanceof URL) return { status: 302, headers: { location: result.href }, points, operation: route }
    if (method === "GET") {
      headers.etag = `W/"${createHash("sha256")
        .update(JSON.stringify([who.id, result]))
        .digest("hex")}"`
      if (exchange.headers["if-none-match"] === headers.etag) return { status: 304, headers, operation: route }
    }
    const status = result === undefined ? 204 : successOf(route)
    return { status, headers, points, operation: route, body: conform(route, status, result) }
  } catch (error) {
    if (error instanceof Violation) {
      exchange.violation(error.message)
      return { status: 422, points, operation: route, body: { message: `Invalid request: ${error.message}` } }
    }
    if (!(error instanceof Refusal)) throw error
    const { status, message, errors } = error
    return { status, points, operation: route, body: conform(route, status, { message, errors }) }
  }
}

function redirect({ method, url }: Exchange, { id }: Repository): Reply {
  const location = url.href.replace(/\/repos\/[^/]+\/[^/?]+/, `/repositories/${id}`)
  const body = { message: "Moved Permanently", url: location }
  return { status: method === "GET" ? 301 : 307, headers: { location }, body }
}

function pageOf<T>(items: readonly T[], url: URL, headers: Record<string, string>) {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30))
  const page = Number(url.searchParams.get("page") ?? 1)
  const last = Math.ceil(items.length / size)
  const link = (rel: string, number: number) => {
    const target = new URL(url)
    target.searchParams.set("page", String(number))
    return `<${target}>; rel="${rel}"`
  }
  if (page < last) headers.link = `${link("next", page + 1)}, ${link("last", last)}`
  return items.slice((page - 1) * size, page * size)
}
