import { Effect } from "effect"

export interface Finding {
  readonly what: string
  readonly start: number
  readonly end: number
}

/** What secretlint's recommended rules find in a text. */
export const findByRules = (text: string): Effect.Effect<ReadonlyArray<Finding>> =>
  Effect.promise(async () => {
    const [{ lintSource }, { rules }] = await Promise.all([
      import("@secretlint/core"),
      import("@secretlint/secretlint-rule-preset-recommend"),
    ])
    const scanners = rules.filter((rule) => rule.meta.type === "scanner").map((rule) => ({ id: rule.meta.id, rule }))
    const { messages } = await lintSource({
      source: { content: text, filePath: "text", contentType: "text" },
      options: { config: { rules: scanners }, noPhysicFilePath: true },
    })
    return messages.map(({ messageId, range: [start, end] }) => ({ what: messageId, start, end }))
  })
