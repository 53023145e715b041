import type { Sha } from "../model/forge.ts"
import { inertLine } from "../text/inert.ts"
import { paragraphs } from "../text/plain.ts"

const message = (subject: string, trailers: Readonly<Record<string, string>>) =>
  paragraphs(
    subject,
    Object.entries(trailers)
      .map(([name, value]) => `${name}: ${inertLine(value)}\n`)
      .join(""),
  )

// The number comes first, so that a title which ends in "fix" makes no closing keyword.
export const specMessage = (work: { readonly issue: number; readonly title: string; readonly harness: string }) =>
  message(`docs(spec): #${work.issue} ${work.title}`, { Issue: `#${work.issue}`, Harness: work.harness })

export const codeMessage = (work: {
  readonly issue: number
  readonly title: string
  readonly approved: Sha
  readonly approver: string
  readonly harness: string
}) =>
  message(`feat(agent): #${work.issue} ${work.title}`, {
    Issue: `#${work.issue}`,
    "Approved-SHA": work.approved,
    "Approved-by": work.approver,
    Harness: work.harness,
  })
