import { afterAll, expect, test } from "vitest"
import { startForge } from "../support/forge.ts"
import { inSeries } from "../support/github/log.ts"
import { run } from "../support/run.ts"
import {
  bareNode,
  benchWorld,
  figure,
  lendPackageSettings,
  median,
  seconds,
  sourceFiles,
  timed,
  timeTasks,
} from "./measure.ts"

const [github, gitea] = [await startForge("github"), await startForge("gitea")]
afterAll(() => Promise.all([github.stop(), gitea?.stop()]))

test("start-up", async () => {
  const world = await benchWorld("local")
  await timeTasks(world, 1)
  const work = {
    node: () => bareNode(world.env),
    help: () => world.ok("--help"),
    status: () => world.ok("status", "--local"),
  }
  const times = { node: [], help: [], status: [] }
  for (let round = 0; round < 31; round++) for (const name in work) times[name].push(await timed(work[name]))
  const [node, help, status] = Object.values(times).map(median)
  const relative = (ms) => `${ms.toFixed(0)} ms, ${(ms / node).toFixed(1)} times`
  figure("node -e 0", `${node.toFixed(0)} ms`, "46 ms")
  figure("--help", relative(help), "3.2 times", "2.5 times")
  figure("status --local", relative(status), "3.2 times", "2.5 times")
})

test("repository size", async () => {
  const small = await timeTasks(await benchWorld(github, { files: sourceFiles(50) }))
  const large = await timeTasks(await benchWorld(github, { files: sourceFiles(20_000) }))
  figure("spec, 50 files", seconds(small.spec), "0.43 s", "0.43 s")
  figure("run, 50 files", seconds(small.run), "0.63 s", "0.63 s")
  const grown = (phase) => `${seconds(large[phase])}, ${(large[phase] / small[phase]).toFixed(2)} times`
  figure("spec, 20,000 files, warm", grown("spec"), "1.48 s", "0.74 s, 1.5 times")
  figure("run, 20,000 files, warm", grown("run"), "1.83 s", "0.91 s, 1.5 times")
  figure("first spec of a clone, 50 and 20,000 files", `${seconds(small.first)}, ${seconds(large.first)}`)
})

test("latency", async () => {
  const { switches, log } = github.standIn
  const world = await benchWorld(github, { files: sourceFiles(50) })
  Object.assign(switches, { apiLatencyMs: 300, gitLatencyMs: 300 })
  const series = {}
  const times = await timeTasks(world, 5, async (command, work) => {
    log.length = 0
    await work()
    series[command] = inSeries(log)
  })
  github.standIn.reset()
  const shown = (command) => `${seconds(times[command])}, ${series[command]} in series`
  figure("spec, 300 ms added to each call", shown("spec"), "3.8 s, 11", "1.9 s, 5")
  figure("run, 300 ms added to each call", shown("run"), "5.8 s, 17", "2.8 s, 7")
  figure("approve, 300 ms added to each call", shown("approve"))
})

test.runIf(gitea).each([
  [3, "448 s, 449 s", "14 s"],
  [8, "28 s, 31 s", "8 s"],
])("eight issues at concurrency %i", async (concurrency, baseline, target) => {
  const world = await benchWorld(gitea, { files: sourceFiles(50), agentSeconds: 3, config: { queue: { concurrency } } })
  const issues = []
  while (issues.length < 8) issues.push(await world.fileTask())
  const specs = await timed(() => world.ok("watch", "--once"))
  for (const issue of issues) await world.ok("approve", "--issue", issue)
  const runs = await timed(() => world.ok("watch", "--once"))
  expect((await world.repository.pulls()).filter(({ draft }) => !draft)).toHaveLength(8)
  figure(
    `8 specs, 8 runs, 3 s agent, Gitea, concurrency ${concurrency}`,
    `${seconds(specs)}, ${seconds(runs)}`,
    baseline,
    target,
  )
})

test("npm dependencies", async () => {
  const manifest = { name: "sample", dependencies: { lodash: "4.17.21", typescript: "5.9.3" } }
  const world = await benchWorld(github, {
    files: { "package.json": JSON.stringify(manifest), ".gitignore": "node_modules\n" },
  })
  await lendPackageSettings(world)
  await run("npm", ["install", "--package-lock-only"], { cwd: world.path, env: world.env })
  await world.configure({ tests: { command: `node -e 'require("lodash")'` } })
  for (const which of ["first", "second"]) {
    const issue = await world.fileTask()
    await world.ok("spec", issue)
    await world.ok("approve", "--issue", issue)
    let installed = false
    const ms = await timed(async () => (installed = (await world.ok("run", issue)).stderr.includes("setup: npm ci")))
    figure(`run, ${which} task with npm dependencies`, `${seconds(ms)}, ${installed ? "installs" : "no install"}`)
  }
})
