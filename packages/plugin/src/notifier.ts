import { API_VERSION, type PluginDefinition } from "./definition.ts"
import type { Notification } from "./events.ts"
import type { OptionsOf, OptionTable } from "./options.ts"

export interface Exit {
  /** Null when a signal ended the program. */
  readonly exitCode: number | null
  /** The end of what it printed on both streams. */
  readonly output: string
}

/** What machinist lends a notifier for one delivery. Each function throws on what the manifest doesn't list. */
export interface NotifierHost<Table extends OptionTable = OptionTable> {
  readonly options: OptionsOf<Table>
  /** The value of a variable in `permissions.env`. An empty one counts as unset. */
  readonly env: (name: string) => string | undefined
  /** Sends a request to a host in `permissions.net`. Rejects unless the status is 2xx; follows no redirect. */
  readonly fetch: (url: string, init?: RequestInit) => Promise<Response>
  /** Runs a program in `permissions.run`, without a shell. One that isn't installed exits with 127. */
  readonly run: (argv: ReadonlyArray<string>, stdin?: string) => Promise<Exit>
  /** Aborted when the time is up. `fetch` and `run` already heed it. */
  readonly signal: AbortSignal
}

export interface NotifierDefinition<Table extends OptionTable = OptionTable> extends PluginDefinition<Table> {
  /** Delivers one notification, or throws. Its text is redacted, but quotes strangers: keep it text. */
  notify(notification: Notification, host: NotifierHost<Table>): Promise<unknown>
}

export interface NotifierPlugin<Table extends OptionTable = OptionTable> extends NotifierDefinition<Table> {
  readonly kind: "notifier"
  readonly apiVersion: number
}

/**
 * Describes a way to get the user's attention.
 *
 * ```ts
 * export default defineNotifier({
 *   name: "pager",
 *   permissions: { net: ["pager.example"] },
 *   notify: ({ title }, { fetch }) => fetch("https://pager.example/pages", { method: "POST", body: title }),
 * })
 * ```
 */
export const defineNotifier = <const Table extends OptionTable = Record<never, never>>(
  definition: NotifierDefinition<Table>,
): NotifierPlugin<Table> => ({ ...definition, kind: "notifier", apiVersion: API_VERSION })
