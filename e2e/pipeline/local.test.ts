import { existsSync, mkdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { createWorld } from "../support/world.ts"

const json = async (world, ...args) => JSON.parse((await world.ok(...args, "--json")).stdout)

async function approvedLocally(options = {}) {
  const world = await createWorld({ forge: "local", ...options })
  await world.ok("task", "new", "Say hello", "--body", "Greet the user.")
  await world.ok("spec", 1)
  await world.ok("approve", "--issue", 1)
  return world
}

test("without a remote, a task becomes a branch that the user merges", async () => {
  const world = await approvedLocally()
  mkdirSync(join(world.path, "sub"))
  expect((await world.using({ cwd: join(world.path, "sub") }).ok("run", 1)).stdout).toContain("git merge agent/issue-1")
  expect(world.agentCalls("spec")[0].prompt).toContain("Greet the user.")
  expect(await world.task(1)).toMatchObject({ state: "in review", next: "git merge agent/issue-1" })
  expect((await world.machinist("spec", 1)).stderr).toMatch(/machinist approve --issue 1.*machinist amend 1/)
  await world.git("merge", "agent/issue-1")
  expect(world.read("issue-1.txt")).toBe("hello\n")
  expect(await world.git("status", "--short")).toBe("")
  expect((await world.status()).tasks).toEqual([])
  expect((await world.machinist("run", 1)).stderr).toMatch(/is merged.*machinist task new/s)
})

test("a failed run can be inspected, read, reported on and cleaned", async () => {
  const world = await approvedLocally({ config: { tests: { command: "echo expected 2; false" } } })
  await world.machinist("run", 1)
  const { kept, runs, task } = await json(world, "inspect", 1)
  expect(task.state).toBe("execute failed")
  expect(runs.map(({ phase, status }) => `${phase} ${status}`)).toEqual(["spec succeeded", "execute failed"])
  expect(readFileSync(join(kept[0].path, "issue-1.txt"), "utf8")).toBe("hello\n")
  expect((await world.ok("inspect", 1, "--offline")).stdout).toContain(kept[0].path)
  expect((await world.ok("logs", 1)).stdout).toMatch(/Added the greeting[\s\S]*expected 2/)
  expect((await world.ok("logs", 1, "--run", 1)).stdout).toContain("## Summary")
  expect((await json(world, "status", "--local")).tasks).toMatchObject([{ issue: 1, state: "execute failed" }])
  expect((await json(world, "report", "--since", "1d")).harnesses).toMatchObject([
    { harness: "command", runs: 2, succeeded: 1, failed: 1, first_pass_rate: 0, usage: { usd: null } },
  ])
  await world.ok("repo", "add")
  expect((await json(world, "status", "--all")).repositories).toMatchObject([
    { path: world.path, tasks: [{ issue: 1 }] },
  ])

  expect((await world.ok("clean")).stdout).toMatch(/#1, run 2 +[\d.]+ \w+ +unpushed/)
  expect((await world.machinist("clean", "--all")).stderr).toContain("--force")
  expect(existsSync(kept[0].path)).toBe(true)
  await world.ok("clean", "--issue", 1, "--force")
  expect(existsSync(kept[0].path)).toBe(false)
})

test("logs --follow stays until the run ends", async () => {
  const world = await approvedLocally({ config: { tests: { command: "echo all green" } } })
  const hold = world.hold("execute")
  const running = world.start("run", 1)
  await hold.reached()
  const following = world.start("logs", 1, "--follow")
  await following.printed("Added the greeting.")
  hold.release()
  expect(await following.done).toMatchObject({ code: 0, stdout: expect.stringContaining("all green") })
  expect((await running.done).stderr).toMatch(/^\d\d:\d\d:\d\d #1 gate tests passed/m)
})

test("the demo runs the whole job, and says that its agent is scripted", async () => {
  const world = await createWorld({ forge: "local", sandbox: false })
  const { stdout } = await world.using({ cwd: world.home }).ok("demo")
  expect(stdout).toMatch(/scripted[\s\S]*# Export orders as CSV[\s\S]*\+export const toCsv[\s\S]*Ready for review/)
})
