import { Effect } from "effect"
import { Config } from "../config/schema.ts"
import { Refusal, RunFailed } from "../errors.ts"
import { failOn, leaksIn } from "../guards/guard.ts"
import type { Sha } from "../model/forge.ts"
import type { Job } from "../model/job.ts"
import { specPath, taskBranch } from "../model/names.ts"
import { agentNotes, configuredInstructions } from "../prompts/instructions.ts"
import { issueText, requireUsableIssue } from "../prompts/issue-text.ts"
import { type IssueText, specPrompt } from "../prompts/prompts.ts"
import { specMessage } from "../pull/commit-message.ts"
import { draftDescription, titleFor } from "../pull/description.ts"
import type { ActiveRun } from "../run/active-run.ts"
import { earlierAttempts } from "../run/earlier.ts"
import { closure } from "../run/lookout.ts"
import { withRun } from "../run/with-run.ts"
import { Forge } from "../services/forge.ts"
import { Git } from "../services/git.ts"
import { Harness, type HarnessResult } from "../services/harness.ts"
import { Secrets } from "../services/secrets.ts"
import { type Workshop, Workshops } from "../services/workshops.ts"
import type { Situation } from "../state/observe.ts"
import { callAgent } from "../steps/agent.ts"
import { publish, push } from "../steps/deliver.ts"
import { clip, oneLine, paragraphs } from "../text/plain.ts"
import { hasShape, specIn } from "../text/spec.ts"
import { holdsImage, visible, withPlaceholdersShown } from "../text/visible.ts"
import { reviewFeedback } from "./feedback.ts"
import { requireMeans } from "./preflight.ts"

const IMAGE_NOTICE = "> The issue holds an image. The agent was given only its address, so check the spec against it."

/** Turns a reply into the spec to commit, or fails with what is wrong with it. */
export const acceptSpec = Effect.fnUntraced(function* (issue: IssueText, reply: HarnessResult) {
  const limit = (yield* Config).limits.max_spec_chars
  const reject = (message: string) =>
    new RunFailed({
      reason: "agent",
      message: [message, ...reply.blocked].join(" "),
      next: `Read \`machinist logs ${issue.number}\`, then \`machinist retry ${issue.number} --run\`.`,
    })
  const hasImage = [issue, ...issue.comments].some(({ body }) => holdsImage(body))
  const text = paragraphs(specIn(reply.text), hasImage && !reply.text.includes(IMAGE_NOTICE) && IMAGE_NOTICE)
  if (text.length >= limit) return yield* reject(`The spec is longer than limits.max_spec_chars (${limit}).`)

  const spec = `${(yield* Effect.flatMap(withPlaceholdersShown(text), visible)).trim()}\n`
  yield* failOn(issue.number, yield* leaksIn([{ path: "the spec", text: spec }]))
  if (hasShape(spec.replace(IMAGE_NOTICE, ""))) return spec
  const said = clip(oneLine(yield* (yield* Secrets).redact(reply.text)), 600)
  return yield* reject(
    said ? `The agent's reply is not a spec with headings and text: "${said}"` : "The agent wrote no spec.",
  )
})

export const requireUnchanged = Effect.fnUntraced(function* (issue: number, workshop: Workshop, commit: Sha) {
  const [tampering, tree, original] = yield* Effect.all(
    [workshop.tampering, workshop.snapshot, (yield* Git).treeOf(commit)],
    { concurrency: 3 },
  )
  yield* failOn(issue, [...tampering, ...(tree === original ? [] : ["The agent changed files in the spec phase."])])
})

/** Gathers what the spec prompt holds. */
export const briefing = Effect.fnUntraced(function* (
  began: Situation,
  job: Job,
  instructions: string,
  lastFailure: string | null,
) {
  const { issue, refs, pull } = began
  const revising = job.kind === "revise" && pull !== null
  const [text, notes, current, review] = yield* Effect.all(
    [
      issueText(issue),
      agentNotes(refs.base),
      revising ? (yield* Git).read(pull.head, specPath(issue.number)) : Effect.succeed(null),
      revising ? reviewFeedback(pull) : Effect.succeed(""),
    ],
    { concurrency: 4 },
  )
  const prompt = specPrompt({
    settings: yield* Config,
    instructions: paragraphs(notes, instructions),
    issue: text,
    current: current === null ? null : yield* visible(current),
    feedback: revising ? paragraphs(job.feedback, review) : null,
    lastFailure,
  })
  return { issue: text, prompt }
})

/** A new spec goes on top of whatever an earlier pull request left on the branch, so that no commit is overwritten. */
const parentsFor = Effect.fnUntraced(function* ({ refs: { base, head } }: Situation, job: Job, onto: Sha) {
  if (job.kind === "revise" || head === null) return [onto]
  return (yield* (yield* Git).mergeBase(head, base)) === head ? [base] : [head, onto]
})

const deliverSpec = Effect.fnUntraced(function* (run: ActiveRun, spec: string, onto: Sha, harness: string) {
  const { began, issue } = run
  const git = yield* Git
  const title = titleFor(began.issue, spec)
  const commit = Effect.gen(function* () {
    yield* run.step("commit")
    const tree = yield* git.withFile(onto, specPath(issue), spec)
    const parents = yield* parentsFor(began, run.job, onto)
    const head = yield* git.commit({ tree, parents, message: specMessage({ issue, title, harness }) })
    return { head, publication: { title, body: yield* draftDescription(issue, head, spec), report: null } }
  })
  const [now, made] = yield* Effect.all([(yield* Forge).task(issue), commit], { concurrency: 2 })
  const closed = closure(began, now)
  if (closed) return yield* closed

  const delivery = { ...made, replaces: run.job.kind === "spec" ? began.pull?.number : undefined }
  yield* push(run, began.refs.head, delivery)
  return yield* publish(run, { pull: now.pull, trusts: began.trusts }, delivery)
})

/** Writes a task's spec, or revises it, and leaves it in a draft pull request. */
export const writeSpec = Effect.fnUntraced(function* (began: Situation, job: Job) {
  const { issue, refs, pull } = began
  yield* requireUsableIssue(began)
  yield* requireMeans(began)
  if (refs.head !== null && pull === null)
    return yield* new Refusal({
      message: `The branch ${taskBranch((yield* Config).workspace.branch_prefix, issue.number)} exists, and machinist didn't make it.`,
      next: "Open a draft pull request from it, or rename or delete it.",
    })
  const harness = yield* (yield* Harness).check("spec")
  const instructions = yield* configuredInstructions("spec")
  const earlier = yield* earlierAttempts(began, job)
  const onto = job.kind === "revise" && refs.head !== null ? refs.head : refs.base

  const prepare = Effect.all(
    [(yield* Workshops).open(refs.base), briefing(began, job, instructions, earlier.lastFailure)],
    {
      concurrency: 2,
    },
  )
  return yield* withRun({ began, job, earlier, harness, prepare }, (run, [workshop, brief]) =>
    Effect.gen(function* () {
      const checkpoint = (spec: string) => Effect.as(run.append({ type: "drafted", spec, parent: onto }), spec)
      const draft = Effect.gen(function* () {
        yield* run.step("agent", job.kind === "revise" ? "revising the spec" : "writing the spec")
        const reply = yield* callAgent(run, { role: "spec", workshop, prompt: brief.prompt })
        // The checkpoint comes as early as it can: until then, a crash costs the agent's work.
        const accepted = Effect.flatMap(acceptSpec(brief.issue, reply), checkpoint)
        return yield* Effect.zipRight(requireUnchanged(run.issue, workshop, refs.base), accepted, { concurrent: true })
      })
      // A revision of a head that has since moved would undo that change.
      const before = earlier.checkpoint("drafted")
      const spec = yield* before && (job.kind === "spec" || before.parent === onto) ? checkpoint(before.spec) : draft
      return yield* deliverSpec(run, spec, onto, harness.name)
    }),
  )
})
