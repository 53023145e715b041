import { expect, test } from "vitest"
import codex from "./mod.ts"

const call = { mode: "read", model: null, session: null, workshop: "/w", state: "/s", options: {}, env: {} }

test.for([
  ["read", "read-only"],
  ["edit", "workspace-write"],
])("without machinist's sandbox, %s mode keeps Codex's own", ([mode, sandbox]) => {
  expect(codex.command({ ...call, mode, confined: false }).argv.join(" ")).toContain(`--sandbox ${sandbox}`)
})

test("OPENAI_API_KEY is used for a custom URL, and never instead of a subscription", () => {
  const keyWith = (options) => codex.command({ ...call, options, env: { OPENAI_API_KEY: "key" } }).env.CODEX_API_KEY
  expect(keyWith({})).toBeUndefined()
  expect(keyWith({ base_url: "http://localhost:8080/v1" })).toBe("key")
})
