import { ForgeError, retryTransient } from "@machinist/core"
import { Effect, Predicate, Schema } from "effect"
import {
  decode,
  excerpt,
  failureOf,
  isRedirect,
  type Reply,
  type Server,
  succeeded,
  troubleIn,
  unavailable,
} from "./reply.ts"
import { transport } from "./transport.ts"

export interface Connection {
  readonly apiRoot: string
  readonly owner: string
  readonly repo: string
  readonly token: string
}

export interface Request {
  /** What it does, for errors: "add a comment". */
  readonly action: string
  /** An Octokit route. `{owner}` and `{repo}` are filled in. */
  readonly route: string
  readonly params?: Readonly<Record<string, unknown>>
}

export const REPO = "/repos/{owner}/{repo}"

const TIMEOUT_SECONDS = 30
const MOST_AT_ONCE = 8
const MOST_REDIRECTS = 3

const Named = Schema.Struct({ name: Schema.String, owner: Schema.Struct({ login: Schema.String }) })
const hasResponse = (error: unknown): error is { response: Reply } =>
  Predicate.hasProperty(error, "response") && error.response !== undefined

const unreachable = (server: Server, error: unknown) => {
  const cause = error instanceof Error ? excerpt(error.message) || "connection failed" : String(error)
  const message = `Could not reach ${server.name}: ${cause}.`
  if (/certificate/i.test(cause))
    return new ForgeError({ reason: "unavailable", message, next: "Name your CA's file in NODE_EXTRA_CA_CERTS." })
  return /ENOTFOUND|EPROTO/.test(cause)
    ? new ForgeError({ reason: "unavailable", message, next: "Check your connection, origin's URL and forge.url." })
    : unavailable(message)
}

/** One repository's REST API, on either forge. */
export const makeApi = (connection: Connection, server: Server, onReply: (reply: Reply) => void = () => {}) => {
  const { apiRoot, token } = connection
  const slots = Effect.unsafeMakeSemaphore(MOST_AT_ONCE)
  let name = { owner: connection.owner, repo: connection.repo }
  let writes = 0

  const load = async () => {
    const { Octokit } = await import("@octokit/core")
    const request = { fetch: transport, log: { warn: () => {} } }
    return new Octokit({ baseUrl: apiRoot, auth: token, userAgent: "machinist", request })
  }
  let octokit: ReturnType<typeof load> | undefined

  const exchange = (route: string, params: Request["params"]) =>
    Effect.tryPromise({
      try: async (signal): Promise<Reply> => {
        octokit ??= load()
        return (await octokit).request(route, { ...params, request: { signal } }).catch((error: unknown) => {
          if (hasResponse(error)) return error.response
          throw error
        })
      },
      catch: (error) => unreachable(server, error),
    }).pipe(
      Effect.timeoutFail({
        duration: `${TIMEOUT_SECONDS} seconds`,
        onTimeout: () => unavailable(`${server.name} did not answer in ${TIMEOUT_SECONDS} s.`),
      }),
      slots.withPermits(1),
      Effect.tap(onReply),
      Effect.tap((reply) => troubleIn(server, reply)),
    )

  const fill = ({ route, params }: Request) => ({ ...(route.includes(REPO) ? name : {}), ...params })

  const get = (request: Request) =>
    Effect.gen(function* () {
      let reply = yield* exchange(request.route, fill(request))
      for (let hops = 0; hops < MOST_REDIRECTS && isRedirect(reply); hops++) {
        const location = String(reply.headers.location)
        const target = URL.canParse(location, apiRoot) ? new URL(location, apiRoot) : null
        if (target?.origin !== new URL(apiRoot).origin) break
        reply = yield* exchange(`GET ${target.href}`, { headers: request.params?.headers })
      }
      return reply
    })

  const expect = <A, I>(action: string, schema: Schema.Schema<A, I>, reply: Reply) =>
    succeeded(reply) ? decode(server, action, schema, reply.data) : Effect.fail(failureOf(server, action, reply))

  /** A redirected write was not made. It goes again to the name that the repository has now. */
  const write = (request: Request) =>
    Effect.gen(function* () {
      const reply = yield* exchange(request.route, fill(request))
      if (!isRedirect(reply)) return reply
      const current = yield* expect(request.action, Named, yield* get({ ...request, route: `GET ${REPO}`, params: {} }))
      name = { owner: current.owner.login, repo: current.name }
      return yield* exchange(request.route, fill(request))
    })

  const counted = <A, E>(change: Effect.Effect<A, E>) =>
    Effect.ensuring(
      change,
      Effect.sync(() => writes++),
    )

  /** One try. Succeeds with any reply that is about the request, a 404 or 422 too. */
  const attempt = (request: Request) =>
    (request.route.startsWith("GET ") ? get(request) : counted(write(request))).pipe(
      Effect.withSpan("forge.request", { attributes: { route: request.route }, captureStackTrace: false }),
    )

  /** For requests that are harmless to repeat. */
  const send = (request: Request) => retryTransient(attempt(request))

  return {
    server,
    exchange,
    counted,
    attempt,
    send,
    expect,
    /** How many writes have been tried, so that a cache can tell that it is out of date. */
    writes: () => writes,
    call: <A, I>(request: Request, schema: Schema.Schema<A, I>) =>
      Effect.flatMap(send(request), (reply) => expect(request.action, schema, reply)),
    /** Like `call`, without retries. */
    callOnce: <A, I>(request: Request, schema: Schema.Schema<A, I>) =>
      Effect.flatMap(attempt(request), (reply) => expect(request.action, schema, reply)),
    /** Null when the thing is absent or hidden from the token. */
    find: <A, I>(request: Request, schema: Schema.Schema<A, I>) =>
      Effect.flatMap(send(request), (reply) =>
        [403, 404, 410].includes(reply.status) ? Effect.succeed(null) : expect(request.action, schema, reply),
      ),
  }
}

export type Api = ReturnType<typeof makeApi>
