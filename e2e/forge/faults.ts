import { expect, test } from "vitest"
import type { ForgeDriver } from "../support/forge.ts"
import { APPROVED, hostedStage, specced, TRIGGER } from "./stage.ts"

const isWrite = ({ write }) => write

/** Matches only the first try of each request. */
const firstTries = (matches) => {
  const tried = new Set<string>()
  return (request) => {
    const key = `${request.method} ${request.path} ${request.body}`
    if (!matches(request) || tried.has(key)) return false
    tried.add(key)
    return true
  }
}

/** Makes every kind of write, and expects each to have happened once. */
async function writeEverything(stage) {
  const { forge, repository } = stage
  await forge.ensureLabels()
  const { issue, pull } = await specced(stage)
  await forge.addComment(pull, "Approved\r\n")
  await forge.setApprovedLabel(pull, true)
  await forge.updatePull(pull, { title: "Done", draft: false })

  expect(await repository.labels()).toEqual([TRIGGER, APPROVED])
  expect(await repository.issues()).toMatchObject([{ number: issue, labels: [TRIGGER] }])
  expect(await repository.pulls()).toMatchObject([{ title: "Done", draft: false, labels: [APPROVED] }])
  expect(await repository.comments(pull.number)).toHaveLength(1)
  expect((await forge.poll()).tasks).toMatchObject([{ pull: { draft: false } }])
}

/** What a hosted forge's layer does when the way there is bad. */
export function faults(driver: ForgeDriver) {
  test.each([
    ["lost-reply", isWrite],
    [502, isWrite],
    ["reset", (request) => !isWrite(request)],
  ] as const)("makes each write once through %s", async (fault, matches) => {
    const stage = await hostedStage(driver)
    stage.proxy.always(fault, firstTries(matches))
    await writeEverything(stage)
  })

  test("does not take an earlier comment with the same text for one that failed", async () => {
    const stage = await hostedStage(driver)
    const { pull } = await specced(stage)
    await stage.forge.addComment(pull, "again")
    await stage.repository.as("stranger").comment(pull.number, "again")
    stage.proxy.always(502, firstTries(isWrite))
    await stage.forge.addComment(pull, "again")
    const authors = (await stage.repository.comments(pull.number)).map(({ author }) => author)
    expect(authors).toEqual(["owner", "stranger", "owner"])
  })

  test("loses no write after the repository is renamed", async () => {
    const stage = await hostedStage(driver)
    await stage.repository.renameRepository(`${stage.repository.name}-renamed`)
    await writeEverything(stage)
    expect((await stage.forge.repository()).name).toMatch(/-renamed$/)
  })
}
