import { mkdtempSync, realpathSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, expect, test } from "vitest"
import { installMachinist, npm, pack } from "../cli/install.ts"
import { run } from "../support/run.ts"
import { createWorld, type World } from "../support/world.ts"
import { GUIDE_FILES } from "./guide.ts"
import { inbox } from "./inbox.ts"

const folder = realpathSync(mkdtempSync(join(tmpdir(), "machinist-installed-")))
afterAll(() => rmSync(folder, { recursive: true, force: true }))
const installed = await installMachinist(folder)

/** The agent that the guide's plugin and a new package both describe. It writes down what it was given. */
const ACME = `#!/bin/sh
cat >/dev/null
if [ "$1" = --read-only ]; then printf '# Report\\n\\n## Requirements\\n1. Write report.txt.\\n'; exit; fi
echo "args=$* key=\${ACME_API_KEY:+set} other=\${OTHER_KEY:+set}" >report.txt
echo Done.
`

async function worldWith(name: string, files = {}, config = {}) {
  const env = { ACME_API_KEY: "dummy-key", OTHER_KEY: "other-key" }
  const world = await createWorld({ forge: "local", files, env, config: { harness: { name, model: "m1" }, ...config } })
  world.write({ "../../bin/acme": ACME })
  world.env.PATH = `${join(world.root, "bin")}:${world.env.PATH}`
  return world
}

const cliOf =
  ({ path, env }: World) =>
  (...args: string[]) =>
    run(installed, args, { cwd: path, env })

async function refusedThenReady(world: World, specifier: string) {
  const machinist = cliOf(world)
  await machinist("task", "new", "--title", "Write a report")
  await expect(machinist("spec", "1")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`machinist plugin allow ${specifier}`),
  })

  await machinist("plugin", "allow", specifier, "--yes")
  await machinist("spec", "1")
  await machinist("approve", "--issue", "1")
  await machinist("run", "1")
  expect(await world.git("show", "agent/issue-1:report.txt")).toBe("args=--model m1 key=set other=")
}

test("the guide's harness and notifier, as local files, take a task to a ready branch once allowed", async () => {
  const pager = await inbox()
  const notifications = { notifiers: [{ name: "./tools/pager.ts", events: ["pr_ready"] }] }
  const world = await worldWith("./tools/agent.ts", GUIDE_FILES, { notifications })
  world.env.PAGER_WEBHOOK_URL = pager.url
  await cliOf(world)("plugin", "allow", "./tools/pager.ts", "--yes")

  await refusedThenReady(world, "./tools/agent.ts")
  expect(pager.requests).toMatchObject([{ body: expect.stringContaining("#1 is ready for review") }])
})

test("a new package, packed and installed without the SDK, does the same, until it changes", async () => {
  const specifier = "npm:machinist-harness-acme"
  const files = { "package.json": "{}", ".gitignore": "node_modules/\n" }
  const world = await worldWith(specifier, files)
  await cliOf(world)("plugin", "new", join(world.root, "acme"))
  await npm(world.path, "install", "--offline", "--no-save", await pack(join(world.root, "acme")))

  await refusedThenReady(world, specifier)

  const module = "node_modules/machinist-harness-acme/index.js"
  world.write({ [module]: `${world.read(module)}\n` })
  await cliOf(world)("task", "new", "--title", "Write another")
  await expect(cliOf(world)("spec", "2")).rejects.toThrow("has changed since you allowed it")
})
