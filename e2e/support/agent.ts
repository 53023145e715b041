import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { until } from "./until.ts"

export type AgentPhase = "spec" | "execute" | "review"

/**
 * Shell text for each phase. It runs in the workshop, and what it prints is the agent's final text. It has
 * $MACHINIST_ISSUE, $PROMPT (a file) and $NOTES (a folder that it shares with the test), and `usual` does what the
 * phase does by default.
 */
export type Script = Partial<Record<AgentPhase, string>>

const USUAL: Required<Script> = {
  spec: `cat <<END
# Greet the user of issue $MACHINIST_ISSUE

## Summary
Add a file that holds a greeting. This is draft $(grep -c "^spec $MACHINIST_ISSUE " "$NOTES/calls").

## Requirements
1. issue-$MACHINIST_ISSUE.txt says hello.

## Testing plan
Read the file.
END`,
  // Appending makes an amend change something too.
  execute: `echo hello >>"issue-$MACHINIST_ISSUE.txt"
echo "Added the greeting."`,
  review: `cat <<END
| Requirement | Met | Evidence |
|---|---|---|
| issue-$MACHINIST_ISSUE.txt says hello | yes | Its first line |
END`,
}

const program = (notes: string, script: Script) => `#!/bin/sh
NOTES='${notes}'
PROMPT=$(mktemp "$NOTES/prompt.XXXXXX") || exit
export NOTES PROMPT
cat >"$PROMPT"
echo "$MACHINIST_PHASE $MACHINIST_ISSUE $PROMPT" >>"$NOTES/calls"

case $MACHINIST_PHASE in
${Object.entries(USUAL)
  .map(([phase, usual]) => `${phase})\nusual() {\n${usual}\n}\n(\n:\n${script[phase] ?? "usual"}\n) <"$PROMPT" ;;`)
  .join("\n")}
esac
status=$?

for hold in "$NOTES/hold-$MACHINIST_PHASE-any" "$NOTES/hold-$MACHINIST_PHASE-$MACHINIST_ISSUE"; do
  [ -e "$hold" ] && echo "$MACHINIST_ISSUE" >>"$hold.reached"
  while [ -e "$hold" ]; do sleep 0.05; done
done
exit $status
`

const linesOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [])

/** An executable for the `command` harness. `notes` must be in `sandbox.allow.write`. */
export function scriptedAgent(folder: string) {
  const executable = join(folder, "agent.sh")
  const notes = join(folder, "notes")
  const current: Script = {}
  mkdirSync(notes, { recursive: true })

  /** Replaces the phases that are given. A call that has begun keeps its old script. */
  function script(phases: Script) {
    writeFileSync(`${executable}.new`, program(notes, Object.assign(current, phases)), { mode: 0o755 })
    renameSync(`${executable}.new`, executable)
  }
  script({})

  return {
    executable,
    notes,
    script,
    /** Every call so far, oldest first. */
    calls: (phase?: AgentPhase) =>
      linesOf(join(notes, "calls"))
        .map((line) => /^(\S+) (\S+) (.*)$/.exec(line) as string[])
        .map(([, name, issue, file]) => ({ phase: name, issue: Number(issue), prompt: readFileSync(file, "utf8") }))
        .filter((call) => !phase || call.phase === phase),
    /** Keeps the agent running once it has done a phase's work, until `release`. */
    hold(phase: AgentPhase, issue?: number) {
      const hold = join(notes, `hold-${phase}-${issue ?? "any"}`)
      rmSync(`${hold}.reached`, { force: true })
      writeFileSync(hold, "")
      return {
        /** Waits until so many calls are held. */
        reached: (count = 1) => until(() => linesOf(`${hold}.reached`).length >= count),
        release: () => rmSync(hold, { force: true }),
      }
    },
  }
}
