import { Effect } from "effect"
import { rewrite, spansOf } from "./markdown.ts"
import { printable } from "./plain.ts"
import type { Span } from "./spans.ts"

const MAY_HIDE = /<|\]:|\]\(|!\[|&#|(?:```|~~~)(?![\w+#.-]{0,20}$)|-[ :]*\||\|[ :]*-/m

// These follow a browser's reading, which is laxer than Markdown's.
const COMMENT = String.raw`<!--(?:-?>|[\s\S]*?(?:--!?>|$))|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<(?:[?!]|\/(?![a-z]))[^>]*>?`
const TAG = String.raw`<(\/?[a-z][^\s/>]*)((?:=\s*"[^"]*"?|=\s*'[^']*'?|[^>])*)>?`
const MARKUP = new RegExp(`${COMMENT}|${TAG}`, "gi")
const KEPT_ATTRIBUTE = /\s(?:(?:src|href)=(?:"[^"\s]*"|'[^'\s]*')|open$|\/$)|^\/$/i
/** Gitea drops these with their content. */
const UNSHOWN_ELEMENT = /<(title|iframe|object|noscript|noembed|noframes|nostyle|frameset)>/gi

const FOOTNOTE = /^[ >]*\[\^([^\s[\]]+)\]:.*(?:\n(?![ >]*(?:\[\^|#|```)).*\S.*|\n+(?: {4}|\t).*)*/gm
const FOOTNOTE_MARK = /\[\^([^\s[\]]+)\](?!:)/g

const withoutInvisibleEntities = (source: string) =>
  source.replace(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (entity, digits: string) =>
    printable(String.fromCodePoint(Math.min(Number(`0${digits}`), 0x10ffff))) === "" ? "" : entity,
  )

const shownOfHtml = (source: string) =>
  withoutInvisibleEntities(source).replace(MARKUP, (_, name?: string, attributes = "") =>
    name === undefined ? "" : `<${name}${KEPT_ATTRIBUTE.exec(attributes)?.[0] ?? ""}>`,
  )

/** A comment or an attribute that its block leaves open hides the rest of the page. */
const staysOpen = (html: string) => {
  const last = [...`${html} >`.matchAll(MARKUP)].at(-1)
  if (!last || last.index + last[0].length <= html.length) return false
  return last[0].startsWith("<!--") || last[2]?.endsWith(">") === true
}

const escaped = (address: string) => address.replaceAll("(", "%28").replaceAll(")", "%29")

const withoutHiddenSpans = (text: string, all: ReadonlyArray<Span>) => {
  const end = all.find((span) => span.kind === "html" && staysOpen(text.slice(span.start, span.end)))?.end ?? Infinity
  const spans = all.filter((span) => span.end <= end)
  const cited = new Set(spans.flatMap((span) => (span.kind === "image" || span.kind === "target" ? [span.label] : [])))
  const shown = (span: Span, source: string) => {
    switch (span.kind) {
      case "code":
      case "indented":
        return source
      case "fence":
        return source.replace(span.info, () => /^\s*[\w+#.-]{0,20}/.exec(span.info)?.[0] ?? "")
      case "html":
        return shownOfHtml(source)
      case "unshown":
        return ""
      case "image":
        return span.label === null ? `![image](${escaped(span.address)})` : `![image][${span.label}]`
      case "target":
        return span.label === null && /\s/.test(source) ? `(${escaped(span.address)})` : source
      case "definition":
        return cited.delete(span.label) ? `${source.slice(0, source.indexOf("]:"))}]: ${span.address || "<>"}` : ""
    }
  }
  return rewrite(text.slice(0, end), spans, shown, withoutInvisibleEntities)
}

/** Applies `change` to the text with its code masked, so that a pattern neither matches in code nor stops at it. */
const outsideCode = (text: string, spans: ReadonlyArray<Span>, change: (prose: string) => string) => {
  const code: Array<string> = []
  const mask = ({ kind }: Span, source: string) =>
    kind === "code" || kind === "fence" ? `\0${code.push(source) - 1}\0` : source
  return change(rewrite(text, spans, mask)).replace(/\0(\d+)\0/g, (_, at: string) => code[Number(at)] ?? "")
}

const withoutUnusedFootnotes = (prose: string) => {
  const cited = new Set([...prose.replace(FOOTNOTE, "").matchAll(FOOTNOTE_MARK)].map(([, label]) => label))
  return prose.replace(FOOTNOTE, (footnote, label: string) => (cited.delete(label) ? footnote : ""))
}

/** One that is never closed is taken for a word of the prose. */
const withoutUnshownElements = (prose: string) => {
  const folded = prose.replace(/<\/\w+>/g, (tag) => tag.toLowerCase())
  const unclosed = new Set<string>()
  let [result, done] = ["", 0]
  for (const { 1: name = "", index } of prose.matchAll(UNSHOWN_ELEMENT)) {
    const closing = `</${name.toLowerCase()}>`
    if (index < done || unclosed.has(closing)) continue
    const at = folded.indexOf(closing, index)
    if (at < 0) unclosed.add(closing)
    else [result, done] = [result + prose.slice(done, index), at + closing.length]
  }
  return result + prose.slice(done)
}

/**
 * Markdown without what a reader of the rendered page doesn't see: comments, invisible characters, tag attributes,
 * frames, alt text, link titles, surplus table cells, and unused definitions and footnotes. Code is shown, so it stays.
 */
export const visible = Effect.fnUntraced(function* (markdown: string) {
  const source = printable(markdown)
  if (!MAY_HIDE.test(source)) return source
  const text = withoutHiddenSpans(source, yield* spansOf(source))
  if (!text.includes("[^") && text.search(UNSHOWN_ELEMENT) < 0) return text
  return outsideCode(text, yield* spansOf(text), (prose) => withoutUnusedFootnotes(withoutUnshownElements(prose)))
})

const PLACEHOLDER = /^<(?!details )[a-z][\w-]*(?: [\w.-]+)+>$/i

/** An agent means `<issue number>` and `<T extends Base>` as words, and a page would take them for tags. */
export const withPlaceholdersShown = Effect.fnUntraced(function* (markdown: string) {
  if (!/<[a-z][\w-]* /i.test(markdown)) return markdown
  return rewrite(markdown, yield* spansOf(markdown), ({ kind }, source) =>
    kind === "html" && PLACEHOLDER.test(source) ? `\\${source}` : source,
  )
})

export const holdsImage = (visibleText: string) => /!\[image\]|<(?:img|video)\b/i.test(visibleText)
