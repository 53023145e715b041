import { Config, ConfigError, harnessFor, type Phase, type Role, runsInActions } from "@machinist/core"
import { type Agents, BUNDLE_FILE, BUNDLE_FOLDER, isGitHubsOwn, renderWorkflows, sourceOf } from "@machinist/forge"
import { harnessInstallation, isThirdParty, surveyPlugins } from "@machinist/host"
import { Array as Arrays, Effect, Record } from "effect"
import { BUILT_INS } from "../built-ins.ts"
import { WORKFLOWS_FOLDER } from "../init/files.ts"
import { ToolsLive } from "../layers.ts"
import { packBundle } from "./bundle.ts"

/** Whether the spec's harness is given a variable of this name, as Claude Code is CLAUDE_CODE_OAUTH_TOKEN. */
const harnessReads = Effect.fnUntraced(function* (variable: string) {
  const { specifier } = harnessFor(yield* Config, "spec")
  const harness = (yield* surveyPlugins(BUILT_INS)).find(
    (each) => each.kind === "harness" && each.specifier === specifier,
  )
  return harness?.permissions?.env?.includes(variable) === true
})

const installationsFor = Effect.fnUntraced(function* (roles: ReadonlyArray<Role>) {
  const found = (yield* Effect.forEach(roles, harnessInstallation)).filter((each) => each !== null)
  const secrets = new Map(found.map(({ secret }) => [secret, secret]))
  const named = (yield* Config).github.spec_secret_env
  if (named !== null) {
    // The named secret stands in for the spec's usual one, and never for another provider's.
    const usual = (yield* harnessInstallation("spec"))?.secret
    if (usual === undefined) secrets.set(named, named)
    else if (secrets.delete(usual)) secrets.set((yield* harnessReads(named)) ? named : usual, named)
  }
  return { packages: Arrays.dedupeWith(found, (a, b) => a.package === b.package), secrets: Object.fromEntries(secrets) }
})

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
  const installations = yield* Effect.provide(installationsFor(roles), ToolsLive)
  const agents: Agents = { ...installations, plugins }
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
