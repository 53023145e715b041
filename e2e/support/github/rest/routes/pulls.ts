import { association } from "../../model/ids.ts"
import { Pull, type Review, type Thread } from "../../model/pull.ts"
import type { Repository } from "../../model/repository.ts"
import { arrange, inState, type Routes } from "../route.ts"
import * as shape from "../shapes.ts"

const pullOf = (repository: Repository, params: Record<string, string>) => repository.pull(Number(params.pull_number))

const detailed = (pull: Pull, mergeable: boolean | null = null) => ({
  ...shape.pull(pull),
  merged: pull.state === "merged",
  mergeable,
  mergeable_state: mergeable === null ? "unknown" : mergeable ? "clean" : "dirty",
  comments: pull.comments.length,
  review_comments: pull.threads.length,
})

const byReviewer = ({ author, commit }: Review) => ({
  user: shape.user(author),
  author_association: association(author),
  commit_id: commit,
})

const review = (given: Review) => ({
  ...byReviewer(given),
  id: given.id,
  state: given.state,
  body: given.body,
  submitted_at: given.at,
})

const reviewComment = ({ id, review, path, line, body }: Thread) => ({
  ...byReviewer(review),
  id,
  path,
  line,
  body,
  pull_request_review_id: review.id,
  created_at: review.at,
  updated_at: review.at,
})

export const pullRoutes: Routes = {
  "GET /repos/{owner}/{repo}/pulls": ({ repository, query, page }) => {
    // GitHub ignores a `head` that doesn't name its owner.
    const fromHead = (pull: Pull) => !query.head?.includes(":") || query.head === `${pull.headOwner}:${pull.branch}`
    const matching = repository
      .listed(repository.pulls)
      .filter((pull) => inState(pull, query.state) && fromHead(pull) && pull.base === (query.base ?? pull.base))
    return page(arrange(matching, query, (query.sort ?? "created") === "created" ? "desc" : "asc")).map(shape.pull)
  },
  "POST /repos/{owner}/{repo}/pulls": ({ repository, who, body: { title = "", body, head, base, draft } }) =>
    detailed(Pull.create(repository, who, { title, body, base, draft, branch: head.replace(/^owner:/, "") })),
  "GET /repos/{owner}/{repo}/pulls/{pull_number}": async ({ repository, params }) => {
    const pull = pullOf(repository, params)
    return detailed(pull, pull.open ? !(await pull.conflicts()) : null)
  },
  "PATCH /repos/{owner}/{repo}/pulls/{pull_number}": ({ repository, params, who, body }) => {
    const pull = pullOf(repository, params)
    pull.edit(who, body)
    pull.base = body.base ?? pull.base
    return detailed(pull)
  },
  "PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge": async ({ repository, params, who }) => {
    const pull = pullOf(repository, params)
    await pull.merge(who)
    return { sha: pull.mergeCommit, merged: true, message: "Pull Request successfully merged" }
  },
  "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews": ({ repository, params, page }) =>
    page(pullOf(repository, params).reviews).map(review),
  "GET /repos/{owner}/{repo}/pulls/{pull_number}/comments": ({ repository, params, page }) =>
    page(pullOf(repository, params).threads).map(reviewComment),
}
