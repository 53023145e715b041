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

/** What a plugin may make of a line. An `error` ends the agent, so don't report a failure that it will retry. */
export type ParsedEvent =
  | HarnessEvent
  /** An error that may pass, and that the harness doesn't retry. If it was making progress, its session is continued. */
  | { readonly type: "error"; readonly kind: HarnessErrorKind; readonly message: string; readonly passing: boolean }
  /** The agent's answer so far, which replaces any earlier one. */
  | { readonly type: "result"; readonly text: string }
  /** Spending since the session began, earlier calls included. machinist counts only what is new. */
  | { readonly type: "total"; readonly inputTokens?: number; readonly outputTokens?: number; readonly usd?: number }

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
