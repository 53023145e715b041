import { afterAll, expect, test } from "vitest"
import { only } from "../harnesses/real.fixture.ts"
import { startForge } from "../support/forge.ts"
import { scriptedModel } from "../support/model.ts"
import { filed } from "./stages.ts"

const forge = await startForge("github")
afterAll(forge.stop)

test.for(only("claude-code", "pi"))("$name delivers a spec whose last reply passes the budget", async (real) => {
  const model = await scriptedModel({ say: "# Greet\n\nSay hello.\n" })
  const { harness, env } = real.aimedAt(model)
  const { PATH, ...variables } = env
  const config = { harness, budget: { usd_per_task: 0.0001 } }
  const task = await filed(forge, { sandbox: true, env: variables, path: real.folders, config })
  await task.ok("spec", task.issue)
  expect(await task.repository.file(task.branch, task.specPath)).toContain("Say hello.")
  expect(model.requests).toHaveLength(1)
})
