import { Effect, Schema } from "effect"
import { expect, test } from "vitest"
import { makeApi } from "../http/api.ts"
import { connectionTo, json, SERVER, serve } from "../test.fixture.ts"
import { makeGraphql } from "./graphql.ts"

async function ask(body: object, mayLag = false) {
  const { url } = await serve((response) => json(response, 200, body))
  const graphql = makeGraphql(makeApi(connectionTo(url), SERVER), connectionTo(url))
  return Effect.runPromise(Effect.merge(graphql.attempt({ action: "ask", document: "query", mayLag }, Schema.Unknown)))
}

test.each([
  [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }, "rate-limit", true],
  [{ type: "UNPROCESSABLE", message: "was submitted too quickly" }, "rate-limit", true],
  [{ message: "Something went wrong while executing your query." }, "unavailable", true],
  [{ type: "FORBIDDEN", message: "Resource not accessible", path: ["repository", "issues"] }, "auth", undefined],
  [{ type: "NOT_FOUND", message: "Could not resolve to a Repository", path: ["repository"] }, "not-found", undefined],
  [{ type: "UNPROCESSABLE", message: "Body is too long" }, "rejected", undefined],
])("an error in a 200 fails the call, partial data or not: %o", async (error, reason, transient) => {
  const failure = await ask({ data: { repository: {} }, errors: [error] })
  expect([failure.reason, failure.transient]).toEqual([reason, transient])
})

test("a node that may be new is worth another try", async () => {
  const errors = [{ type: "NOT_FOUND", message: "Could not resolve to a node", path: ["addComment"] }]
  expect(await ask({ data: null, errors }, true)).toMatchObject({ transient: true })
})

test("checks that the token may not read are left out", async () => {
  const path = ["repository", "pullRequest", "checks", "nodes", 0, "commit", "statusCheckRollup"]
  expect(await ask({ data: { kept: 1 }, errors: [{ type: "FORBIDDEN", message: "No", path }] })).toEqual({ kept: 1 })
})
