import { Options } from "@effect/cli"
import { flag } from "../frame/command.ts"

export const verboseFlag = flag("verbose", "Show more detail.").pipe(Options.withAlias("v"))
