import { afterAll, describe, expect, test } from "vitest"
import { FORGES, startForge } from "./forge.ts"

describe.each(FORGES)("the driver on %s", async (kind) => {
  const forge = await startForge(kind)
  afterAll(() => forge?.stop())

  test.runIf(forge)("files, labels, edits and discusses an issue in each role", async () => {
    const repository = await forge.repository()
    const issue = await repository.as("stranger").fileIssue({ title: "Export", body: "As CSV." })
    await repository.as("triager").label(issue, "urgent")
    await repository.as("writer").unlabel(issue, "agent-task")
    await expect(repository.as("reader").label(issue, "agent-task")).rejects.toThrow()
    await repository.as("stranger").editIssue(issue, { body: "As TSV." })
    const comment = await repository.as("reader").comment(issue, "Yes")
    await repository.as("writer").editComment(comment, "No")
    await repository.deleteComment(await repository.comment(issue, "Gone"))
    await repository.renameRepository("renamed")
    await repository.close(issue)

    expect(await repository.issues()).toEqual([
      { number: issue, title: "Export", body: "As TSV.", author: "stranger", open: false, labels: ["urgent"] },
    ])
    expect(await repository.comments(issue)).toEqual([{ id: comment, author: "reader", body: "No", edited: true }])
    expect(await repository.labels()).toEqual(["agent-task", "urgent"])
    expect(await repository.files("main")).toEqual(["README.md"])
  })

  test.runIf(forge)("takes a branch through review to a merge that closes its issue", async () => {
    const repository = await forge.repository({ defaultBranch: "trunk" })
    const issue = await repository.fileIssue()
    await repository.push("topic", { "a.txt": "one\n" })
    const pull = await repository.openPull({ branch: "topic", title: "Add a", body: `Closes #${issue}`, draft: true })
    const head = await repository.as("writer").push("topic", { "a.txt": "två\n", "README.md": null })
    await expect(repository.as("reader").push("topic", { "a.txt": "three\n" })).rejects.toThrow()
    const comments = [{ path: "a.txt", line: 1, body: "Why?" }]
    await repository.as("writer").review(pull, { verdict: "request-changes", body: "Not yet", comments })
    await repository.resolveThread(pull, "Why?")
    await repository.postCheck(head, { name: "ci", passed: false, output: "1 failed" })
    expect(await repository.pull(pull)).toMatchObject({ title: "Add a", draft: true, base: "trunk", head })

    await repository.markReady(pull)
    await repository.merge(pull)
    expect(await repository.pull(pull)).toMatchObject({ state: "merged", draft: false, branch: "topic" })
    expect(await repository.file("trunk", "a.txt")).toBe("två\n")
    expect(await repository.file("trunk", "README.md")).toBeNull()
    await expect.poll(async () => (await repository.issue(issue)).open, { timeout: 30_000 }).toBe(false)
  })

  test.runIf(forge)("keeps a fork's branch out of the repository, and closes a pull with its branch", async () => {
    const repository = await forge.repository()
    const forked = await repository.as("stranger").forkPull({ branch: "agent/issue-1", files: { "b.txt": "b" } })
    await repository.push("topic", { "a.txt": "a" })
    const own = await repository.openPull({ branch: "topic" })
    await repository.deleteBranch("topic")

    expect(await repository.pull(forked)).toMatchObject({ author: "stranger", branch: "agent/issue-1", open: true })
    expect(Object.keys(await repository.refs())).toEqual(["refs/heads/main"])
    await expect.poll(async () => (await repository.pull(own)).state, { timeout: 30_000 }).toBe("closed")
  })
})
