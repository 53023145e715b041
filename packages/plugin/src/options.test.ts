import { expect, test } from "vitest"
import { resolveOptions } from "./options.ts"

const table = {
  topic: { type: "string", description: "", required: true, check: (text) => (text ? undefined : "a name") },
  retries: { type: "number", description: "", default: 2 },
  tags: { type: "strings", description: "" },
}

test("defaults are filled in", () => {
  expect(resolveOptions(table, { topic: "a", retries: null })).toEqual({
    options: { topic: "a", retries: 2 },
    problems: [],
  })
})

test("every problem is reported", () => {
  expect(resolveOptions(table, { topik: "a", retries: "2", tags: [1] }).problems).toEqual([
    "There is no option `topik`. The options are topic, retries, tags.",
    "The option `topic` is required.",
    "The option `retries` must be a number.",
    "The option `tags` must be a list of texts.",
  ])
  expect(resolveOptions(table, { topic: "" }).problems).toEqual(["The option `topic` must be a name."])
})
