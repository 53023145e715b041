import { API_VERSION, configured } from "../definition.ts"
import type { HarnessPlugin } from "../harness.ts"
import type { NotifierPlugin } from "../notifier.ts"
import { resolveOptions } from "../options.ts"
import type { Permissions } from "../permissions.ts"
import { type Checks, demand, isTexts } from "./check.ts"

const FORMS: Readonly<Record<string, RegExp>> = {
  run: /^\S/,
  env: /^[A-Za-z_]\w*\*?$/,
  net: /^(\$[A-Za-z_]\w*|https?:\/\/\S+|(\*\.)?[\w.-]+(:\d+)?)$/,
  read: /^\S/,
  write: /^\S/,
}

/** A value for each listed variable. It is a URL, since some have to be. */
export const sampleEnvironment = ({ env = [], net = [] }: Permissions): Record<string, string> =>
  Object.fromEntries(
    [...env, ...net.flatMap((entry) => (entry.startsWith("$") ? [entry.slice(1)] : []))]
      .filter((name) => !name.endsWith("*"))
      .map((name) => [name, `https://conformance.invalid/${name}/`]),
  )

export const manifestChecks = (
  plugin: HarnessPlugin | NotifierPlugin,
  given: Readonly<Record<string, unknown>>,
): Checks => ({
  "is defined for this plugin API": () => {
    demand(plugin?.apiVersion === API_VERSION, `Make it with defineHarness or defineNotifier of API ${API_VERSION}.`)
    demand(/^[a-z\d][a-z\d-]{0,49}$/.test(plugin.name ?? ""), "Its name must be lower-case letters, digits and dashes.")
  },
  "accepts its options": () => {
    const { problems } = resolveOptions(plugin.options, given)
    demand(problems.length === 0, problems.join(" "))
  },
  "declares its permissions": () => {
    const permissions = configured(plugin.permissions, resolveOptions(plugin.options, given).options)
    demand(permissions, "It has no `permissions`. Write `{}` for none.")
    for (const [kind, entries = []] of Object.entries(permissions)) {
      const form = FORMS[kind]
      demand(form, `There is no permission \`${kind}\`. There are ${Object.keys(FORMS).join(", ")}.`)
      demand(isTexts(entries), `\`${kind}\` must be a list of texts.`)
      for (const entry of entries) demand(form.test(entry), `\`${kind}\` can't hold "${entry}".`)
    }
  },
})
