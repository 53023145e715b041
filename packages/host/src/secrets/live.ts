import { Config, printable, Secrets } from "@machinist/core"
import { Effect, Layer } from "effect"
import { secretsIn, spellings } from "./held.ts"
import { SHORTEST_SECRET } from "./placeholders.ts"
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

    const leaksIn = ({ path, text }: { readonly path: string; readonly text: string }) =>
      Effect.map(findByRules(text, path), (byRules) => {
        // Encoders wrap their lines in the middle of a value.
        const findings = [...findHeld(text), ...findHeld(text.replace(/\r?\n/g, "")), ...byRules]
        return [...new Set(findings.map(({ what }) => what))].map((what) => ({ path, what }))
      })

    // As an .npmrc, the text gets the rule for `_authToken=` too.
    const blanked = (text: string) =>
      Effect.map(findByRules(text, ".npmrc"), (byRules) => blankOut(text, [...findHeld(text), ...byRules]))

    /** A colour code can split a secret, which is whole again once the text is shown without it. */
    const redact = Effect.fnUntraced(function* (text: string) {
      const redacted = yield* blanked(text)
      const plain = printable(redacted)
      const again = plain === redacted ? plain : yield* blanked(plain)
      return again === plain ? redacted : again
    })

    return {
      hold: (name, value) => Effect.sync(() => hold(name, value)),
      scan: (files) => Effect.map(Effect.forEach(files, leaksIn), (leaks) => leaks.flat()),
      redact,
    }
  }),
)
