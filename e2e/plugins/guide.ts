import { readFileSync } from "node:fs"

/** The fenced examples of one language on a page of the docs. */
export const examplesIn = (page: string, language: string) =>
  [...readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms)]
    .filter(([, fence]) => fence === language)
    .map(([, , code]) => code)

/** The plugin guide's modules, by the path in their first line. */
export const GUIDE_FILES = Object.fromEntries(
  examplesIn("plugins.md", "ts").map((code) => [/\/\/ (.*)/.exec(code)[1], code]),
)
