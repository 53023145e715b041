export type { HarnessErrorKind, HarnessEvent, Notification, NotificationEvent } from "./events.ts"
