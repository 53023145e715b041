import { afterAll, describe, expect, test } from "vitest"
import { startForge } from "../support/forge.ts"
import { until } from "../support/until.ts"
import { contract } from "./contract.ts"
import { faults } from "./faults.ts"
import { people } from "./people.ts"
import { APPROVED, branchOf, connect, hostedStage, specced, TRIGGER } from "./stage.ts"

const driver = await startForge("gitea")
afterAll(() => driver?.stop())

const seconds = (count: number) => {
  const end = (Math.floor(Date.now() / 1000) + count) * 1000
  return until(() => Date.now() > end)
}

const createLabel = async (repository, name: string) => {
  const reply = await fetch(`${driver.apiRoot}/repos/owner/${repository.name}/labels`, {
    method: "POST",
    headers: { authorization: `token ${driver.token("owner")}`, "content-type": "application/json" },
    body: JSON.stringify({ name, color: "#cccccc" }),
  })
  expect(reply.status).toBe(201)
}

describe.runIf(driver).concurrent("Gitea", () => {
  contract(() => hostedStage(driver))
  people(driver)
  faults(driver)

  test("a writer's token trusts the owner and forge.approvers, as it can look nobody up", async () => {
    const repository = await driver.repository()
    const { forge } = await connect(repository, { role: "writer", settings: { forge: { approvers: ["Triager"] } } })
    const roles = ["owner", "writer", "triager", "reader"]
    expect(await Promise.all(roles.map((login) => forge.mayWrite({ login, bot: false })))).toEqual([
      true,
      true,
      true,
      false,
    ])
  })

  test("finds and applies labels whose case differs from the config's", async () => {
    const stage = await hostedStage(driver)
    const { forge, repository } = stage
    await repository.fileIssue({ labels: ["Machinist:Approved"] })
    const issue = await repository.fileIssue({ labels: ["Agent-Task"] })
    const { pull } = await specced(stage, issue)
    await forge.setApprovedLabel(pull, true)
    expect((await forge.snapshot()).tasks).toMatchObject([
      { issue: { number: issue }, pull: { labels: ["Machinist:Approved"] } },
    ])
    expect(await repository.labels()).toHaveLength(2)
  })

  test("an approved label that exists twice approves and withdraws as one", async () => {
    const stage = await hostedStage(driver)
    const { forge, repository } = stage
    const { issue, pull } = await specced(stage)
    for (const name of [APPROVED, APPROVED]) await createLabel(repository, name)
    const seen = async () => (await forge.task(issue)).pull
    const approve = async () => {
      await forge.setApprovedLabel(pull, true)
      await forge.addComment(pull, "Approved")
    }

    await approve()
    expect(await seen()).toMatchObject({ labels: expect.arrayContaining([APPROVED]), comments: [{ withdrawn: false }] })
    await repository.unlabel(pull.number, APPROVED)
    expect((await seen()).comments).toMatchObject([{ withdrawn: true }])
    await approve()
    expect((await seen()).comments).toMatchObject([{ withdrawn: true }, { withdrawn: false }])
    await forge.setApprovedLabel(pull, false)
    expect(await seen()).toMatchObject({ labels: [], comments: [{ withdrawn: true }, { withdrawn: true }] })
  })

  test("clones that create the labels at the same moment leave one of each, and lose no task", async () => {
    const repository = await driver.repository()
    const clones = await Promise.all([1, 2, 3].map(() => connect(repository)))
    await Promise.all(
      clones.map(async ({ forge }, index) => {
        await forge.createTask({ title: `Task ${index}`, body: "" })
        await forge.ensureLabels()
      }),
    )
    expect((await clones[0].forge.snapshot()).tasks).toHaveLength(3)
    expect(await repository.labels()).toEqual([TRIGGER, APPROVED])
  })

  test("notices an edit from before it first looked, and remembers one across restarts", async () => {
    const { forge, repository, root } = await hostedStage(driver)
    const stranger = repository.as("stranger")
    const [unseen, seen] = [await stranger.fileIssue({ labels: [] }), await stranger.fileIssue({ labels: [] })]
    for (const number of [unseen, seen]) await repository.label(number, TRIGGER)
    await forge.task(seen)
    await seconds(3)
    for (const number of [unseen, seen]) await stranger.editIssue(number, { body: "Something else" })
    await stranger.comment(seen, "This hides the time of the edit")

    const restarted = await connect(repository, { root })
    const { tasks } = await restarted.forge.snapshot()
    expect(tasks.map(({ issue }) => issue.editorsSinceLabel)).toMatchObject([
      [{ login: "stranger" }],
      [{ login: "stranger" }],
    ])
  })

  test("an idle poll makes no request per task", async () => {
    const stage = await hostedStage(driver)
    const { forge, repository, proxy } = stage
    for (let count = 0; count < 3; count++) await specced(stage)
    await Promise.all(Array.from({ length: 52 }, () => repository.fileIssue()))
    await until(async () => {
      proxy.requests.length = 0
      expect((await forge.poll()).tasks).toHaveLength(55)
      return proxy.requests.length <= 5
    })
    expect(proxy.requests.map(({ path }) => path).join()).not.toMatch(/timeline|comments/)
  })

  test("finds a task's pull request behind many newer ones, without reading them all", async () => {
    const stage = await hostedStage(driver)
    const { forge, repository, proxy } = stage
    const { issue, pull: first } = await specced(stage)
    await forge.closePull(first)
    const { pull } = await specced(stage, issue)
    await forge.closePull(pull)
    const other = await specced(stage)
    await seconds(1)
    await repository.push("feature", { "a.txt": "a" })
    for (let count = 0; count < 11; count++) await repository.close(await repository.openPull({ branch: "feature" }))
    proxy.requests.length = 0

    expect((await forge.task(issue)).pull).toMatchObject({ number: pull.number, state: "closed" })
    expect((await forge.snapshot()).tasks.map((task) => task.pull.number)).toEqual([pull.number, other.pull.number])
    expect(proxy.requests.map(({ path }) => path).join()).not.toContain("page=2")
    expect(proxy.requests).toContainEqual(
      expect.objectContaining({ path: expect.stringContaining(branchOf(issue)), status: 200 }),
    )
  })
})
