const LIMIT = 5000

/** One account's hourly allowance of REST requests, or of GraphQL points. */
export class Allowance {
  readonly limit = LIMIT
  private left = LIMIT
  /** In seconds since 1970. */
  reset = 0

  constructor(readonly resource: "core" | "graphql") {
    this.set(LIMIT)
  }

  set(remaining: number, resetInSeconds = 3600) {
    this.left = remaining
    this.reset = Math.ceil(Date.now() / 1000) + resetInSeconds
  }

  get remaining() {
    if (Date.now() >= this.reset * 1000) this.set(LIMIT)
    return this.left
  }

  spend(points: number) {
    this.left = Math.max(0, this.remaining - points)
  }

  get figures() {
    const { limit, remaining } = this
    return { limit, remaining, used: limit - remaining, reset: this.reset }
  }

  get headers() {
    const values = Object.entries({ ...this.figures, resource: this.resource })
    return Object.fromEntries(values.map(([name, value]) => [`x-ratelimit-${name}`, String(value)]))
  }
}

export const newAllowances = () => ({ core: new Allowance("core"), graphql: new Allowance("graphql") })
export type Allowances = ReturnType<typeof newAllowances>
