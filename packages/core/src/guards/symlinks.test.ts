import { expect, test } from "vitest"
import { escapingLinks } from "./symlinks.ts"

test.each([
  ["links within the tree", { "docs/readme": "../README.md", "bin/tool": "../docs/readme", gone: "nothing" }, []],
  ["an absolute link", { key: "/home/user/.ssh/id" }, ["key"]],
  ["a link that climbs out and back in", { "a/up": "../../project/file" }, ["a/up"]],
  ["a link into the git folder", { hooks: ".GIT/hooks" }, ["hooks"]],
  ["a link that climbs by way of another", { "a/top": "..", out: "a/top/.." }, ["out"]],
  ["one that does so only where case is ignored", { "a/top": "..", out: "a/TOP/.." }, ["out"]],
  ["one that does so only where case matters", { "a/TOP": "..", "a/top": "b/c", out: "a/TOP/.." }, ["out"]],
  ["a loop", { a: "b", b: "a" }, ["a", "b"]],
])("%s", (_, links, escaping) => expect(escapingLinks(new Map(Object.entries(links)))).toEqual(escaping))
