import { currentHold, oneLine, type QueueState, QueueStore } from "@machinist/core"
import { Effect } from "effect"
import { family, jsonFlag, subcommand, textOption } from "../frame/command.ts"
import { issueArgument } from "../frame/numbers.ts"
import { LocalTier } from "../layers.ts"
import { print, printJson } from "../output/print.ts"
import { lines, yellow } from "../output/text.ts"

const reason = textOption("reason", "TEXT", "Why, as `queue show` will print it.")

const change = (update: (state: QueueState) => Partial<QueueState>, done: string) =>
  Effect.flatMap(QueueStore, (store) => store.update((state) => ({ ...state, ...update(state) }))).pipe(
    Effect.provide(LocalTier()),
    Effect.zipRight(print(done)),
  )

const without = ({ deferred }: QueueState, issue: number) => deferred.filter((entry) => entry.issue !== issue)

const pause = subcommand({
  summary: "Keep `watch` in this clone from starting tasks",
  options: { reason },
  run: ({ reason }) =>
    change(
      () => ({ paused: { reason: oneLine(reason ?? "by hand").replace(/\.?$/, "."), until: null } }),
      "Dispatch is paused. Running tasks finish.",
    ),
})

const resume = subcommand({
  summary: "End a pause, whether you or `watch` began it",
  run: () => change(() => ({ paused: null }), "Dispatch is no longer paused."),
})

const defer = subcommand({
  summary: "Keep `watch` in this clone from starting one task",
  args: { issue: issueArgument },
  options: { reason },
  run: ({ issue, reason }) =>
    change(
      (state) => ({ deferred: [...without(state, issue), { issue, reason: oneLine(reason ?? "by hand") }] }),
      `Task #${issue} waits for \`machinist queue allow ${issue}\`.`,
    ),
})

const allow = subcommand({
  summary: "Let a deferred task start",
  args: { issue: issueArgument },
  run: ({ issue }) => change((state) => ({ deferred: without(state, issue) }), `Task #${issue} is not deferred.`),
})

const show = subcommand({
  summary: "Say what holds dispatch back",
  options: { json: jsonFlag },
  run: ({ json }) =>
    Effect.gen(function* () {
      const { paused, deferred } = yield* (yield* QueueStore).read
      const hold = (yield* currentHold())?.reason ?? null
      if (json) return yield* printJson({ paused, deferred, hold })
      const waiting = deferred.map(({ issue, reason }) => `#${issue} is deferred: ${reason}`)
      yield* print(lines([hold ? yellow(hold) : "Dispatch is open.", ...waiting]))
    }).pipe(Effect.provide(LocalTier())),
})

export default family({ pause, resume, defer, allow, show })
