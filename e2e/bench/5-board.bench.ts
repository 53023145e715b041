import { appendFileSync, readdirSync } from "node:fs"
import { join } from "node:path"
import { afterAll, test } from "vitest"
import { startBrowser } from "../board/browser.ts"
import { startBoard } from "../board/start.ts"
import { startForge } from "../support/forge.ts"
import { benchWorld, figure, median, seconds, seedApproved, timed } from "./measure.ts"

const open = await startBrowser()
const github = await startForge("github")
afterAll(github.stop)

/** Scrolls a box by 100 pixels a frame, as a quick wheel does, and tells how long the frames took. */
async function frames(box, pixels = 100) {
  const times = await box.evaluate(async (element, pixels) => {
    const stamps = []
    while (stamps.push(await new Promise(requestAnimationFrame)) <= 120) element.scrollBy(0, pixels)
    return stamps.slice(1).map((stamp, index) => stamp - stamps[index])
  }, pixels)
  return `${median(times).toFixed(0)} ms a frame, worst ${Math.max(...times).toFixed(0)}`
}

const time = async (work, action) => figure(work, seconds(await timed(action)))

test.runIf(open).each([200, 2000])("the board with %i tasks", async (count) => {
  const world = await benchWorld(github)
  await seedApproved(world, count)
  const board = await startBoard(world, "board")
  const { page, panel } = await open(board.link)
  const first = page.locator(".card").first()
  await first.waitFor()

  await time(`board, ${count} tasks: load the page`, () => page.reload().then(() => first.waitFor()))
  figure(`board, ${count} tasks: scroll`, await frames(page.locator(".cards").nth(2), 50))
  await time(`board, ${count} tasks: open a spec`, () => first.click().then(() => panel.getByRole("article").waitFor()))
  await time(`board, ${count} tasks: filter`, async () => {
    await page.getByRole("searchbox").fill(`#${count}`)
    await page.locator(`#card-${count}`).waitFor()
  })
})

test.runIf(open)("the board with a large diff and a long log", async () => {
  const world = await benchWorld(github, { config: { limits: { max_changed_files: 1000 } } })
  await world.configure({ harness: { command: world.agentPath } })
  world.agent({
    execute: 'for n in $(seq 1000); do seq -f "export const value%g = $n" 40 >"file-$n.js"; done; echo Done.',
  })
  const issue = await world.fileTask()
  for (const args of [["spec"], ["approve", "--issue"], ["run"]]) await world.ok(...args, issue)
  const logs = join(world.path, `.machinist/runs/tasks/${issue}/2/logs`)
  const [log] = readdirSync(logs)
  appendFileSync(join(logs, log), `${"\x1b[32mok\x1b[0m a test passed".padEnd(79, ".")}\n`.repeat(125_000))

  const { page, panel, press } = await open((await startBoard(world, "board")).link)
  await page.locator(".card").waitFor()
  await time("board, 1,000 files of 40 lines: open the diff", async () => {
    await page.locator(".card").click()
    await page.locator(".line.add").first().waitFor()
  })
  figure("board, 1,000 files of 40 lines: scroll", await frames(page.locator(".sheet")))
  await press("Runs")
  await panel.getByText(log).waitFor()
  await time("board, 10 MB log: open", () => press(log).then(() => page.locator(".log").waitFor()))
  figure("board, 10 MB log: scroll", await frames(page.locator(".log"), -100))
})
