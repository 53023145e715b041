import { clip, oneLine, printable } from "./plain.ts"

const HEADING = /^#{1,6}[ \t]+\S/m

/** The document in an agent's reply, without a greeting before the title or a fence around the whole. */
export const specIn = (reply: string) => {
  const text = printable(reply).trim()
  const title = /^(?:(`{3,})(?:markdown|md)?\n)?# \S/m.exec(text)
  const greeting = text.slice(0, title?.index ?? 0)
  if (!title || HEADING.test(greeting) || greeting.includes("```")) return text
  const document = text.slice(title.index)
  const end = title[1] ? document.lastIndexOf(`\n${title[1]}`) : -1
  // With a heading after it, the fence was a sample that starts with a comment.
  if (end > 0 && HEADING.test(document.slice(end))) return text
  return end > 0 ? document.slice(document.indexOf("\n") + 1, end).trim() : document
}

/** A spec has at least a heading and some text. */
export const hasShape = (spec: string) => HEADING.test(spec) && /^(?!#)[^\n\p{L}]*\p{L}/mu.test(spec)

/** What the spec calls the change, unless its heading says no more than "Spec". */
export const titleOf = (spec: string): string | null => {
  const title = oneLine(clip(/^# (.*)/.exec(spec.trimStart())?.[1] ?? "", 200))
    .replace(/^(?:spec(?:ification)?(?: for)?(?: issue)? ?(?:#?\d+)?|issue #?\d+) ?(?:[:—–] ?|- |$)/i, "")
    .replace(/ ?\((?:issue )?#\d+\)$/i, "")
  return title === "" ? null : title
}
