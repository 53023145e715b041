import type { Exit, NotifierHost } from "./notifier.ts"
import type { OptionsOf, OptionTable } from "./options.ts"
import { type Environment, type Permissions, permittedHosts, permittedVariables } from "./permissions.ts"

/** A plugin asked for something that its manifest doesn't list. */
export class PermissionDenied extends Error {
  override readonly name = "PermissionDenied"

  constructor(plugin: string, permission: keyof Permissions, wanted: string) {
    super(`The plugin ${plugin} lacks the permission \`${permission}: ${wanted}\`.`)
  }
}

/** The unrestricted means behind a notifier's host: the real ones in machinist, stand-ins in a test. */
export interface Means {
  readonly environment: Environment
  readonly fetch: (url: string, init: RequestInit) => Promise<Response>
  readonly run: (argv: ReadonlyArray<string>, stdin: string, env: Readonly<Record<string, string>>) => Promise<Exit>
  readonly signal: AbortSignal
}

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"]

const covers = (entry: string, { hostname, port, protocol }: URL) =>
  [hostname, `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`].some((host) =>
    entry.startsWith("*.") ? host.endsWith(entry.slice(1)) : host === entry,
  )

/** Limits `means` to a notifier's manifest. */
export const notifierHost = <Table extends OptionTable>(
  notifier: { readonly name: string; readonly permissions: Permissions; readonly options: OptionsOf<Table> },
  means: Means,
): NotifierHost<Table> => {
  const { name, permissions, options } = notifier
  const { environment, signal } = means
  return {
    options,
    signal,
    env: (variable) => {
      if (!Object.hasOwn(permittedVariables(permissions, { [variable]: "set" }), variable))
        throw new PermissionDenied(name, "env", variable)
      return environment[variable] || undefined
    },
    fetch: async (address, init) => {
      // A webhook's path is its password, so errors name the host alone.
      const url = URL.canParse(address) ? new URL(address) : undefined
      if (!url || !["http:", "https:"].includes(url.protocol)) throw new Error("The address is no http or https URL.")
      if (url.username || url.password) throw new Error(`The address of ${url.host} may not hold a login.`)
      if (!permittedHosts(permissions, environment).some((entry) => covers(entry.toLowerCase(), url)))
        throw new PermissionDenied(name, "net", url.host)
      const isInTheClear = url.protocol === "http:" && !LOOPBACK.includes(url.hostname)
      if (isInTheClear && new Headers(init?.headers).has("authorization"))
        throw new Error(`An Authorization header for ${url.host} needs an https URL.`)
      const response = await means.fetch(url.href, { ...init, redirect: "manual", signal })
      if (response.ok) return response
      const redirect = response.headers.has("location") ? " Redirects are not followed." : ""
      throw new Error(`${url.host} answered with status ${response.status}.${redirect}`)
    },
    run: async (argv, stdin = "") => {
      const [program = ""] = argv
      if (!permissions.run?.includes(program)) throw new PermissionDenied(name, "run", program)
      signal.throwIfAborted()
      return means.run(argv, stdin, permittedVariables(permissions, environment))
    },
  }
}
