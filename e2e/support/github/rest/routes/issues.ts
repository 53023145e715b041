import { demand, found, may } from "../../model/basics.ts"
import type { Event } from "../../model/issue.ts"
import type { Repository } from "../../model/repository.ts"
import { arrange, inState, type Routes } from "../route.ts"
import * as shape from "../shapes.ts"

const issueOf = (repository: Repository, params: Record<string, string>) =>
  repository.issue(Number(params.issue_number))
const commentOf = (repository: Repository, params: Record<string, string>) =>
  found(repository.comments.get(Number(params.comment_id)))
const names = (labels: (string | { name: string })[] = []) =>
  labels.map((label) => (typeof label === "string" ? label : label.name))

const EVENT_NAMES: Record<string, string> = {
  LabeledEvent: "labeled",
  UnlabeledEvent: "unlabeled",
  RenamedTitleEvent: "renamed",
  ClosedEvent: "closed",
  ReopenedEvent: "reopened",
  MergedEvent: "merged",
  ReadyForReviewEvent: "ready_for_review",
  ConvertToDraftEvent: "convert_to_draft",
}

const event = ({ id, type, actor, at, label, rename, issue }: Event) => ({
  id,
  event: EVENT_NAMES[type],
  actor: shape.user(actor),
  created_at: at,
  label: label && { name: label.name, color: label.color },
  rename,
  issue: shape.issue(issue),
})

export const issueRoutes: Routes = {
  "GET /repos/{owner}/{repo}/issues": ({ repository, query, page }) => {
    const labels = query.labels?.split(",") ?? []
    const matching = repository
      .listed(repository.issues)
      .filter((issue) => inState(issue, query.state) && labels.every((name) => issue.hasLabel(name)))
    return page(arrange(matching, query, "desc")).map(shape.issue)
  },
  "POST /repos/{owner}/{repo}/issues": ({ repository, who, body }) =>
    shape.issue(repository.fileIssue(who, body.title, body.body ?? null, may(who, "write") ? names(body.labels) : [])),
  "GET /repos/{owner}/{repo}/issues/{issue_number}": ({ repository, params }) =>
    shape.issue(issueOf(repository, params)),
  "PATCH /repos/{owner}/{repo}/issues/{issue_number}": ({ repository, params, who, body }) => {
    const issue = issueOf(repository, params)
    issue.edit(who, body)
    if (body.labels && may(who, "write")) {
      for (const { name } of issue.labels) if (!names(body.labels).includes(name)) issue.removeLabel(who, name)
      for (const name of names(body.labels)) issue.addLabel(who, name)
    }
    return shape.issue(issue)
  },
  "GET /repos/{owner}/{repo}/issues/events": ({ repository, page }) => {
    const events = repository.issues.flatMap(({ timeline }) => timeline.filter(({ type }) => type in EVENT_NAMES))
    return page(events.sort((a, b) => b.id - a.id)).map(event)
  },

  "GET /repos/{owner}/{repo}/issues/comments": ({ repository, query, page }) =>
    page(arrange([...repository.comments.values()], query.sort ? query : { since: query.since }, "asc")).map(
      shape.comment,
    ),
  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments": ({ repository, params, query, page }) =>
    page(arrange(issueOf(repository, params).comments, query, "asc")).map(shape.comment),
  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments": ({ repository, params, who, body }) =>
    shape.comment(issueOf(repository, params).comment(who, body.body)),
  "GET /repos/{owner}/{repo}/issues/comments/{comment_id}": ({ repository, params }) =>
    shape.comment(commentOf(repository, params)),
  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}": ({ repository, params, who, body }) => {
    const comment = commentOf(repository, params)
    comment.rewrite(who, body.body)
    return shape.comment(comment)
  },
  "DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}": ({ repository, params, who }) => {
    const comment = commentOf(repository, params)
    comment.issue.deleteComment(who, comment)
  },

  "GET /repos/{owner}/{repo}/labels": ({ repository, page }) => page(repository.labels).map(shape.label),
  "GET /repos/{owner}/{repo}/labels/{name}": ({ repository, params }) =>
    shape.label(found(repository.label(params.name))),
  "POST /repos/{owner}/{repo}/labels": ({ repository, who, body }) => {
    demand(who, "write")
    return shape.label(repository.createLabel(body))
  },
  "GET /repos/{owner}/{repo}/issues/{issue_number}/labels": ({ repository, params, page }) =>
    page(issueOf(repository, params).labels).map(shape.label),
  "POST /repos/{owner}/{repo}/issues/{issue_number}/labels": ({ repository, params, who, body }) => {
    const issue = issueOf(repository, params)
    for (const name of names(body.labels ?? body)) issue.addLabel(who, name)
    return issue.labels.map(shape.label)
  },
  "DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}": ({ repository, params, who }) => {
    const issue = issueOf(repository, params)
    issue.removeLabel(who, params.name)
    return issue.labels.map(shape.label)
  },
}
