import { type ComponentChild, h } from "preact"
import { useMemo } from "preact/hooks"
import type { Document, Prose } from "../../src/protocol.ts"
import { Outside } from "../parts.tsx"

const nodeOf = (prose: Prose): ComponentChild => {
  if (typeof prose === "string") return prose
  const { tag, attributes, children } = prose
  if (tag === "a") return <Outside href={attributes.href ?? null}>{children.map(nodeOf)}</Outside>
  return h(tag, attributes, children.map(nodeOf))
}

export const Rendered = ({
  document,
  asSource = false,
}: {
  readonly document: Document
  readonly asSource?: boolean
}) =>
  useMemo(() => {
    if (document.prose && !asSource) return <article class="prose">{document.prose.map(nodeOf)}</article>
    return (
      <>
        {!document.prose && <p class="hint">This is the source, because rendering it would hide some of its text.</p>}
        <pre class="source">{document.source}</pre>
      </>
    )
  }, [document, asSource])
