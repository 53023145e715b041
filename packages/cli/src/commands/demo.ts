import { Options } from "@effect/cli"
import { Effect } from "effect"
import { createDemoProject } from "../demo/project.ts"
import { tour } from "../demo/tour.ts"
import { command } from "../frame/command.ts"
import { RunTier } from "../layers.ts"

export default command({
  details: "It runs the real pipeline on a small temporary project and the local forge, and then removes them.",
  examples: {
    demo: "See the whole job, with a scripted agent",
    "demo --harness claude-code": "The same with a real one",
  },
  options: {
    harness: Options.choice("harness", ["claude-code", "codex", "opencode", "pi"]).pipe(
      Options.withDescription("Use a real agent, with your login and at your cost."),
      Options.withDefault(null),
    ),
  },
  run: Effect.fnUntraced(function* ({ harness }) {
    const folder = yield* createDemoProject(harness)
    yield* Effect.provide(tour(harness), RunTier(folder))
  }),
})
