import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs"
import { delimiter, join } from "node:path"
import { parse } from "yaml"
import { gitLogin } from "../support/driver/git.ts"
import type { Role } from "../support/forge.ts"
import { git, run } from "../support/run.ts"
import { needTools, SANDBOX_TOOLS } from "../support/tools.ts"
import type { World } from "../support/world.ts"
import { CLAUDE, programs } from "./programs.ts"

export const tools = await needTools("act", "actionlint", "gh", ...SANDBOX_TOOLS)

export const POOL = ["self-hosted", "builders"]

const SETUP_NODE = `inputs: { node-version: {}, package-manager-cache: {} }
runs: { using: composite, steps: [{ shell: bash, run: "setup-node \${{ inputs.node-version }}" }] }
`

/** The permission that each of our writes takes. */
const WRITES: [RegExp, string][] = [
  [/^push$/, "contents"],
  [/\/dispatches$/, "actions"],
  [/^POST .*\/statuses\//, "statuses"],
  [/^(mutation|POST|PUT|PATCH|DELETE) /, "pull-requests"],
]

/**
 * GitHub Actions for a world's repository: each event runs the default branch's workflows under act, in a new HOME.
 * act runs on this machine, so what would change the machine is replaced by a program that only notes the call.
 */
export function actionsFor(world: World, { secrets = {}, variables = {}, scripts = {} } = {}) {
  const { repository } = world
  const { forge } = repository
  const model = forge.standIn.repository(repository.name)
  const name = `owner/${repository.name}`
  const home = mkdtempSync(join(world.root, "runner-"))
  const noted = join(home, "noted")
  const note = `echo "\${0##*/} $*" >>'${noted}'`
  const claude = join(programs(join(home, "registry"), { claude: CLAUDE }), "claude")
  const bin = programs(join(home, "bin"), {
    sudo: note,
    "setup-node": note,
    npm: `[ "$1" = install ] || exit 1\n${note}\nmkdir -p "$3/node_modules/.bin" && cp '${claude}' "$3/node_modules/.bin"`,
    ...scripts,
  })
  mkdirSync(join(home, "setup-node"))
  writeFileSync(join(home, "setup-node", "action.yml"), SETUP_NODE)

  async function checkOut() {
    const folder = mkdtempSync(join(home, "job-"))
    const clone = ["clone", "--quiet", "--depth=1", "--template=", repository.cloneUrl, "project"]
    await git(folder, clone, { env: gitLogin(forge.token("owner")) })
    return { folder, cwd: join(folder, "project") }
  }

  function requirePermissions(workflow: string, calls) {
    const [{ permissions }] = Object.values(parse(workflow).jobs)
    for (const { operation } of calls) {
      const needed = WRITES.find(([pattern]) => pattern.test(operation))?.[1]
      if (needed && permissions[needed] !== "write") throw new Error(`${operation} takes ${needed}: write.`)
    }
  }

  async function deliver(file: string, event: string, payload: object, by: Role) {
    const { folder, cwd } = await checkOut()
    const path = join(".github/workflows", file)
    const workflow = readFileSync(join(cwd, path), "utf8")
    const sender = by === "bot" ? { login: "github-actions[bot]", type: "Bot" } : { login: by, type: "User" }
    const about = { sender: { id: 1, ...sender }, repository: { default_branch: repository.defaultBranch } }
    writeFileSync(join(folder, "event.json"), JSON.stringify({ ...about, ...payload }))
    const pairs = (flag: string, values: object) => Object.entries(values).flatMap((pair) => [flag, pair.join("=")])
    const args = [
      ...[event, "--workflows", path, "--eventpath", join(folder, "event.json")],
      ...["--action-offline-mode", "--no-cache-server", "--container-daemon-socket", "-"],
      ...["ubuntu-latest", ...POOL].flatMap((label) => ["--platform", `${label}=-self-hosted`]),
      ...pairs("--local-repository", { [/actions\/setup-node@\w+/.exec(workflow)[0]]: join(home, "setup-node") }),
      ...pairs("--secret", { GITHUB_TOKEN: forge.token("bot"), ...secrets }),
      ...pairs("--env", { GITHUB_SERVER_URL: forge.root, GITHUB_API_URL: forge.apiRoot, GITHUB_REPOSITORY: name }),
      ...pairs("--env", { RUNNER_ENVIRONMENT: "self-hosted", ...variables }),
    ]
    mkdirSync(join(folder, "home"))
    const PATH = [bin, ...world.env.PATH.split(delimiter).filter((at) => !at.startsWith(join(world.root, "own-")))]
    const env = { PATH: PATH.join(delimiter), HOME: join(folder, "home"), ACT_DISABLE_VERSION_CHECK: "1" }
    const before = forge.standIn.log.length
    const { code = 0, stdout, stderr } = await run(tools.paths.act, args, { cwd, env }).catch((error) => error)
    const calls = forge.standIn.log.slice(before).filter(({ role }) => role === "bot")
    requirePermissions(workflow, calls)
    return { passed: code === 0, ran: stdout.includes("Run Main"), log: stdout + stderr }
  }

  /** Fails with the job's log unless it passes. */
  const passing = async (job: ReturnType<typeof deliver>) => {
    const result = await job
    if (!result.passed) throw new Error(result.log)
    return result
  }

  const issueLabelled = (number: number, by: Role = "owner", label = "agent-task") =>
    deliver("machinist-spec.yml", "issues", { action: "labeled", issue: { number }, label: { name: label } }, by)

  function commented(number: number, by: Role, body: string) {
    const payload = { action: "created", issue: { number, pull_request: {} }, comment: { body } }
    return passing(deliver("machinist-approve.yml", "issue_comment", payload, by))
  }

  function pullLabelled(number: number, by: Role, sha: string, label = "machinist:approved") {
    const pull = { number, state: "open", head: { sha } }
    const payload = { action: "labeled", label: { name: label }, pull_request: pull }
    return passing(deliver("machinist-approve.yml", "pull_request_target", payload, by))
  }

  const dispatch = (workflow: string, inputs: object) => deliver(workflow, "workflow_dispatch", { inputs }, "bot")

  return {
    model,
    passing,
    issueLabelled,
    commented,
    pullLabelled,
    dispatch,
    /** Writes a comment, and runs the workflow for it. */
    async comment(number: number, by: Role, body: string) {
      await repository.as(by).comment(number, body)
      return commented(number, by, body)
    },
    /** Runs the one workflow that was dispatched, which must be this one. */
    dispatched(workflow: string) {
      const waiting = model.dispatches.splice(0)
      if (waiting.length !== 1 || waiting[0].workflow !== workflow)
        throw new Error(`Instead of ${workflow}, this was dispatched: ${JSON.stringify(waiting)}`)
      return dispatch(workflow, waiting[0].inputs)
    },
    /** The calls of sudo, npm and setup-node. */
    installs: () => (existsSync(noted) ? readFileSync(noted, "utf8").trimEnd().split("\n") : []),
  }
}

/** Fails with its findings unless actionlint passes a checkout's workflows. */
export async function lint({ path, env, root }: World) {
  const config = join(root, "actionlint.yaml")
  writeFileSync(config, JSON.stringify({ "self-hosted-runner": { labels: POOL } }))
  await run(tools.paths.actionlint, ["-config-file", config], { cwd: path, env }).catch((error) => {
    throw new Error(error.stdout + error.stderr)
  })
}

/** Writes, commits and pushes a world's workflows, and gives its Actions. */
export async function withWorkflows(world: World, options?: Parameters<typeof actionsFor>[1]) {
  await world.ok("sync-workflows")
  await world.commit({}, "Add the workflows")
  const actions = actionsFor(world, options)
  actions.model.actionsMayOpenPulls = true
  return actions
}
