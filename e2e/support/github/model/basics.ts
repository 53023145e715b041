import { randomBytes } from "node:crypto"
import type { Role } from "../../driver/types.ts"

const RANKS = ["none", "read", "triage", "write", "admin"] as const
export type Access = (typeof RANKS)[number]

export interface Account {
  readonly id: number
  readonly role: Role
  /** As REST spells it. */
  readonly login: string
  /** To every repository. */
  readonly access: Access
  readonly token: string
}

let lastId = 1000
export const nextId = () => ++lastId

const account = (role: Role, access: Access, login: string = role): Account => ({
  id: nextId(),
  role,
  login,
  access,
  token: randomBytes(20).toString("hex"),
})

export const ACCOUNTS: Record<Role, Account> = {
  owner: account("owner", "admin"),
  writer: account("writer", "write"),
  triager: account("triager", "triage"),
  reader: account("reader", "read"),
  stranger: account("stranger", "none"),
  bot: account("bot", "write", "github-actions[bot]"),
}

export const may = (who: Account, access: Access) => RANKS.indexOf(who.access) >= RANKS.indexOf(access)

/** An error that GitHub would give. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: { resource: string; code: string; field?: string; message?: string }[],
  ) {
    super(message)
  }
}

/** A request that breaks GitHub's published contract, or that needs something the stand-in lacks. */
export class Violation extends Error {}

export const invalid = (resource: string, message: string, field?: string) =>
  new Refusal(422, "Validation Failed", [{ resource, code: "custom", field, message }])

export function demand(who: Account, access: Access) {
  if (!may(who, access)) throw new Refusal(403, `Must have ${access} access to the repository.`)
}

export function found<T>(value: T | null | undefined, message = "Not Found"): T {
  if (value === null || value === undefined) throw new Refusal(404, message)
  return value
}

export function checkLength(resource: string, field: string, text: string | null | undefined, longest = 65_536) {
  if (text && text.length > longest && [...text].length > longest)
    throw invalid(resource, `${field} is too long (maximum is ${longest} characters)`, field)
}

/** GitHub's times have whole seconds. */
export const now = () => new Date().toISOString().replace(/\.\d+/, "")

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

/** Lag is counted in API calls and not in time, so that it is the same on a busy machine. */
export interface Clock {
  calls: number
  readonly switches: { readonly lagCalls: number }
}
