/** What a plugin may touch. What it doesn't list is denied. */
export interface Permissions {
  /** Executables, as the plugin names them when it runs them. */
  readonly run?: ReadonlyArray<string>
  /** Environment variables. `AWS_*` means all that start so. */
  readonly env?: ReadonlyArray<string>
  /** Hosts: `example.com`, `*.example.com`, `example.com:8443`, a URL, or `$NAME` for the URL in that variable. */
  readonly net?: ReadonlyArray<string>
  /** Paths to read. One may start with `~` or `$NAME`; otherwise it is absolute, or relative to the repository. */
  readonly read?: ReadonlyArray<string>
  /** Paths to read and write, in the same form. */
  readonly write?: ReadonlyArray<string>
}

export type Environment = Readonly<Record<string, string | undefined>>

/** The variables of `environment` that the manifest lists, without empty ones. */
export const permittedVariables = ({ env = [] }: Permissions, environment: Environment): Record<string, string> => {
  const listed = (name: string) =>
    env.some((entry) => (entry.endsWith("*") ? name.startsWith(entry.slice(0, -1)) : name === entry))
  return Object.fromEntries(
    Object.entries(environment).flatMap(([name, value]) => (value && listed(name) ? [[name, value]] : [])),
  )
}

/** The manifest's hosts, with each URL turned into `host` or `host:port`. An unset `$NAME` is left out. */
export const permittedHosts = ({ net = [] }: Permissions, environment: Environment): ReadonlyArray<string> =>
  net.flatMap((entry) => {
    if (!entry.startsWith("$") && !entry.includes("://")) return [entry]
    const url = entry.startsWith("$") ? (environment[entry.slice(1)] ?? "") : entry
    return URL.canParse(url) ? [new URL(url).host].filter(Boolean) : []
  })
