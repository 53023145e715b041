import { appendFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll, expect, test } from "vitest"
import { startForge } from "../support/forge.ts"
import { needTools, SANDBOX_TOOLS } from "../support/tools.ts"
import { branchOf, createScene, emit, type Scene } from "./scene.ts"

const forge = await startForge("github")
const sandboxTools = await needTools(...SANDBOX_TOOLS)
afterAll(forge.stop)

/** Kills `run` just as it pushes, when the agent's work and the gates are behind it. */
async function killBeforePush(scene: Scene, issue: number) {
  const running = scene.start("run", issue)
  scene.faults.before(
    ({ path }) => path.endsWith("service=git-receive-pack") && scene.called().length > 0,
    async () => {
      scene.faults.always(503)
      await running.stop("SIGKILL")
    },
  )
  expect((await running.done).code).toBeNull()
  await scene.noProcessLeft()
  scene.faults.clear()
}

test.runIf(sandboxTools)("kill -9 ends a sandboxed agent and its children, and the amendment survives", async () => {
  const scene = await createScene(forge, { sandbox: true })
  const { issue } = await scene.approvedTask()
  await scene.ok("run", issue)
  await scene.ok("approve", "--issue", issue)
  scene.agent({ execute: `usual; sh -c 'sleep 600; :' "$NOTES" >/dev/null 2>&1 &` })
  const hold = scene.hold("execute")
  const amending = scene.start("amend", issue, "--feedback", "Greet twice.")
  await hold.reached()
  await amending.stop("SIGKILL")
  await scene.noProcessLeft()
  hold.release()

  expect(await scene.stateOf(issue)).toBe("execute interrupted")
  await scene.ok("watch", "--once")
  expect(scene.called()).toHaveLength(2)
  await scene.ok("retry", issue, "--run")
  expect(scene.agentCalls()[2].prompt).toContain("Greet twice.")
  await scene.expectReady(issue, "hello\nhello\n")
  await scene.expectNothingLeaked()
})

test("an amendment from a comment keeps its approval when the run dies at once", async () => {
  const scene = await createScene(forge)
  const { issue } = await scene.approvedTask()
  await scene.ok("run", issue)
  await scene.approve(issue, "amend", "Greet twice.")
  await scene.withMishap({ KILL_AT_EVENT: "1" }).machinist("watch", "--once")

  await scene.ok("retry", issue, "--run")
  await scene.ok("watch", "--once")
  expect(scene.agentCalls().map(({ prompt }) => prompt.includes("Greet twice."))).toEqual([false, true])
  expect(await scene.commentsWith(issue, "machinist:reply")).toEqual([])
  await scene.expectReady(issue, "hello\nhello\n")
})

test("finished work outlasts a torn journal line, a cancelled retry and a retry that dies on its claim", async () => {
  const scene = await createScene(forge, { faults: true })
  const { issue } = await scene.approvedTask()
  await killBeforePush(scene, issue)
  appendFileSync(join(scene.path, `.machinist/runs/tasks/${issue}/1/journal.jsonl`), '{"v":1,"at":"20')
  expect(await scene.stateOf(issue)).toBe("execute interrupted")

  for (const command of ["retry", "cancel", "retry"]) await scene.ok(command, issue)
  const second = scene.start("run", issue)
  scene.faults.after(
    ({ write }) => write,
    () => second.stop("SIGKILL"),
  )
  expect((await second.done).code).toBeNull()

  await scene.ok("retry", issue, "--run")
  expect(scene.called()).toEqual([issue])
  await scene.expectReady(issue)
})

test("another machine leaves a retry to the one that has its checkpoints", async () => {
  const scene = await createScene(forge, { faults: true, config: { github: { poll_interval_seconds: 600 } } })
  const other = await scene.anotherClone()
  const { issue } = await scene.approvedTask()
  await killBeforePush(scene, issue)
  await scene.ok("retry", issue)

  expect((await other.ok("watch", "--dry-run")).stdout).toContain("has the kept work")
  await scene.ok("watch", "--once")
  expect(scene.called()).toEqual([issue])
  await scene.expectReady(issue)
})

test("a full disk fails the run, publishes nothing, pauses the queue, and is recorded once there is room", async () => {
  const scene = await createScene(forge, { config: { queue: { concurrency: 1 } } })
  const full = join(scene.root, "full")
  const { issue, head } = await scene.approvedTask()
  const next = await scene.repository.fileIssue()
  const hold = scene.hold("execute")
  const watcher = scene.withMishap({ FULL_DISK: full }).start("watch")
  await hold.reached()
  writeFileSync(full, "")
  hold.release()

  await watcher.printed(/the disk is full[\s\S]*Dispatch is paused/)
  expect(await scene.task(issue)).toMatchObject({ state: "execute failed", head, draft: true })
  expect(await scene.stateOf(next)).toBe("awaiting spec")
  rmSync(full)
  await watcher.printed("execute failed")
  await scene.ok("retry", issue, "--run")
  await scene.expectReady(issue)
})

test("a revision whose branch moved is not run again unasked", async () => {
  const scene = await createScene(forge)
  const issue = await scene.repository.fileIssue()
  await scene.ok("spec", issue)
  const hold = scene.hold("spec")
  const revising = scene.start("spec", issue, "--revise", "--feedback", "Shorter.")
  await hold.reached()
  const theirs = await scene.repository.push(branchOf(issue), { "note.txt": "Mine\n" })
  hold.release()
  expect(await revising.done).toMatchObject({ code: 1, stderr: expect.stringContaining(`retry ${issue} --run`) })

  await scene.ok("watch", "--once")
  expect(scene.called()).toHaveLength(2)
  expect(await scene.task(issue)).toMatchObject({ state: "spec failed", head: theirs })
})

test("a cancelled run's cost counts, and a bad login doesn't hide the failure before it", async () => {
  const scene = await createScene(forge)
  await scene.useEvents()
  const issue = await scene.repository.fileIssue()
  scene.agent({ spec: `${emit({ type: "usage", usd: 2 })}; ${emit({ type: "tool", name: "Pondering" })}` })
  const hold = scene.hold("spec")
  const running = scene.start("spec", issue)
  await running.printed("Pondering")
  await scene.ok("cancel", issue, "--reason", "Wrong approach")
  await running.done
  hold.release()

  scene.agent({ spec: emit({ type: "error", kind: "login", message: "Signed out." }) })
  expect((await scene.machinist("retry", issue, "--run")).code).toBe(1)
  scene.agent({ spec: `${emit({ type: "usage", usd: 1 })}; usual` })
  expect((await scene.ok("spec", issue)).stderr).toContain("attempt 2")
  expect(scene.agentCalls()[2].prompt).toContain("Wrong approach")
  expect(await scene.task(issue)).toMatchObject({ state: "awaiting approval", usage: { usd: 3 } })
})
