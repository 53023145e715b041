import { expect, test } from "vitest"
import type { ForgeDriver } from "../support/forge.ts"
import { until } from "../support/until.ts"
import { APPROVED, branchOf, connect, hostedStage, specced, TRIGGER } from "./stage.ts"

const person = (login: string) => ({ login, bot: false })

const nextSecond = () => {
  const second = Math.floor(Date.now() / 1000)
  return until(() => Date.now() > second * 1000 + 1050)
}

/** What a hosted forge makes of other people. */
export function people(driver: ForgeDriver) {
  test("trusts only people who may write", async () => {
    const { forge } = await hostedStage(driver)
    const roles = ["owner", "writer", "triager", "reader", "stranger", "nobody-at-all"]
    const answers = await Promise.all(roles.map((role) => forge.mayWrite(person(role))))
    expect(answers).toEqual([true, true, false, false, false, false])
  })

  test("names who labelled an issue, and who edited it since", async () => {
    const { forge, repository } = await hostedStage(driver)
    const stranger = repository.as("stranger")
    const number = await stranger.fileIssue({ body: null, labels: [] })
    const current = async () => (await forge.task(number)).issue
    expect(await current()).toMatchObject({ body: "", labelled: null, author: person("stranger") })
    expect((await forge.snapshot()).tasks).toEqual([])

    await stranger.editIssue(number, { title: "Before", body: "Before the label" })
    await stranger.comment(number, "Please")
    await nextSecond()
    await repository.as("writer").label(number, TRIGGER)
    expect(await current()).toMatchObject({
      labelled: { by: person("writer") },
      editorsSinceLabel: [],
      comments: [{ author: person("stranger"), body: "Please", edited: false }],
    })

    await repository.editIssue(number, { title: "After" })
    expect((await current()).editorsSinceLabel).toEqual([person("owner")])
    await stranger.editIssue(number, { body: "After the label" })
    const editors = [person("stranger"), person("owner")]
    expect((await current()).editorsSinceLabel).toEqual(editors)
    expect((await forge.poll()).tasks[0].issue).toMatchObject({ editorsSinceLabel: editors, comments: [] })

    await repository.unlabel(number, TRIGGER)
    await nextSecond()
    await repository.label(number, TRIGGER)
    expect(await current()).toMatchObject({ labelled: { by: person("owner") }, editorsSinceLabel: [] })
  })

  test("takes no fork's pull request for a task's, and no pull request for an issue", async () => {
    const stage = await hostedStage(driver)
    const { forge, repository } = stage
    const issue = await repository.fileIssue()
    const forked = await repository.as("stranger").forkPull({ branch: branchOf(issue), files: { "evil.txt": "x" } })
    expect((await forge.task(issue)).pull).toBeNull()
    expect((await forge.snapshot()).tasks).toMatchObject([{ pull: null }])
    await expect(forge.issueOfPull(forked)).rejects.toThrow(/from a fork/)

    const { pull } = await specced(stage, issue)
    await expect(forge.task(pull.number)).rejects.toThrow(`Its issue is #${issue}`)
    await repository.unlabel(issue, TRIGGER)
    expect((await forge.snapshot()).tasks).toMatchObject([{ issue: { number: issue }, pull: { id: pull.id } }])

    await repository.push("feature", { "a.txt": "a" })
    await expect(forge.issueOfPull(await repository.openPull({ branch: "feature" }))).rejects.toThrow(/from feature/)
  })

  test("reports standing reviews, unresolved comments, failed checks and conflicts", async () => {
    const stage = await hostedStage(driver)
    const { forge, repository } = stage
    const { issue, pull, head } = await specced(stage)
    await forge.updatePull(pull, { draft: false })
    const path = `spec-${issue}.md`
    const [writer, reader] = [repository.as("writer"), repository.as("reader")]
    await reader.review(pull.number, { verdict: "request-changes", body: "Outdated" })
    await reader.review(pull.number, { verdict: "approve" })
    await writer.review(pull.number, {
      verdict: "request-changes",
      body: "Not yet",
      comments: [{ path, line: 1, body: "Rename" }],
    })
    await writer.review(pull.number, { verdict: "comment", body: "Also this" })
    await repository.postCheck(head, { name: "lint", passed: true })
    await repository.postCheck(head, { name: "ci", passed: false, output: "1 test failed" })

    const verdicts = { changesRequestedBy: [person("writer")], checksFailing: true }
    expect((await forge.task(issue)).pull).toMatchObject(verdicts)
    expect((await forge.snapshot()).tasks[0].pull).toMatchObject(verdicts)
    expect(await forge.failedChecks(pull)).toMatchObject([
      { name: "ci", output: expect.stringContaining("1 test failed") },
    ])
    const summaries = ["Not yet", "Also this"].map((body) => ({
      author: person("writer"),
      body,
      path: null,
      line: null,
    }))
    expect(await forge.reviewComments(pull)).toEqual([
      ...summaries,
      { author: person("writer"), body: "Rename", path, line: 1 },
    ])
    await repository.resolveThread(pull.number, "Rename")
    expect(await forge.reviewComments(pull)).toEqual(summaries)

    await repository.push("trunk", { [path]: "Something else\n" })
    await until(async () => (await forge.task(issue)).pull.conflicts, { everyMs: 250 })
  })

  test("a poll sees each change at once", async () => {
    const stage = await hostedStage(driver)
    const { forge, repository } = stage
    const { issue, pull } = await specced(stage)
    const polled = async () => (await forge.poll()).tasks[0]?.pull
    await polled()

    await repository.as("writer").comment(pull.number, "one")
    expect((await polled()).comments).toMatchObject([{ body: "one", author: person("writer") }])
    await repository.as("writer").comment(pull.number, "two")
    expect((await polled()).comments).toHaveLength(2)
    await repository.label(pull.number, APPROVED)
    expect((await polled()).labels).toEqual([APPROVED])
    await nextSecond()
    const head = await repository.push(branchOf(issue), { "more.md": "More\n" })
    expect((await polled()).head).toBe(head)
    await repository.close(issue)
    expect(await polled()).toBeUndefined()
  })

  test("says what is wrong with a token", async () => {
    const stage = await hostedStage(driver)
    const { pull } = await specced(stage)
    const wrong = await connect(stage.repository, { token: "0".repeat(40) })
    await expect(wrong.forge.snapshot()).rejects.toMatchObject({
      reason: "auth",
      next: expect.stringMatching(/token/i),
    })

    const { forge } = await connect(stage.repository, { role: "reader" })
    expect((await forge.repository()).canPush).toBe(false)
    expect(await forge.mayWrite(person("reader"))).toBe(false)
    await expect(forge.setApprovedLabel(pull, true)).rejects.toMatchObject({ reason: "auth" })
    await expect(forge.createTask({ title: "A wish", body: "" })).rejects.toThrow(/was filed, but .* label/)

    const hidden = await connect(await driver.repository({ private: true }), { role: "stranger" })
    await expect(hidden.forge.task(1)).rejects.toMatchObject({
      reason: "not-found",
      next: expect.stringContaining("origin"),
    })
  })
}
