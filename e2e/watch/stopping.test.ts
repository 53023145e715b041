import { afterAll, describe, expect, test } from "vitest"
import { startForge } from "../support/forge.ts"
import { until } from "../support/until.ts"
import { branchOf, createScene, type Scene } from "./scene.ts"

const forge = await startForge("github")
afterAll(forge.stop)

type Task = Awaited<ReturnType<Scene["approvedTask"]>>

const WAYS: [string, (scene: Scene, task: Task) => Promise<unknown>][] = [
  [
    "Cancelled by writer: Wrong approach",
    async (scene, { issue }) => (await scene.anotherClone("writer")).ok("cancel", issue, "--reason", "Wrong approach"),
  ],
  ["The issue was closed during the run", (scene, { issue }) => scene.repository.close(issue)],
  ["The pull request was closed", (scene, { pull }) => scene.repository.close(pull)],
]

describe("a running task stops, though its agent never ends", () => {
  test("under watch, which goes on", async () => {
    const scene = await createScene(forge)
    const tasks = [await scene.approvedTask(), await scene.approvedTask(), await scene.approvedTask()]
    const hold = scene.hold("execute")
    const watcher = scene.start("watch")
    await hold.reached(3)
    await Promise.all(WAYS.map(([, stop], index) => stop(scene, tasks[index])))
    for (const [said] of WAYS) await watcher.printed(said)

    const next = await scene.repository.fileIssue()
    await watcher.printed(`#${next} spec succeeded`)
    await scene.noProcessLeft()
    for (const { issue, head } of tasks) expect(await scene.repository.head(branchOf(issue))).toBe(head)
    expect(await scene.stateOf(tasks[0].issue)).toBe("execute cancelled")
    expect(scene.called("execute")).toHaveLength(3)
  })

  test("under a lone run", async () => {
    const scene = await createScene(forge)
    const hold = scene.hold("execute")
    const tasks = [await scene.approvedTask(), await scene.approvedTask(), await scene.approvedTask()]
    const runs = tasks.map(({ issue }) => scene.start("run", issue))
    await hold.reached(3)
    await Promise.all(WAYS.map(([, stop], index) => stop(scene, tasks[index])))

    for (const [index, { issue, head }] of tasks.entries()) {
      expect(await runs[index].done).toMatchObject({ code: 1, stderr: expect.stringContaining(WAYS[index][0]) })
      expect(await scene.repository.head(branchOf(issue))).toBe(head)
    }
    await scene.noProcessLeft()
  })
})

test("the first Ctrl-C stops watch cleanly, and keeps what the agents wrote", async () => {
  const scene = await createScene(forge)
  const tasks = [await scene.approvedTask(), await scene.approvedTask()]
  const hold = scene.hold("execute")
  const watcher = scene.start("watch")
  await hold.reached(2)
  const { code, stderr } = await watcher.stop("SIGINT")
  expect(code).toBe(130)
  expect(stderr).not.toContain("Error")
  for (const { issue } of tasks) expect(stderr).toContain(`machinist retry ${issue} --run`)
  await scene.noProcessLeft()

  const other = await scene.anotherClone()
  expect((await other.status()).tasks).toMatchObject([{ state: "execute cancelled" }, { state: "execute cancelled" }])
  await scene.ok("retry", tasks[0].issue, "--run", "--resume")
  expect(scene.called()).toHaveLength(2)
  await scene.expectReady(tasks[0].issue)
})

test("a Ctrl-C while the claim is on its way leaves no claim running", async () => {
  const scene = await createScene(forge, { faults: true })
  const issue = await scene.repository.fileIssue()
  scene.hold("spec")
  const watcher = scene.start("watch")
  scene.faults.after(
    ({ write }) => write,
    () => watcher.child.kill("SIGINT"),
  )
  expect((await watcher.done).code).toBe(130)
  expect((await (await scene.anotherClone()).task(issue)).state).toBe("spec cancelled")
})

describe("watch outlasts", () => {
  test("a failed task and a sleep", async () => {
    const scene = await createScene(forge, { config: { queue: { concurrency: 1 } } })
    const [bad, slow] = await scene.fileIssues(2)
    scene.agent({ spec: `[ $MACHINIST_ISSUE != ${bad} ] && usual` })
    const hold = scene.hold("spec", slow)
    const watcher = scene.start("watch")
    await hold.reached()

    watcher.child.kill("SIGSTOP")
    hold.release()
    const filedMeanwhile = await scene.repository.fileIssue()
    expect(await scene.stateOf(slow)).toBe("spec running")
    watcher.child.kill("SIGCONT")
    await watcher.printed(`#${filedMeanwhile} spec succeeded`)
    expect(scene.called()).toEqual([bad, slow, filedMeanwhile])
    expect([await scene.stateOf(bad), await scene.stateOf(slow)]).toEqual(["spec failed", "awaiting approval"])
  })

  test("an outage at start-up, and one that is longer than its retries", async () => {
    const scene = await createScene(forge, { faults: true, config: { forge: { kind: "auto" } } })
    const issue = await scene.repository.fileIssue()
    scene.faults.always(503)
    const watcher = scene.start("watch")
    await watcher.printed("Waiting for it.")
    scene.faults.clear()
    scene.faults.always(503, ({ path }) => path !== "/api/v3/meta")
    await watcher.printed("Looking again in")
    scene.faults.clear()
    await watcher.printed(`#${issue} spec succeeded`)
    expect(watcher.output.stderr).toContain("Polling works again.")
    expect(scene.told().map(({ event }) => event)).not.toContain("failure")
  })

  test("a low rate limit, which it leaves to the user while cancel still works", async () => {
    const scene = await createScene(forge)
    const { issue } = await scene.approvedTask()
    const hold = scene.hold("execute")
    const watcher = scene.start("watch")
    await hold.reached()
    forge.standIn.allowances().core.set(100)
    await watcher.printed("kept for your own use")
    forge.standIn.log.length = 0

    await (await scene.anotherClone("writer")).ok("cancel", issue)
    await watcher.printed("Cancelled by writer")
    expect(forge.standIn.log.filter(({ role, kind }) => role === "owner" && kind !== "git")).toEqual([])
    forge.standIn.reset()
  })

  test("a spent rate limit, by sleeping to its reset", async () => {
    const scene = await createScene(forge)
    forge.standIn.allowances().core.set(0, 2)
    const issue = await scene.repository.fileIssue()
    const watcher = scene.start("watch")
    await until(() => scene.called().includes(issue))
    await watcher.printed("spec succeeded")
  })
})
