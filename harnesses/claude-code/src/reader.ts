import { errorEvent, jsonLines, type ParsedEvent, type Reader, toolEvent, unfinished } from "@machinist/plugin"

interface Tokens {
  readonly input_tokens?: number
  readonly cache_creation_input_tokens?: number
  readonly cache_read_input_tokens?: number
  readonly output_tokens?: number
}

type Block =
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "tool_use"; readonly name: string; readonly input?: Record<string, unknown> }

interface Assistant {
  readonly type: "assistant"
  /** Set on a message that Claude Code made up to report a failed request. */
  readonly error?: string
  readonly message: { readonly id: string; readonly content: ReadonlyArray<Block>; readonly usage?: Tokens }
}

interface Result {
  readonly type: "result"
  readonly subtype: string
  readonly is_error: boolean
  readonly api_error_status?: number | null
  readonly stop_reason?: string | null
  readonly result?: string
  readonly errors?: ReadonlyArray<string>
  readonly usage?: Tokens
  readonly total_cost_usd?: number
}

interface System {
  readonly type: "system"
  readonly subtype: string
  readonly session_id: string
  readonly attempt?: number
  readonly retry_delay_ms?: number
  readonly error_status?: number | null
}

const LONGEST_WAIT_MS = 90_000

const inputOf = (tokens: Tokens = {}) =>
  (tokens.input_tokens ?? 0) + (tokens.cache_creation_input_tokens ?? 0) + (tokens.cache_read_input_tokens ?? 0)

const system = (line: System): ReadonlyArray<ParsedEvent> => {
  if (line.subtype === "init") return [{ type: "session", id: line.session_id }]
  if (line.subtype !== "api_retry") return []
  // The first retry may follow a token refresh, which cures a 401.
  const rejected = line.error_status === 401 && line.attempt !== 1
  const hopeless = rejected || (line.retry_delay_ms ?? 0) > LONGEST_WAIT_MS
  return hopeless ? [errorEvent(`The provider answered ${line.error_status}.`, line.error_status)] : []
}

const blockEvents = (block: Block): ReadonlyArray<ParsedEvent> => {
  if (block.type === "tool_use") return [toolEvent(block.name, block.input)]
  return block.type === "text" ? [{ type: "text", text: block.text }] : []
}

// A failed request still has the subtype "success".
const outcome = (line: Result, lastText: string): ParsedEvent => {
  if (!line.is_error && line.subtype === "success") return { type: "result", text: line.result ?? "" }
  const message = line.result || line.errors?.join(" ") || line.subtype
  if (line.subtype !== "error_max_budget_usd") return errorEvent(message, line.api_error_status)
  // It reports the budget even when the reply that passed it was the last.
  return line.stop_reason === "end_turn" && lastText !== ""
    ? { type: "result", text: lastText }
    : { type: "error", kind: "budget", message }
}

export const reader = (): Reader => {
  let lastMessage = ""
  let lastBlocks: ReadonlyArray<Block> = []
  let counted = 0
  let finished = false

  // Each block of a message repeats its usage, of which only the input is final. Counting that now covers a killed run.
  const assistant = ({ message, error }: Assistant): ReadonlyArray<ParsedEvent> => {
    if (error) return []
    const inputTokens = message.id === lastMessage ? 0 : inputOf(message.usage)
    lastBlocks = [...(message.id === lastMessage ? lastBlocks : []), ...message.content]
    lastMessage = message.id
    counted += inputTokens
    return [{ type: "usage", inputTokens }, ...message.content.flatMap(blockEvents)]
  }

  const result = (line: Result): ReadonlyArray<ParsedEvent> => {
    finished = true
    const inputTokens = Math.max(0, inputOf(line.usage) - counted)
    return [
      { type: "usage", inputTokens, outputTokens: line.usage?.output_tokens },
      { type: "total", usd: line.total_cost_usd },
      outcome(line, lastBlocks.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n")),
    ]
  }

  return {
    parse: jsonLines((line: System | Assistant | Result) => {
      if (line.type === "system") return system(line)
      if (line.type === "assistant") return assistant(line)
      return line.type === "result" ? result(line) : []
    }),
    end: (exit) => (finished ? [] : [unfinished(exit)]),
  }
}
