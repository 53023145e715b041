import { git } from "../run.ts"
import { ACCOUNTS } from "./model/basics.ts"
import { Pull } from "./model/pull.ts"
import type { Repository } from "./model/repository.ts"

/** Files many tasks in one go, each with a spec on its branch and a draft pull request. */
export async function seedDrafts(repository: Repository, count: number) {
  const { owner } = ACCOUNTS
  const base = repository.defaultBranch
  const issues = Array.from({ length: count }, (_, index) =>
    repository.fileIssue(owner, `Task ${index + 1}`, "Do one small thing.", ["agent-task"]),
  )
  const branchOf = (issue: number) => `agent/issue-${issue}`
  const commits = issues.flatMap(({ number, title }) => [
    `commit refs/heads/${branchOf(number)}`,
    "committer owner <owner@example.com> now",
    `data <<END\nAdd the spec of #${number}\nEND`,
    `from ${repository.branchHead(base)}`,
    `M 644 inline .machinist/specs/issue-${number}-spec.md`,
    `data <<END\n# ${title}\nEND\n`,
  ])
  await git(repository.store.path, ["fast-import", "--quiet", "--date-format=now"], { input: commits.join("\n") })
  await git(repository.store.path, ["pack-refs", "--all"])
  await repository.pushed(owner)
  return issues.map(({ number, title }) => {
    const draft = { title, base, body: `Closes #${number}`, branch: branchOf(number), draft: true }
    const pull = Pull.create(repository, owner, draft)
    return { issue: number, pull: pull.number, head: pull.head }
  })
}
