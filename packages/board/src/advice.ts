import type { Advice } from "@machinist/core"
import { Cause, Option } from "effect"

export const adviceOf = (cause: Cause.Cause<Advice>): Advice =>
  Option.match(Cause.failureOption(cause), {
    onSome: ({ message, next }) => ({ message, next }),
    onNone: () => ({ message: `machinist hit a bug: ${Cause.squash(cause)}`, next: "Please report it." }),
  })
