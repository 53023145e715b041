import { errorEvent, jsonLines, type ParsedEvent, type Reader, toolEvent, unfinished } from "@machinist/plugin"

interface Step {
  readonly cost?: number
  readonly tokens: {
    readonly input: number
    readonly output: number
    readonly reasoning?: number
    readonly cache?: { readonly read: number; readonly write: number }
  }
}

type Line = { readonly sessionID?: string } & (
  | { readonly type: "step_start" }
  | { readonly type: "text"; readonly part: { readonly text: string } }
  | {
      readonly type: "tool_use"
      readonly part: { readonly tool: string; readonly state?: { readonly input?: Record<string, unknown> } }
    }
  | { readonly type: "step_finish"; readonly part: Step }
  | {
      readonly type: "error"
      readonly error: {
        readonly name: string
        readonly data?: { readonly message?: string; readonly statusCode?: number }
      }
    }
)

const usageOf = ({ tokens, cost }: Step): ParsedEvent => ({
  type: "usage",
  inputTokens: tokens.input + (tokens.cache?.read ?? 0) + (tokens.cache?.write ?? 0),
  outputTokens: tokens.output + (tokens.reasoning ?? 0),
  // A model without a price is reported as free.
  usd: cost || undefined,
})

export const reader = (): Reader => {
  let message: ReadonlyArray<string> = []
  let finished = false
  return {
    parse: jsonLines((line: Line) => {
      switch (line.type) {
        case "step_start":
          message = []
          finished = false
          return line.sessionID ? [{ type: "session", id: line.sessionID }] : []
        case "text":
          message = [...message, line.part.text]
          return [{ type: "text", text: line.part.text }]
        case "tool_use":
          return [toolEvent(line.part.tool, line.part.state?.input)]
        case "step_finish":
          finished = true
          return [usageOf(line.part), { type: "result", text: message.join("\n") }]
        case "error":
          return [errorEvent(line.error.data?.message ?? line.error.name, line.error.data?.statusCode)]
        default:
          return []
      }
    }),
    end: (exit) => (finished ? [] : [unfinished(exit)]),
  }
}
