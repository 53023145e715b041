import { Config, ConfigError, harnessFor, type Phase, type Role, runsInActions } from "@machinist/core"
import { type Agents, BUNDLE_FILE, BUNDLE_FOLDER, isGitHubsOwn, renderWorkflows, sourceOf } from "@machinist/forge"
import { harnessInstallation, isThirdParty } from "@machinist/host"
import { Array as Arrays, Effect, Record } from "effect"
import { WORKFLOWS_FOLDER } from "../init/files.ts"
import { ToolsLive } from "../layers.ts"
import { packBundle } from "./bundle.ts"

const agentsFor = Effect.fnUntraced(function* (phase: Phase) {
  const settings = yield* Config
  if (!runsInActions(settings, phase)) return null
  const roles: ReadonlyArray<Role> = phase === "execute" && settings.review.enabled ? [phase, "review"] : [phase]
  const plugins = Arrays.dedupe(roles.map((role) => harnessFor(settings, role).specifier).filter(isThirdParty))
  const packaged = plugins.find((specifier) => specifier.startsWith("npm:"))
  if (packaged !== undefined)
    return yield* new ConfigError({
      message: `The ${phase} workflow can't load ${packaged}, since it doesn't install the project's packages.`,
      next: "Commit the plugin as a file, or set github.manage_workflows to false and add that step yourself.",
    })
  const found = yield* Effect.provide(Effect.forEach(roles, harnessInstallation), ToolsLive)
  const installations = found.filter((each) => each !== null)
  const named = settings.github.spec_secret_env
  const secrets = [...installations.map(({ secret }) => secret), ...(named === null ? [] : [named])]
  const agents: Agents = {
    packages: Arrays.dedupeWith(installations, (a, b) => a.package === b.package),
    secrets: Object.fromEntries(secrets.map((name) => [name, name])),
    plugins,
  }
  return agents
})

/** The content of every managed file by its path, or null for one that the config doesn't call for. */
export const wantedFiles = Effect.fnUntraced(function* (server: string) {
  const settings = yield* Config
  const source = yield* sourceOf(settings.github.spec_install)
  const [spec, execute] = [yield* agentsFor("spec"), yield* agentsFor("execute")]
  const hasHostedRunners = isGitHubsOwn(new URL(server).host)
  const workflows = renderWorkflows({ settings, source, hasHostedRunners, spec, execute })
  const jobs = [spec, execute].filter((agents) => agents !== null)
  const needs = {
    agents: jobs.length > 0,
    plugins: jobs.some(({ plugins }) => plugins.length > 0),
    telemetry: settings.telemetry.otlp_endpoint !== null,
  }
  const bundle = source.kind === "bundle" ? yield* packBundle(needs) : null
  const files: Readonly<Record<string, string | null>> = {
    ...Record.mapKeys(workflows, (name) => `${WORKFLOWS_FOLDER}/${name}`),
    [BUNDLE_FILE]: bundle,
    [`${BUNDLE_FOLDER}/.gitattributes`]: bundle && "*.bundle linguist-generated -diff -merge -filter\n",
  }
  return files
})
