import { type Pull, type PullComment, type Repository, type Settings, sameName, taskBranch } from "@machinist/core"
import { Effect, Predicate } from "effect"
import { type Api, REPO } from "../http/api.ts"
import { issueOfSource, markWithdrawn, noSuch, notAnIssue, requireTaskSource } from "../rules.ts"
import { type Feedback, NO_VERDICTS, type Verdicts } from "./feedback.ts"
import { labelChange, type ToIssue } from "./issues.ts"
import { atOnce, type Lists } from "./lists.ts"
import { type EventWire, type IssueWire, PullWire, toComment, toSource, withoutDraftPrefix } from "./wire.ts"

/** Gitea takes a while over each pull request that it lists, so a first look is a short one. */
const GLANCE = 10

/** Times are in whole seconds, so a later change could still get the time that this one has. */
export const isSettled = ({ updated_at }: { readonly updated_at: string }, serverTime: number) =>
  serverTime >= Date.parse(updated_at) + 2000

export const toPull = (
  wire: PullWire,
  comments: ReadonlyArray<PullComment>,
  verdicts: Verdicts,
  serverTime: number,
): Pull => ({
  number: wire.number,
  id: String(wire.number),
  title: withoutDraftPrefix(wire.title),
  url: wire.html_url,
  state: wire.merged ? "merged" : wire.state === "open" ? "open" : "closed",
  draft: wire.draft,
  base: wire.base.ref,
  head: wire.head.sha,
  labels: wire.labels.map(({ name }) => name),
  comments,
  ...verdicts,
  // Gitea also calls a draft unmergeable, and one that it is still checking after a push.
  conflicts: wire.state === "open" && !wire.draft && !wire.mergeable && isSettled(wire, serverTime),
})

export const makeReads = (api: Api, lists: Lists, feedback: Feedback, toIssue: ToIssue, settings: Settings) => {
  const prefix = settings.workspace.branch_prefix
  const issueOf = (wire: PullWire) => issueOfSource(prefix, toSource(wire))

  const choose = (issue: number, wires: ReadonlyArray<PullWire>) => {
    const ours = wires.filter((wire) => issueOf(wire) === issue).sort((a, b) => b.number - a.number)
    return ours.find(({ state }) => state === "open") ?? ours[0] ?? null
  }

  /** Our pull requests name their issue, which puts them in its timeline. */
  const mentioning = (timeline: ReadonlyArray<EventWire>, { name }: Repository) => {
    const numbers = timeline.flatMap(({ ref_issue: source }) =>
      source?.pull_request && sameName(source.repository?.full_name ?? "", name) ? [source.number] : [],
    )
    return Effect.map(Effect.forEach(new Set(numbers), lists.pull, atOnce), (wires) =>
      wires.filter(Predicate.isNotNull),
    )
  }

  const recentlyClosed = lists.lastClosedPulls(GLANCE)

  /** The newest closed pull request of an issue that has no open one, in a few requests however long the history is. */
  const closedPull = (
    issue: IssueWire,
    timeline: ReadonlyArray<EventWire>,
    repository: Repository,
    { items, total }: Effect.Effect.Success<typeof recentlyClosed>,
  ) =>
    Effect.gen(function* () {
      const seenAll =
        total <= items.length || items.some(({ updated_at }) => Date.parse(updated_at) < Date.parse(issue.created_at))
      if (seenAll) return choose(issue.number, items)
      const params = { base: repository.defaultBranch, head: taskBranch(prefix, issue.number) }
      const oldest = api.find(
        { action: `find the pull request of #${issue.number}`, route: `GET ${REPO}/pulls/{base}/{+head}`, params },
        PullWire,
      )
      const [first, others] = yield* Effect.all([oldest, mentioning(timeline, repository)], atOnce)
      return choose(issue.number, [...items, ...others, ...(first ? [first] : [])])
    })

  const completePull = (wire: PullWire, serverTime: number) =>
    Effect.zipWith(
      lists.timeline(wire.number),
      wire.state === "open" ? feedback.verdicts(wire) : Effect.succeed(NO_VERDICTS),
      (timeline, verdicts) => {
        const comments = timeline
          .filter(
            (event) => event.type === "comment" || labelChange(event, settings.github.labels.approved) === "removed",
          )
          .map((event) => (event.type === "comment" ? toComment(event) : "unlabelled"))
        return toPull(wire, markWithdrawn(comments), verdicts, serverTime)
      },
      { concurrent: true },
    )

  const openPull = (issue: number) => Effect.map(lists.openPulls, ({ items }) => choose(issue, items))

  const task = (number: number) =>
    Effect.gen(function* () {
      const [repository, wire, events, open] = yield* Effect.all(
        [lists.repository, lists.issue(number), lists.timelineIfAny(number), lists.newestOpenPulls(GLANCE)],
        atOnce,
      )
      if (wire === null) return yield* noSuch("issue", number, repository.name)
      if (wire.pull_request) {
        const pull = yield* lists.pull(number)
        return yield* notAnIssue(number, pull && issueOf(pull))
      }
      const timeline = events ?? (yield* lists.timeline(number))
      let pull = choose(number, open.items)
      if (pull === null && open.total > open.items.length) {
        const named = choose(number, yield* mentioning(timeline, repository))
        pull = named?.state === "open" ? named : yield* openPull(number)
      }
      pull ??= yield* closedPull(wire, timeline, repository, yield* recentlyClosed)
      return { repository, issue: yield* toIssue(wire, timeline), pull: pull && (yield* completePull(pull, open.at)) }
    })

  const issueOfPull = (number: number) =>
    Effect.flatMap(lists.pull(number), (wire) =>
      wire ? requireTaskSource(prefix, number, toSource(wire)) : noSuch("pull request", number, api.server.repository),
    )

  return { task, issueOfPull, issueOf, openPull, recentlyClosed, closedPull, completePull }
}

export type Reads = ReturnType<typeof makeReads>
