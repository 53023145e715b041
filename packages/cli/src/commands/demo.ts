import { Options } from "@effect/cli"
import { Effect } from "effect"
import { createDemoProject } from "../demo/project.ts"
import { tour } from "../demo/tour.ts"
import { command, flag } from "../frame/command.ts"
import { RunTier } from "../layers.ts"

export default command({
  details: "It runs the real pipeline on a small temporary project and the local forge, and then removes them.",
  examples: {
    demo: "See the whole job, with a scripted agent",
    "demo --harness claude-code": "The same with a real one",
    "demo --board": "Watch several tasks move through the board",
  },
  options: {
    board: flag("board", "Show several tasks on the board, until Ctrl-C."),
    harness: Options.choice("harness", ["claude-code", "codex", "opencode", "pi"]).pipe(
      Options.withDescription("Use a real agent, with your login and at your cost."),
      Options.withDefault(null),
    ),
  },
  run: Effect.fnUntraced(function* ({ harness, board }) {
    if (board) return yield* (yield* Effect.promise(() => import("../demo/board.ts"))).tourBoard(harness)
    const folder = yield* createDemoProject(harness)
    yield* Effect.provide(tour(harness), RunTier(folder))
  }),
})
