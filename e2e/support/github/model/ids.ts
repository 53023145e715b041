import type { Account } from "./basics.ts"
import type { Issue, IssueComment } from "./issue.ts"
import { Pull } from "./pull.ts"
import type { CheckRun, Repository } from "./repository.ts"

/** A node id, which REST and GraphQL must agree on. */
export const nodeId = (prefix: string, { id }: { id: number }) => `${prefix}_kw${id}`

export const issueId = (issue: Issue) => nodeId(issue instanceof Pull ? "PR" : "I", issue)

export const commentUrl = (comment: IssueComment) => `${comment.issue.url}#issuecomment-${comment.id}`

export const checkUrl = (repository: Repository, { id, log }: CheckRun) =>
  log === undefined ? `${repository.url}/runs/${id}` : `${repository.url}/actions/runs/${id}/job/${id}`

/** It says nothing about write access: a reader is a collaborator too. */
export const association = ({ role }: Account) =>
  role === "owner" ? "OWNER" : role === "stranger" || role === "bot" ? "NONE" : "COLLABORATOR"
