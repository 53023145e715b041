/** The outcome of one check. */
export interface Finding {
  readonly check: string
  /** Null when it passed. */
  readonly problem: string | null
}

/** Functions that throw when the sentence that names them is untrue. */
export type Checks = Readonly<Record<string, () => unknown>>

export function demand(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem)
}

export const isTexts = (value: unknown): value is ReadonlyArray<string> =>
  Array.isArray(value) && value.every((item) => typeof item === "string")

export const runChecks = async (checks: Checks, timeoutMs: number) => {
  const findings: Finding[] = []
  for (const [check, run] of Object.entries(checks)) {
    let timer: ReturnType<typeof setTimeout> | undefined
    const late = new Promise((_, reject) => {
      timer = setTimeout(reject, timeoutMs, new Error(`It did not finish within ${timeoutMs} ms.`))
    })
    try {
      await Promise.race([run(), late])
      findings.push({ check, problem: null })
    } catch (error) {
      findings.push({ check, problem: error instanceof Error ? error.message : String(error) })
    } finally {
      clearTimeout(timer)
    }
  }
  return findings
}
