import { Effect } from "effect"
import type { Span } from "./spans.ts"

/** The parser is loaded on first use. */
export const spansOf = (text: string) =>
  Effect.map(
    Effect.promise(() => import("./spans.ts")),
    ({ findSpans }) => findSpans(text),
  )

/** Passes each span through `inside`, and what lies between them through `outside`. */
export const rewrite = (
  text: string,
  spans: ReadonlyArray<Span>,
  inside: (span: Span, source: string) => string,
  outside: (source: string) => string = (source) => source,
) => {
  let result = ""
  let done = 0
  for (const span of spans) {
    result += outside(text.slice(done, span.start)) + inside(span, text.slice(span.start, span.end))
    done = span.end
  }
  return result + outside(text.slice(done))
}

/** A run of backticks that the text can't close. */
export const backticksFor = (text: string, least: number) =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least))

export const fenced = (text: string, language = "text") => {
  const fence = backticksFor(text, 3)
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`
}
