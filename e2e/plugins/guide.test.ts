import { cpSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { expect, test } from "vitest"
import { run } from "../support/run.ts"
import { createWorld } from "../support/world.ts"
import { examplesIn, GUIDE_FILES } from "./guide.ts"

const ROOT = fileURLToPath(new URL("../..", import.meta.url))

test.each(Object.keys(GUIDE_FILES))(
  "the guide's %s conforms, and can be allowed as the guide configures it",
  async (path) => {
    const config = examplesIn("plugins.md", "yaml").find((yaml) => yaml.includes(path))
    const files = { [path]: GUIDE_FILES[path], "machinist.yaml": config }
    const world = await createWorld({ forge: "local", sandbox: false, files })
    await world.ok("plugin", "test", `./${path}`)
    await world.ok("plugin", "allow", `./${path}`, "--yes")
    const { plugins } = JSON.parse((await world.ok("plugin", "list", "--json")).stdout)
    expect(plugins).toContainEqual(
      expect.objectContaining({ specifier: `./${path}`, state: "allowed", configured: true }),
    )
  },
)

test("the guide's modules and a new package type-check against the built SDK", async () => {
  const compilerOptions = { strict: true, noEmit: true, allowJs: true, module: "nodenext", types: [] }
  const tsconfig = JSON.stringify({ compilerOptions, include: ["tools/*.ts", "*/index.js"] })
  const files = { ...GUIDE_FILES, "tsconfig.json": tsconfig, "package.json": '{ "type": "module" }' }
  const world = await createWorld({ forge: "local", sandbox: false, files })
  await world.ok("plugin", "new", "acme")
  await world.ok("plugin", "new", "pager", "--kind", "notifier")
  cpSync(join(world.path, "acme/sdk"), join(world.path, "node_modules/@machinist/plugin"), { recursive: true })
  const checked = await run(join(ROOT, "node_modules/.bin/tsc"), ["-p", world.path]).catch((failure) => failure)
  expect(checked).toEqual({ stdout: "", stderr: "" })
})

test.each(examplesIn("notifications.md", "yaml"))(
  "the notification settings of example %# are usable",
  async (yaml) => {
    const world = await createWorld({ forge: "local", sandbox: false, files: { "machinist.yaml": yaml } })
    const { plugins } = JSON.parse((await world.ok("plugin", "list", "--json")).stdout)
    expect(plugins.filter(({ state }) => state !== "built in")).toEqual([])
  },
)
