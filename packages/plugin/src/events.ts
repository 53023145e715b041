/** Why a harness gave up. `login` and `quota` pause dispatch instead of failing the queue task by task. */
export type HarnessErrorKind = "login" | "quota" | "budget" | "provider" | "other"

/** What a harness reports while it works. */
export type HarnessEvent =
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "tool"; readonly name: string; readonly detail?: string }
  /** Spending since the previous `usage` event. Leave out what the harness doesn't know. */
  | { readonly type: "usage"; readonly inputTokens?: number; readonly outputTokens?: number; readonly usd?: number }
  | { readonly type: "session"; readonly id: string }
  | { readonly type: "error"; readonly kind: HarnessErrorKind; readonly message: string }

export type NotificationEvent = "failure" | "spec_ready" | "approval_stale" | "pr_ready"

/** What a notifier delivers. */
export interface Notification {
  readonly event: NotificationEvent
  readonly title: string
  readonly message: string
  readonly context: { readonly issue?: number; readonly pr?: number; readonly url?: string }
  /** `machinist:<event>:<24 hex>`, the same whenever the same thing is reported. */
  readonly dedupe_key: string
}
