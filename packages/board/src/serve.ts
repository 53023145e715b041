import { randomBytes } from "node:crypto"
import { createServer } from "node:http"
import { HttpMiddleware } from "@effect/platform"
import { NodeHttpServer } from "@effect/platform-node"
import { Refusal } from "@machinist/core"
import { Effect } from "effect"
import { makeActions } from "./actions.ts"
import { assets } from "./assets.ts"
import { makeFeed } from "./feed.ts"
import { guard } from "./guard.ts"
import { routes } from "./routes.ts"

const LOOPBACK = "127.0.0.1"

export interface BoardOptions {
  /** Null for any free one. */
  readonly port: number | null
  /** Whether the caller runs `watch` beside the board. */
  readonly watching: boolean
}

/** Serves the board until the scope closes, and gives its link. */
export const serveBoard = Effect.fnUntraced(function* (options: BoardOptions) {
  const node = createServer()
  const server = yield* NodeHttpServer.make(() => node, { host: LOOPBACK, port: options.port ?? 0 }).pipe(
    Effect.mapError(
      ({ cause }) =>
        new Refusal({
          message: `The board can't listen: ${cause instanceof Error ? cause.message : cause}.`,
          next: "Choose another --port, or leave it out for a free one.",
        }),
    ),
  )
  if (server.address._tag !== "TcpAddress") return yield* Effect.dieMessage("The board has no port.")
  const { port } = server.address
  const token = randomBytes(24).toString("base64url")
  const feed = yield* makeFeed(options.watching)
  const app = routes(feed, yield* makeActions(feed)).pipe(
    guard({ port, token, open: assets().map(({ path }) => path) }),
  )
  // A span would carry a request's headers to the telemetry collector.
  yield* HttpMiddleware.withTracerDisabledWhenEffect(server.serve(app), () => true)
  // An open tab always has a request waiting, which would keep the server from closing.
  yield* Effect.addFinalizer(() => Effect.sync(() => node.close().closeAllConnections()))
  // A browser sends a fragment to no server, not even as the Referer.
  return `http://${LOOPBACK}:${port}/#token=${token}`
})
