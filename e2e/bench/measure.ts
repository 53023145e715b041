import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { ACCOUNTS } from "../support/github/model/basics.ts"
import { seedDrafts } from "../support/github/seed.ts"
import { run } from "../support/run.ts"
import { createWorld } from "../support/world.ts"

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export async function medianOf(count, work) {
  const times = []
  for (let round = 0; round < count; round++) times.push(await timed(work))
  return median(times)
}

export const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`

export const bareNode = (env) => run(process.execPath, ["-e", "0"], { env })

export function figure(work, ours, baseline = "", target = "") {
  const beside = [baseline && `AgentMachinist 0.7 (stated): ${baseline}`, target && `target: ${target}`].filter(Boolean)
  console.log(`${work.padEnd(54)}${ours.padEnd(30)}${beside.join("; ")}`.trimEnd())
}

export const sourceFiles = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `src/${index % 20}/${Math.floor(index / 1000)}/module-${index}.js`,
      `export const value = ${index}\n`.repeat(8),
    ]),
  )

/** A world at default settings, sandbox and claims on, whose agent only takes its time and writes `changed` files. */
export async function benchWorld(forge, { files = {}, agentSeconds = 0, changed = 1, config = {} } = {}) {
  const world = await createWorld({ forge, files, sandbox: true, config })
  const agent = join(world.root, "agent", "instant.sh")
  const script = `#!/bin/sh
cat >/dev/null
${agentSeconds > 0 ? `sleep ${agentSeconds}` : ""}
[ "$MACHINIST_PHASE" = spec ] && exec printf '# Add a file\\n\\n## Summary\\nAdd one.\\n'
n=0
while [ $((n += 1)) -le ${changed} ]; do echo "line $n" >>"issue-$MACHINIST_ISSUE-$n.txt"; done
echo Done.
`
  writeFileSync(agent, script, { mode: 0o755 })
  await world.configure({ harness: { command: agent }, github: { poll_interval_seconds: 10 } })
  const fileTask = async () =>
    world.repository?.fileIssue() ?? JSON.parse((await world.ok("task", "new", "Add a file", "--json")).stdout).issue
  return { ...world, fileTask }
}

/** Takes tasks through both phases, and gives the median of each command after two tasks of warm-up. */
export async function timeTasks(world, count = 7, around = (_command, work) => work()) {
  const times = { spec: [], approve: [], run: [] }
  for (let round = 0; round < count + 2; round++) {
    const issue = await world.fileTask()
    for (const args of [["spec"], ["approve", "--issue"], ["run"]])
      times[args[0]].push(await timed(() => around(args[0], () => world.ok(...args, issue))))
  }
  const [spec, approve, run] = Object.values(times).map((all) => median(all.slice(2)))
  return { spec, approve, run, first: times.spec[0] }
}

/** Gives a world's empty HOME the registry and certificates that npm uses here. */
export async function lendPackageSettings(world) {
  const setting = async (name) => `${name}=${(await run("npm", ["config", "get", name])).stdout.trim()}`
  const settings = await Promise.all(["registry", "cafile"].map(setting))
  writeFileSync(join(world.home, ".npmrc"), settings.filter((line) => !line.endsWith("=null")).join("\n"))
  for (const name of ["NODE_EXTRA_CA_CERTS", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"])
    if (process.env[name]) world.env[name] = process.env[name]
}

/** Puts approved drafts straight into the GitHub stand-in. */
export async function seedApproved({ repository }, count) {
  const model = repository.forge.standIn.repository(repository.name)
  const drafts = await seedDrafts(model, count)
  for (const { pull, head } of drafts) {
    model.pull(pull).addLabel(ACCOUNTS.owner, "machinist:approved")
    model.pull(pull).comment(ACCOUNTS.owner, `<!-- agentmachinist:approval sha=${head} -->`)
  }
  return drafts
}
