import { Effect } from "effect"
import fc from "fast-check"
import { expect, test } from "vitest"
import { ORDINARY, pageOf, SEEDED, tangles } from "./page.fixture.ts"
import { holdsImage, visible, withPlaceholdersShown } from "./visible.ts"

const seen = (markdown: string) => Effect.runPromise(visible(markdown))

test.each(Object.entries(ORDINARY))("%s comes through unchanged", async (_, markdown) => {
  expect(await seen(markdown)).toBe(markdown)
})

test.each([
  ["a comment", "a <!-- HIDDEN --> b", "a  b"],
  ["a comment of several paragraphs", "<!--\nHIDDEN\n\nHIDDEN\n-->\nb", "\nb"],
  ["a comment over quoted lines", "> a <!-- HIDDEN\n> HIDDEN --> b", "> a  b"],
  ["a comment that is never closed", "a\n\n<!-- HIDDEN", "a\n\n"],
  ["a comment that outlasts its block", "<div><!--\n\nHIDDEN", "<div>"],
  ["an attribute that outlasts its block", '<div title="\n\nHIDDEN', "<div>"],
  ["what a browser takes for a comment", "<div></ HIDDEN><?HIDDEN?></div>", "<div></div>"],
  ["attributes", '<img alt="HIDDEN > HIDDEN" src="a.png"> <b HIDDEN>', '<img src="a.png"> <b>'],
  ["attributes after a slash", "<div>\n<p/HIDDEN>", "<div>\n<p>"],
  ["alt text", "![HIDDEN](a%20b.png 'HIDDEN')", "![image](a%20b.png)"],
  ["alt text inside a link", '[![HIDDEN](a.png)](b "HIDDEN \\" HIDDEN")', "[![image](a.png)](b)"],
  ["a definition's title", '[a]\n\n[a]: b "HIDDEN"\n[a]: HIDDEN', "[a]\n\n[a]: b\n"],
  ["an unused definition", "a\n\n[//]: # (HIDDEN)", "a\n\n"],
  ["an unused footnote", "a <!-- [^1] -->\n\n[^1]: HIDDEN `HIDDEN`\n\n    HIDDEN\n\nb", "a \n\n\n\nb"],
  ["a surplus cell", "|a|\n|-|\n|b|HIDDEN|", "|a|\n|-|\n|b|"],
  ["a code span that a cell cuts", "|a|b|\n|-|-|\n|`|<!-- HIDDEN -->`|", "|a|b|\n|-|-|\n|`|`|"],
  ["a code span that an address cuts", "https://a.example/`<!-- HIDDEN -->`", "https://a.example/``"],
  ["a comment whose escape an address takes", "https://a.example/\\<!-- HIDDEN -->", "https://a.example/\\"],
  ["words after a fence's language", "```js HIDDEN\na\n```", "```js\na\n```"],
  ["a frame", "a <iframe>HIDDEN</IFRAME> b, and a <title> tag", "a  b, and a <title> tag"],
  ["invisible characters", "a\u200b\u202e\u{e0048}\u{e0049}&#x200b;&#917576;b", "ab"],
  ["a comment past the deepest nesting", `a\n\n${">".repeat(200)} <!-- HIDDEN -->`, "a\n\n"],
])("%s is dropped", async (_, markdown, shown) => {
  expect(await seen(markdown)).toBe(shown)
})

const HIDING = ["<!-- HIDDEN -->", '<b title="HIDDEN">', "![HIDDEN](u)", '[a](u "HIDDEN")', "\n\n[x]: HIDDEN\n\n"]
const count = (text: string, word: string) => text.split(word).length - 1

test("the agent reads a word no more often than the page shows it", () =>
  fc.assert(
    fc.asyncProperty(tangles(...HIDING), async (markdown) => {
      const page = pageOf(markdown.replaceAll("\u200b", ""))
      expect(count(await seen(markdown), "HIDDEN")).toBeLessThanOrEqual(count(page.text, "HIDDEN"))
    }),
    SEEDED,
  ))

test("without HTML, no word that the page shows is lost", () =>
  fc.assert(
    fc.asyncProperty(tangles("SHOWN", "`SHOWN`"), async (tangle) => {
      const markdown = tangle.replace(/[<\u200b]/g, "")
      expect(count(await seen(markdown), "SHOWN")).toBeGreaterThanOrEqual(count(pageOf(markdown).text, "SHOWN"))
    }),
    SEEDED,
  ))

test("an agent's placeholders are kept, in a form that the page shows", async () => {
  const reply = "Take <issue number> as Box<T extends Base>, not `<a b>`."
  const spec = await seen(await Effect.runPromise(withPlaceholdersShown(reply)))
  expect(pageOf(spec).text).toBe(reply.replaceAll("`", ""))
})

test("an image is noticed, unless it is hidden", async () => {
  const texts = ["![a](b.png)", '<img src="b.png">', "<!-- ![a](b.png) -->"]
  expect((await Promise.all(texts.map(seen))).map(holdsImage)).toEqual([true, true, false])
})
