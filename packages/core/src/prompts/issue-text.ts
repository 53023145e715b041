import { Effect } from "effect"
import { Config } from "../config/schema.ts"
import { Refusal } from "../errors.ts"
import type { Comment, Issue } from "../model/forge.ts"
import { sameName } from "../model/names.ts"
import { objectionToIssue } from "../state/decide.ts"
import { type Situation, trustAmong } from "../state/observe.ts"
import { clip, oneLine } from "../text/plain.ts"
import { visible } from "../text/visible.ts"
import type { IssueText } from "./prompts.ts"

/** Refuses an issue whose text nobody with write access has vouched for, or that is too long. */
export const requireUsableIssue = Effect.fnUntraced(function* ({ issue, trusts }: Situation) {
  const { github, limits } = yield* Config
  const objection = objectionToIssue(issue, { trusts, labels: github.labels })
  if (objection) return yield* new Refusal(objection)
  if (issue.body.length > limits.max_issue_body_chars)
    return yield* new Refusal({
      message: `Issue #${issue.number} has ${issue.body.length} characters, and the limit is ${limits.max_issue_body_chars}.`,
      next: "Shorten it, or raise limits.max_issue_body_chars.",
    })
})

/** Whoever labelled the issue could read these. An edit has no reliable time, so it disqualifies. */
const authorsBeforeLabel = ({ author, labelled }: Issue, comment: Comment) =>
  labelled !== null &&
  !comment.edited &&
  sameName(comment.author.login, author.login) &&
  Date.parse(comment.createdAt) < Date.parse(labelled.at)

/** The issue as the agent may read it: what a person saw, from the people who may speak. */
export const issueText = Effect.fnUntraced(function* (issue: Issue) {
  const trusts = yield* trustAmong(issue.comments.map(({ author }) => author))
  const admitted = issue.comments.filter((comment) => trusts(comment.author) || authorsBeforeLabel(issue, comment))

  // The newest comments win the room, which is as large as the body's.
  let room = (yield* Config).limits.max_issue_body_chars
  const comments: Array<IssueText["comments"][number]> = []
  for (const { author, body } of admitted.toReversed()) {
    if (room <= 1) break
    // Cut afterwards: half of a hidden comment would read as ordinary text.
    const shown = yield* visible(body)
    comments.unshift({ author: oneLine(author.login), body: clip(shown, room) })
    room -= shown.length
  }
  const text: IssueText = {
    number: issue.number,
    title: oneLine(issue.title),
    body: yield* visible(issue.body),
    comments,
  }
  return text
})
