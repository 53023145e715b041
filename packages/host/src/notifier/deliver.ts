import { Project } from "@machinist/core"
import { type Notification, notifierHost } from "@machinist/plugin"
import { Effect } from "effect"
import { configure, reasonOf } from "../plugins/definition.ts"
import { Plugins } from "../plugins/plugins.ts"
import { withinTimeLimit } from "../plugins/time-limit.ts"
import type { NotifierUse } from "../plugins/uses.ts"
import { realMeans } from "./means.ts"

/** Has one notifier deliver one notification. Fails with the reason. */
export const deliver = (use: NotifierUse, notification: Notification) =>
  Effect.gen(function* () {
    const { root } = yield* Project
    const plugins = yield* Plugins
    const plugin = yield* plugins.notifier(use.specifier)
    const host = notifierHost({ name: plugin.name, ...(yield* configure(plugin, use)) }, yield* realMeans(root))
    yield* Effect.tryPromise({
      try: async () => withinTimeLimit(() => plugin.notify(structuredClone(notification), host)),
      catch: reasonOf,
    }).pipe(
      Effect.timeoutFail({
        duration: `${use.timeoutSeconds} seconds`,
        onTimeout: () => `It did not finish within ${use.timeoutSeconds} s.`,
      }),
    )
  }).pipe(
    Effect.scoped,
    Effect.mapError((error) => (typeof error === "string" ? error : `${error.message} ${error.next}`)),
    Effect.catchAllDefect((defect) => Effect.fail(reasonOf(defect))),
  )
