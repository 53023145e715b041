import { Effect } from "effect"
import { isCode, type Node, rewrite, spansOf } from "./markdown.ts"
import { printable } from "./plain.ts"

const MAY_HIDE = /<|\]:|\]\(|!\[|&#|```|~~~/
const UNRENDERED = /<!--(?:-?>|[\s\S]*?(?:-->|$))|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<[?!][^>]*(?:>|$)/g
const TAG = /<(\/?[a-z][\w-]*)\s(?:"[^"]*"|'[^']*'|[^<>"'])*>/gi
const ADDRESS = /\s(?:src|href)=(?:"[^"\s]*"|'[^'\s]*')/i

const withoutInvisibleEntities = (source: string) =>
  source.replace(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (entity, digits: string) =>
    printable(String.fromCodePoint(Math.min(Number(`0${digits}`), 0x10ffff))) === "" ? "" : entity,
  )

const shownOfHtml = (source: string) =>
  withoutInvisibleEntities(source)
    .replace(UNRENDERED, "")
    .replace(TAG, (tag, name: string) => `<${name}${ADDRESS.exec(tag)?.[0] ?? ""}>`)

/**
 * Markdown without what a reader of the rendered page doesn't see: comments, invisible characters, tag attributes,
 * alt text, link titles and unused link definitions. Code is shown, so it stays as it is.
 */
export const visible = (markdown: string): Effect.Effect<string> => {
  const text = printable(markdown)
  if (!MAY_HIDE.test(text)) return Effect.succeed(text)
  return Effect.map(spansOf(text), (spans) => {
    const cited = new Set(spans.flatMap(({ node }) => ("referenceType" in node ? [node.identifier] : [])))
    const shown = (node: Node, source: string) => {
      switch (node.type) {
        case "code":
          return node.meta ? source.replace(node.meta, "") : source
        case "inlineCode":
          return isCode(node, source) ? source : source.replace(UNRENDERED, "")
        case "html":
          return shownOfHtml(source)
        case "image":
          return `![image](${encodeURI(node.url)})`
        case "imageReference":
          return `![image][${node.identifier}]`
        case "link":
          return node.title ? shownOfHtml(source.replace(/\s(?:"[^"]*"|'[^']*'|\([^()]*\))\s*\)$/, ")")) : undefined
        case "definition":
          return cited.delete(node.identifier) ? `[${node.label}]: ${node.url.replace(/\s/g, "%20")}` : ""
        default:
          return undefined
      }
    }
    return rewrite(text, spans, shown, withoutInvisibleEntities)
  })
}

export const holdsImage = (visibleText: string) => /!\[image\]|<(?:img|video)\b/i.test(visibleText)
