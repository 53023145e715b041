import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { afterAll, expect, test } from "vitest"
import { startForge } from "../support/forge.ts"
import { pointsOf } from "../support/github/log.ts"
import { benchWorld, figure, seedApproved } from "./measure.ts"

const github = await startForge("github")
afterAll(github.stop)

/** Makes the wait between polls, and nothing else, pass at once. */
const HURRY = `const { setTimeout } = globalThis
globalThis.setTimeout = (act, ms, ...rest) => setTimeout(act, ms === 77000 ? 0 : ms, ...rest)`

test.runIf(process.platform === "linux")("2,000 polls of 200 approved pull requests", async () => {
  const world = await benchWorld(github)
  const [{ pull }] = await seedApproved(world, 200)
  await world.ok("queue", "pause")
  const { log } = github.standIn
  const apiCalls = () => log.filter(({ kind }) => kind !== "git")

  log.length = 0
  expect((await world.status()).tasks.filter(({ state }) => state === "approved")).toHaveLength(200)
  figure("one full poll of 200 approved pull requests", `${apiCalls().length} API calls, 1 fetch`, "202 calls", "5")

  const preload = join(world.root, "hurry.cjs")
  writeFileSync(preload, HURRY)
  log.length = 0
  const { child, stop } = world
    .using({ env: { NODE_OPTIONS: `--require ${preload}` } })
    .start("watch", "--interval", 77)
  const polls = () => log.filter(({ kind }) => kind === "git").length
  const after = async (count) => {
    while (polls() < count && child.exitCode === null) await setTimeout(20)
  }

  await after(5)
  const from = log.length
  await after(25)
  figure("20 idle polls", `${pointsOf(log.slice(from))} points spent`, "4,040 calls", "0")

  const samples = []
  for (let count = 50; count <= 2000; count += 50) {
    // A change every 50 polls makes it read everything again.
    await world.repository.comment(pull, `Note ${count}`)
    await after(count)
    const status = readFileSync(`/proc/${child.pid}/status`, "utf8")
    const [now, peak] = ["VmRSS", "VmHWM"].map((name) => Math.round(status.match(`${name}:\\s+(\\d+)`)[1] / 1024))
    samples.push({ now, peak, files: readdirSync(`/proc/${child.pid}/fd`).length })
  }
  await stop()
  const quarters = (name) =>
    [0, 10, 20, 30].map((at) => Math.min(...samples.slice(at, at + 10).map((each) => each[name])))
  figure("2,000 polls: least memory in each quarter", `${quarters("now").join(", ")} MB`, "", "flat")
  figure("2,000 polls: peak memory", `${samples.at(-1).peak} MB`, "", "150 MB")
  figure("2,000 polls: least open files in each quarter", quarters("files").join(", "), "", "flat")
})
