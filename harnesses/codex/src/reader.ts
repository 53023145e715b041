import { errorEvent, jsonLines, type ParsedEvent, type Reader, unfinished } from "@machinist/plugin"

type Item =
  | { readonly type: "agent_message"; readonly text: string }
  | { readonly type: "command_execution"; readonly command: string }
  | { readonly type: "file_change"; readonly changes?: ReadonlyArray<{ readonly path: string }> }

type Line =
  | { readonly type: "thread.started"; readonly thread_id: string }
  | { readonly type: "item.started" | "item.completed"; readonly item: Item }
  | {
      readonly type: "turn.completed"
      readonly usage?: { readonly input_tokens: number; readonly output_tokens: number }
    }
  | { readonly type: "turn.failed"; readonly error: { readonly message: string } }

const completed = (item: Item): ReadonlyArray<ParsedEvent> => {
  if (item.type === "file_change")
    return [{ type: "tool", name: "edit", detail: item.changes?.map(({ path }) => path).join(", ") }]
  if (item.type !== "agent_message") return []
  return [
    { type: "text", text: item.text },
    { type: "result", text: item.text },
  ]
}

export const reader = (): Reader => {
  let finished = false
  return {
    // Plain `error` events are left out: they may be only retries.
    parse: jsonLines((line: Line) => {
      switch (line.type) {
        case "thread.started":
          return [{ type: "session", id: line.thread_id }]
        case "item.started":
          return line.item.type === "command_execution"
            ? [{ type: "tool", name: "shell", detail: line.item.command }]
            : []
        case "item.completed":
          return completed(line.item)
        case "turn.completed":
          finished = true
          return [{ type: "total", inputTokens: line.usage?.input_tokens, outputTokens: line.usage?.output_tokens }]
        case "turn.failed":
          // Codex gives up at the first 429 that has no Retry-After.
          return [{ ...errorEvent(line.error.message), passing: line.error.message.includes("last status: 429") }]
        default:
          return []
      }
    }),
    end: (exit) => (finished ? [] : [unfinished(exit)]),
  }
}
