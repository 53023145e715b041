import { Predicate } from "effect"

const { isRecord, isString, isNumber } = Predicate

/** The fields that an OAuth refresh changes, in any harness's spelling. */
const REFRESHED = /^((access|refresh|id)(_?token)?(_?expires_?at)?|expires(_?at)?|last_?refresh)$/i
const SECRET = /(token|key|secret|^access|^refresh)$/i
/** No spaces, `!`, `$` or braces: some harnesses run or expand a value that has them. */
const TOKEN = /^[\w.~+/=:;,@-]{8,16384}$/

const isPlausible = (old: unknown, fresh: unknown) =>
  isNumber(old) ? Number.isFinite(fresh) : isString(old) && isString(fresh) && TOKEN.test(fresh)

/** `login`, with the tokens and expiry times of `refreshed`. No field is added or removed, and no other is changed. */
export const withTokensOf = (login: unknown, refreshed: unknown): unknown => {
  if (!isRecord(login) || !isRecord(refreshed)) return login
  return Object.fromEntries(
    Object.entries(login).map(([field, old]) => {
      const fresh = refreshed[field]
      return [field, REFRESHED.test(field) && isPlausible(old, fresh) ? fresh : withTokensOf(old, fresh)]
    }),
  )
}

/** The secrets in a stored login, each with its field's name. */
export const secretsIn = (login: unknown): ReadonlyArray<readonly [field: string, value: string]> =>
  Object.entries(isRecord(login) ? login : {}).flatMap(([field, value]) =>
    isString(value) && SECRET.test(field) ? [[field, value] as const] : secretsIn(value),
  )

export const canRefresh = (login: unknown) => secretsIn(login).some(([field]) => /^refresh/i.test(field))
