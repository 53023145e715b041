import { Effect } from "effect"
import { backticksFor, fenced, isCode, rewrite, spansOf } from "./markdown.ts"
import { oneLine, printable } from "./plain.ts"

/** Breaks a word for the forge and not for the reader. */
const BREAK = "\u200b"

const CLOSING_KEYWORD =
  /(?<![a-z])(?:clo(?=se[sd]?)|fi(?=x)|res(?=olve)|reo(?=pen))(?=[a-z]{1,6}[\W_]{0,12}(?:[\w./-]{0,140}[#!]\d|gh-\d|https?:))/gi
const COMMIT_COMMAND = /\[(?=skip |ci skip|no ci|actions skip)|skip(?=-checks:)/gi

/** These work even in code, because a squash merge copies the pull request into a commit message. */
const withoutKeywords = (text: string) =>
  text
    .replace(CLOSING_KEYWORD, `$&${BREAK}`)
    .replace(COMMIT_COMMAND, `$&${BREAK}`)
    .replace(/machinist(?=:(?:approval|execute|reply))/gi, `$&${BREAK}`)

const withoutMentions = (text: string) => text.replace(/@(?=\S)/g, `@${BREAK}`)

const inertProse = (source: string) =>
  withoutMentions(source)
    .replace(/&(?=#?\w+;)/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll("![", `!${BREAK}[`)
    .replace(/(?<=\n {0,3})\/(?=\w)/g, `${BREAK}/`)

/** Outside text for a title or a commit subject. */
export const inertLine = (text: string) => withoutMentions(withoutKeywords(oneLine(text)))

/** Outside text as a code block. */
export const inertBlock = (text: string) => fenced(withoutKeywords(printable(text)))

/** Outside text as a code span that is safe in a table too. */
export const inertCode = (text: string) => {
  const line = withoutKeywords(oneLine(text)).replaceAll("|", "¦")
  const ticks = backticksFor(line, 1)
  return ticks.length === 1 ? `\`${line}\`` : `${ticks} ${line} ${ticks}`
}

const END = "\n\nend"

/**
 * Outside Markdown that still renders, but mentions nobody, closes nothing, loads no image, gives no command, holds
 * no HTML and can't swallow what follows it.
 */
export const inertMarkdown = (markdown: string): Effect.Effect<string> => {
  const text = withoutKeywords(printable(markdown)).trim()
  if (!/`|~~~/.test(text)) return Effect.succeed(inertProse(`\n${text}`).slice(1))
  return Effect.gen(function* () {
    // Escaping a tag can change where code starts, so the text is read again until it settles.
    let settled = `\n${text}${END}`
    for (let pass = 0; pass < 5; pass++) {
      const spans = yield* spansOf(settled)
      const tagless = rewrite(settled, spans, (node, source) =>
        node.type === "html" ? source.replaceAll("<", "\uff1c") : undefined,
      )
      if (tagless === settled) {
        const prose = (source: string) => inertProse(source.replaceAll("\uff1c", "<"))
        const result = rewrite(settled, spans, (node, source) => (isCode(node, source) ? source : undefined), prose)
        const last = spans.at(-1)
        const openFence = last?.node.type === "code" ? /^(?:`+|~+)/.exec(settled.slice(last.start))?.[0] : undefined
        return result.slice(1, -END.length) + (openFence ? `\n${openFence}` : "")
      }
      settled = tagless
    }
    return fenced(text)
  })
}
