import { type Exchange, findRepository } from "../exchange.ts"
import { found } from "../model/basics.ts"
import { issueId, nodeId } from "../model/ids.ts"
import { Pull } from "../model/pull.ts"
import type { Allowance } from "../rate-limit.ts"
import { issueNode, repositoryNode } from "./nodes.ts"
import { actorNode, commentNode } from "./parts.ts"

/** The fields of Query and Mutation. */
export function root(exchange: Exchange, allowance: Allowance, price: { cost: number; nodeCount: number }) {
  const { who, repositories } = exchange
  const resolved = <T>(id: string, value: T | undefined) =>
    found(value, `Could not resolve to a node with the global id of '${id}'`)
  const issueBy = (id: string) =>
    resolved(id, repositories.flatMap((each) => each.listed(each.issues.filter((issue) => issueId(issue) === id)))[0])
  const commentBy = (id: string) =>
    resolved(
      id,
      repositories.flatMap((each) => [...each.comments.values()]).find((comment) => nodeId("IC", comment) === id),
    )
  const node = (id: string) => (id.startsWith("IC_") ? commentNode(commentBy(id)) : issueNode(issueBy(id)))
  const changePull =
    (change: (pull: Pull, input: Record<string, string>) => void) =>
    ({ input }) => {
      const issue = issueBy(input.pullRequestId)
      const pull = resolved(input.pullRequestId, issue instanceof Pull ? issue : undefined)
      change(pull, input)
      return { clientMutationId: null, pullRequest: issueNode(pull) }
    }

  return {
    // As the viewer, the Actions bot keeps the suffix that it lacks as an author.
    viewer: { ...actorNode(who), __typename: "User", login: who.login },
    rateLimit: () => {
      const { limit, remaining, used, reset } = allowance.figures
      const resetAt = new Date(reset * 1000).toISOString()
      return { ...price, limit, resetAt, used: used + price.cost, remaining: Math.max(0, remaining - price.cost) }
    },
    repository: ({ owner, name }) => {
      const message = `Could not resolve to a Repository with the name '${owner}/${name}'.`
      return repositoryNode(found(findRepository(exchange, owner, name), message))
    },
    node: ({ id }) => node(id),
    nodes: ({ ids }) => ids.map(async (id: string) => node(id)),

    markPullRequestReadyForReview: changePull((pull) => pull.setDraft(who, false)),
    convertPullRequestToDraft: changePull((pull) => pull.setDraft(who, true)),
    closePullRequest: changePull((pull) => pull.setOpen(who, false)),
    updatePullRequest: changePull((pull, { title, body, state }) =>
      pull.edit(who, { title, state, body: body ?? undefined }),
    ),
    addComment: ({ input }) => ({
      clientMutationId: null,
      commentEdge: { node: commentNode(issueBy(input.subjectId).comment(who, input.body)) },
    }),
    updateIssueComment: ({ input }) => {
      const comment = commentBy(input.id)
      comment.rewrite(who, input.body)
      return { clientMutationId: null, issueComment: commentNode(comment) }
    },
    createIssue: ({ input }) => {
      const repository = resolved(
        input.repositoryId,
        repositories.find((each) => nodeId("R", each) === input.repositoryId),
      )
      const labels = repository.labels.filter((label) => input.labelIds?.includes(nodeId("LA", label)))
      const names = labels.map((label) => label.name)
      return { clientMutationId: null, issue: issueNode(repository.fileIssue(who, input.title, input.body, names)) }
    },
  }
}
