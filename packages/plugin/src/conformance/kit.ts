import type { HarnessPlugin } from "../harness.ts"
import type { NotifierPlugin } from "../notifier.ts"
import { resolveOptions } from "../options.ts"
import { type Finding, runChecks } from "./check.ts"
import { harnessChecks } from "./harness.ts"
import { manifestChecks } from "./manifest.ts"
import { notifierChecks } from "./notifier.ts"

export interface ConformanceSettings {
  /** As under `options` in `machinist.yaml`. */
  readonly options?: Readonly<Record<string, unknown>>
  /** The time limit of each check. Default: 5 seconds. */
  readonly timeoutMs?: number
}

/** Holds a plugin to the contract. It starts no agent and sends nothing. */
export const checkConformance = async (
  plugin: HarnessPlugin | NotifierPlugin,
  { options: given = {}, timeoutMs = 5000 }: ConformanceSettings = {},
): Promise<ReadonlyArray<Finding>> => {
  const basics = await runChecks(manifestChecks(plugin, given), timeoutMs)
  if (basics.some(({ problem }) => problem !== null)) return basics
  const { options } = resolveOptions(plugin.options, given)
  const checks = plugin.kind === "harness" ? harnessChecks(plugin, options) : notifierChecks(plugin, options)
  return [...basics, ...(await runChecks(checks, timeoutMs))]
}

/** `checkConformance` for any test runner: it rejects with every problem. */
export const assertConformance = async (plugin: HarnessPlugin | NotifierPlugin, settings?: ConformanceSettings) => {
  const failed = (await checkConformance(plugin, settings)).filter(({ problem }) => problem !== null)
  if (failed.length > 0) throw new Error(failed.map(({ check, problem }) => `${check}: ${problem}`).join("\n"))
}
