import { configured } from "../definition.ts"
import type { Notification, NotificationEvent } from "../events.ts"
import type { NotifierPlugin } from "../notifier.ts"
import { notifierHost } from "../notifier-host.ts"
import { type OptionsOf, type OptionTable, resolveOptions } from "../options.ts"
import type { Environment } from "../permissions.ts"
import { type Checks, demand } from "./check.ts"
import { sampleEnvironment } from "./manifest.ts"

/** The circumstances of a trial delivery. Nothing is sent or run. */
export interface Trial {
  readonly notification?: Partial<Notification>
  readonly options?: Readonly<Record<string, unknown>>
  /** By default each listed variable holds a URL. */
  readonly env?: Environment
  /** What every request is answered with. Default: 200. */
  readonly status?: number
  /** What every program exits with. Default: 0. */
  readonly exitCode?: number
}

const SAMPLE: Notification = {
  event: "pr_ready",
  title: "Ready for review",
  message: "#7 Add CSV export",
  context: { issue: 7, pr: 8, url: "https://forge.invalid/shop/pull/8" },
  dedupe_key: `machinist:pr_ready:${"0".repeat(24)}`,
}

/** Has a notifier deliver to stand-ins, under its manifest, and returns what it asked of them. */
export const tryNotifier = async (plugin: NotifierPlugin, trial: Trial = {}) => {
  const { options, problems } = resolveOptions(plugin.options, trial.options ?? {})
  demand(problems.length === 0, problems.join(" "))
  const permissions = configured(plugin.permissions, options)
  const requests: Array<{ url: string; method: string; headers: Record<string, string>; body: string }> = []
  const programs: Array<{ argv: ReadonlyArray<string>; stdin: string; env: Environment }> = []
  const host = notifierHost(
    { name: plugin.name, permissions, options },
    {
      environment: trial.env ?? sampleEnvironment(permissions),
      signal: new AbortController().signal,
      fetch: async (url, init) => {
        const request = new Request(url, init)
        const headers = Object.fromEntries(request.headers)
        requests.push({ url, method: request.method, headers, body: await request.text() })
        return Response.json({}, { status: trial.status ?? 200 })
      },
      run: async (argv, stdin, env) => {
        programs.push({ argv, stdin, env })
        return { exitCode: trial.exitCode ?? 0, output: "" }
      },
    },
  )
  await plugin.notify({ ...SAMPLE, ...trial.notification }, host)
  return { requests, programs }
}

const EVENTS: ReadonlyArray<NotificationEvent> = ["failure", "spec_ready", "approval_stale", "pr_ready"]
const OUTSIDE_TEXT = `--"'\\$(stranger)\`日本語\``
const SCRIPT_FLAGS = ["-c", "-e"]

export const notifierChecks = (plugin: NotifierPlugin, options: OptionsOf<OptionTable>): Checks => ({
  "delivers each event within its permissions": async () => {
    for (const event of EVENTS) {
      const context = event === "failure" ? {} : SAMPLE.context
      const { requests, programs } = await tryNotifier(plugin, { options, notification: { event, context } })
      demand(requests.length + programs.length > 0, `For ${event} it awaited neither the host's fetch nor its run.`)
    }
  },
  "keeps an issue's title out of headers and scripts": async () => {
    const notification = { title: OUTSIDE_TEXT, message: `${OUTSIDE_TEXT}\nsecond line` }
    const { programs } = await tryNotifier(plugin, { options, notification })
    for (const { argv } of programs) {
      const scripts = argv.filter((_, at) => SCRIPT_FLAGS.includes(argv[at - 1] ?? ""))
      demand(!scripts.join().includes("stranger"), `It writes the text into a script for ${argv[0]}. Pass it as data.`)
    }
  },
  "throws when a delivery fails": async () => {
    const failed = await tryNotifier(plugin, { options, status: 500, exitCode: 1 }).then(
      () => false,
      () => true,
    )
    demand(failed, "It returned although its request got a 500 or its program exited with 1.")
  },
})
