import { Prompt } from "@effect/cli"
import { Effect } from "effect"
import { BUILT_INS } from "../built-ins.ts"
import { UsageError } from "../frame/failure.ts"
import { didYouMean } from "../frame/suggest.ts"
import { ask } from "../output/ask.ts"

/** What `init` asks, or takes from its flags. */
export interface Answers {
  readonly specSource: "local" | "github-actions"
  readonly harness: string
  readonly gate: string | null
  readonly notifications: "desktop" | "disabled"
}

/** Null where no flag gave the answer. */
export type Given = { readonly [Name in keyof Answers]: Answers[Name] | null }

export interface Findings {
  readonly onGitHub: boolean
  readonly harnesses: ReadonlyArray<string>
  readonly gate: string | null
}

export const NO_TERMINAL = "Pass --no-input."

const HARNESSES = Object.keys(BUILT_INS.harness)

/** The harnesses that need no more than their name. */
export const AGENTS = HARNESSES.filter((name) => name !== "command")

export const checkHarnessName = (name: string) =>
  HARNESSES.includes(name) || /^(npm:|\.{0,2}\/)/.test(name)
    ? Effect.void
    : new UsageError({
        message: `There is no harness ${name}.${didYouMean(name, HARNESSES)}`,
        next: `Name one of ${HARNESSES.join(", ")}, or a plugin such as npm:PACKAGE or ./FILE.ts.`,
      })

export const defaultAnswers = (given: Given, found: Findings): Answers => ({
  specSource: given.specSource ?? "local",
  harness: given.harness ?? found.harnesses[0] ?? "claude-code",
  gate: (given.gate ?? found.gate)?.trim() || null,
  notifications: given.notifications ?? "desktop",
})

/** The first choice is the default. */
const choose = <const Value extends string>(message: string, choices: ReadonlyArray<readonly [Value, string]>) =>
  ask(
    Prompt.select({ message, choices: choices.map(([value, description]) => ({ title: value, value, description })) }),
    NO_TERMINAL,
  )

const askSpecSource = choose("Dispatch mode: who writes the specs?", [
  ["local", "this machine runs everything"],
  ["github-actions", "a workflow writes the spec when an issue gets its label"],
])

const askHarness = (installed: ReadonlyArray<string>) =>
  choose(
    "Harness: which coding agent does the work?",
    [...new Set([...installed, ...AGENTS, "command"])].map((name) => [
      name,
      name === "command" ? "an executable of your own" : installed.includes(name) ? "installed" : "not on your PATH",
    ]),
  )

const askGate = (detected: string | null) =>
  ask(Prompt.text({ message: "Test gate: which command must pass?", default: detected ?? "" }), NO_TERMINAL)

const askNotifications = choose("Notifications: how should a failure reach you?", [
  ["desktop", "a desktop notification"],
  ["disabled", "only in `machinist status`"],
])

/** Asks whatever no flag has answered. */
export const wizard = Effect.fnUntraced(function* (given: Given, found: Findings) {
  const answered: Given = {
    specSource: given.specSource ?? (found.onGitHub ? yield* askSpecSource : null),
    harness: given.harness ?? (yield* askHarness(found.harnesses)),
    gate: given.gate ?? (yield* askGate(found.gate)),
    notifications: given.notifications ?? (yield* askNotifications),
  }
  return defaultAnswers(answered, found)
})
