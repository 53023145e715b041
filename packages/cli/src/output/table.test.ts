import { expect, test } from "vitest"
import { toJson } from "./print.ts"
import { table, truncate } from "./table.ts"
import { bold, red, render } from "./text.ts"

const plain = (text) => render(text, false)

test("outside text sends no escape code, inside a style or in JSON", () => {
  const hostile = "a\x1b[2Jb\x1b]0;title\x07c\x9b1md\u202e"
  expect(render(["> ", red(hostile)], true)).toBe("> \x1b[31mabcd\x1b[39m")
  expect(toJson({ hostile })).toMatch(/^[\n -~]*$/)
  expect(JSON.parse(toJson({ hostile }))).toEqual({ hostile })
})

test("columns line up by terminal cells", () => {
  const rows = [
    [bold("日本語"), "x"],
    ["a\nb", "y"],
    ["🙂", ""],
  ]
  expect(plain(table(rows, { width: 80 }))).toBe("日本語  x\na b     y\n🙂")
})

test("a narrow terminal cuts the widest column", () => {
  expect(plain(table([["#7", "A title that goes on and on", "approved"]], { width: 30 }))).toBe(
    "#7  A title that go…  approved",
  )
  expect(plain(truncate(["ab", bold("日本語"), "c"], 6))).toBe("ab日…")
})

test("prose wraps under its own column", () => {
  const rows = [["--flag", "one two three four five six seven"]]
  expect(plain(table(rows, { width: 34, overflow: "wrap" }))).toBe("--flag  one two three four five\n        six seven")
})

test("wide punctuation counts as two cells", () => {
  expect(plain(truncate("ポート、です。", 9))).toBe("ポート、…")
})
