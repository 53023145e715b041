import { type Advice, formatDuration } from "@machinist/core"
import type { ComponentChildren } from "preact"
import { useNow } from "./hooks.ts"

/** One of machinist's sentences, in which backticks mark a command. */
export const Sentence = ({ text }: { readonly text: string }) => (
  <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>
)

export const Notice = ({ tone, children }: { readonly tone: string; readonly children: ComponentChildren }) => (
  <div class={`notice ${tone}`} role={tone === "failed" ? "alert" : "status"}>
    {children}
  </div>
)

export const Trouble = ({ advice }: { readonly advice: Advice | null | undefined }) =>
  advice ? (
    <Notice tone="failed">
      <p>
        <strong>
          <Sentence text={advice.message} />
        </strong>{" "}
        <Sentence text={advice.next} />
      </p>
    </Notice>
  ) : null

export const Blank = ({ title, text = "" }: { readonly title: string; readonly text?: string }) => (
  <div class="blank">
    <h2>{title}</h2>
    <p>
      <Sentence text={text} />
    </p>
  </div>
)

export const Loading = ({ problem }: { readonly problem?: Advice | undefined }) =>
  problem ? <Trouble advice={problem} /> : <p class="loading">Loading…</p>

export const State = ({ tone, children }: { readonly tone: string; readonly children: ComponentChildren }) => (
  <span class={`state ${tone}`}>{children}</span>
)

export const Elapsed = ({ since }: { readonly since: string }) => {
  const ms = Math.max(0, useNow() - Date.parse(since))
  return <time>{ms < 10_000 ? `${Math.floor(ms / 1000)}s` : formatDuration(ms)}</time>
}

/** A link that leaves the board. Any other kind of address stays text. */
export const Outside = ({ href, children }: { readonly href: string | null; readonly children: ComponentChildren }) =>
  href !== null && /^https?:\/\//i.test(href) ? (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ) : (
    <span>{children}</span>
  )
