import { Effect } from "effect"
import type { fromMarkdown } from "mdast-util-from-markdown"

type Root = ReturnType<typeof fromMarkdown>
export type Node = Root["children"][number]

export interface Span {
  readonly node: Node
  readonly start: number
  readonly end: number
}

/** Every node with its place in the text, in reading order. The parser is loaded on first use. */
export const spansOf = (text: string) =>
  Effect.promise(() => import("mdast-util-from-markdown")).pipe(
    Effect.map(({ fromMarkdown }) => {
      const spans: Array<Span> = []
      const waiting: Array<Node> = fromMarkdown(text).children.toReversed()
      for (let node = waiting.pop(); node; node = waiting.pop()) {
        spans.push({ node, start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 })
        if ("children" in node) for (const child of node.children.toReversed()) waiting.push(child)
      }
      return spans
    }),
  )

/** Replaces each span for which `inside` gives a text, and passes what lies between through `outside`. */
export const rewrite = (
  text: string,
  spans: ReadonlyArray<Span>,
  inside: (node: Node, source: string) => string | undefined,
  outside: (source: string) => string = (source) => source,
) => {
  let result = ""
  let done = 0
  for (const { node, start, end } of spans) {
    const replacement = start < done ? undefined : inside(node, text.slice(start, end))
    if (replacement === undefined) continue
    result += outside(text.slice(done, start)) + replacement
    done = end
  }
  return result + outside(text.slice(done))
}

/** In a table a bar ends the cell, and with it the code span, so a forge may render such a span's content. */
export const isCode = (node: Node, source: string) =>
  node.type === "code" || (node.type === "inlineCode" && !(source.includes("|") && /<!|<\?|@/.test(source)))

/** A run of backticks that the text can't close. */
export const backticksFor = (text: string, least: number) =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least))

export const fenced = (text: string, language = "text") => {
  const fence = backticksFor(text, 3)
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`
}
