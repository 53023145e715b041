import type { Notification } from "@machinist/plugin"
import { Context, type Effect } from "effect"

export class Notifier extends Context.Tag("machinist/Notifier")<
  Notifier,
  {
    /**
     * Tells each notifier that wants the event, once for each `about`, restarts included. A failed delivery is a
     * warning.
     */
    readonly notify: (
      notification: Omit<Notification, "dedupe_key"> & { readonly about: string },
    ) => Effect.Effect<void>
  }
>() {}
