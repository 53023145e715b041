import { existsSync } from "node:fs"
import { Settings } from "@machinist/core"
import { Schema } from "effect"
import { afterAll, expect, test } from "vitest"
import { parse } from "yaml"
import { startForge } from "./forge.ts"
import { run } from "./run.ts"
import { createWorld, type World } from "./world.ts"

const forge = await startForge("github")
afterAll(forge.stop)

function callAgent(world: World, phase: string, prompt: string) {
  const env = { ...world.env, MACHINIST_PHASE: phase, MACHINIST_ISSUE: "7" }
  const running = run(world.agentPath, [], { cwd: world.path, env })
  running.child.stdin.end(prompt)
  return running
}

test("every clone has the pushed settings, and machinist accepts them", async () => {
  const gates = [{ name: "unit", command: "false" }]
  const world = await createWorld({ forge, config: { verification: { gates }, sandbox: { allow: { write: ["/x"] } } } })
  await world.configure({ queue: { concurrency: 8 } })
  const other = await world.anotherClone("writer")

  const decode = Schema.decodeUnknownSync(Settings, { onExcessProperty: "error" })
  expect(decode(parse(other.read("machinist.yaml")))).toMatchObject({
    forge: { kind: "github", url: forge.root },
    verification: { gates },
    queue: { concurrency: 8 },
    sandbox: { allow: { write: ["/x", world.notes] } },
  })
  expect(other.env).toMatchObject({ GH_ENTERPRISE_TOKEN: forge.token("writer"), HOME: other.home })
  expect(other.home).not.toBe(world.home)

  await world.dispose()
  expect(existsSync(world.root)).toBe(false)
})

test("the scripted agent records its calls, and can be replaced and held", async () => {
  const world = await createWorld({ forge: "local", sandbox: false })
  expect((await callAgent(world, "spec", "Write\na spec")).stdout).toMatch(/^# .*## Requirements.*## Testing plan/s)

  world.agent({ execute: "usual; cat; exit 3" })
  const hold = world.hold("execute")
  const call = callAgent(world, "execute", "Build it")
  await hold.reached()
  expect(await world.git("status", "--short")).toBe("?? issue-7.txt")
  expect(call.child.exitCode).toBeNull()
  hold.release()

  await expect(call).rejects.toMatchObject({ code: 3, stdout: "Added the greeting.\nBuild it" })
  expect(world.agentCalls()).toEqual([
    { phase: "spec", issue: 7, prompt: "Write\na spec" },
    { phase: "execute", issue: 7, prompt: "Build it" },
  ])
})
