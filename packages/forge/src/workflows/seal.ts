import { createHash } from "node:crypto"

/** Puts the hash of a workflow on its first line, as AgentMachinist does, so that each knows the other's files. */
export const seal = (text: string) =>
  `# agentmachinist-managed-sha256: ${createHash("sha256").update(text).digest("hex")}\n${text}`

/** Whether a workflow was generated, and not edited since. */
export const isSealed = (text: string) => text === seal(text.slice(text.indexOf("\n") + 1))
