import { Config, Secrets } from "@machinist/core"
import { Effect, Layer } from "effect"
import { SHORTEST_SECRET, secretsIn, spellings } from "./held.ts"
import { type Finding, findByRules } from "./rules.ts"

/** Findings may overlap. No character of any of them survives. */
const blankOut = (text: string, findings: ReadonlyArray<Finding>) => {
  let kept = ""
  let position = 0
  for (const { start, end } of findings.toSorted((a, b) => a.start - b.start)) {
    if (start >= position) kept += `${text.slice(position, start)}[redacted]`
    position = Math.max(position, end)
  }
  return kept + text.slice(position)
}

export const SecretsLive = Layer.effect(
  Secrets,
  Effect.map(Config, (settings) => {
    const namesBySpelling = new Map<string, string>()
    const hold = (name: string, value: string) => {
      if (value.length < SHORTEST_SECRET) return
      for (const spelling of spellings(value)) namesBySpelling.set(spelling, name)
    }
    for (const [name, value] of secretsIn(process.env, settings)) hold(name, value)

    const findHeld = (text: string) => {
      const findings: Array<Finding> = []
      for (const [spelling, name] of namesBySpelling)
        for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + spelling.length))
          findings.push({ what: `the value of ${name}`, start, end: start + spelling.length })
      return findings
    }
    const find = (text: string) => Effect.map(findByRules(text), (byRules) => [...findHeld(text), ...byRules])

    return {
      hold: (name, value) => Effect.sync(() => hold(name, value)),
      scan: (files) =>
        Effect.forEach(files, ({ path, text }) =>
          Effect.map(find(text), (findings) =>
            [...new Set(findings.map(({ what }) => what))].map((what) => ({ path, what })),
          ),
        ).pipe(Effect.map((leaks) => leaks.flat())),
      redact: (text) => Effect.sync(() => blankOut(text, findHeld(text))),
    }
  }),
)
