import { buffer } from "node:stream/consumers"
import { onTestFinished } from "vitest"
import type { Role, TestRepository } from "../driver/types.ts"
import { serve } from "../http.ts"

/** The variables that aim the real gh at a stand-in repository, for the current test. */
export async function ghVariables({ forge, name }: TestRepository, role: Role) {
  // gh speaks plain HTTP only to github.localhost, at the paths of github.com.
  const bridge = await serve(async (request, response) => {
    const { pathname, search } = new URL(request.url)
    const target = `${pathname === "/graphql" ? `${forge.root}/api` : forge.apiRoot}${pathname}${search}`
    const headers = { authorization: request.headers.authorization }
    const body = request.method === "GET" ? undefined : await buffer(request)
    const reply = await fetch(target, { method: request.method, headers, body })
    response.writeHead(reply.status, { "content-type": "application/json" }).end(await reply.text())
  })
  onTestFinished(bridge.stop)
  return {
    ...{ HTTP_PROXY: bridge.url, HTTPS_PROXY: bridge.url, GH_TELEMETRY: "0", GH_NO_UPDATE_NOTIFIER: "1" },
    ...{ GH_HOST: "github.localhost", GH_REPO: `owner/${name}`, GH_TOKEN: forge.token(role) },
  }
}
