import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"
import { publint } from "publint"
import { afterAll, beforeAll, expect, test } from "vitest"
import { run } from "../support/run.ts"

const ROOT = fileURLToPath(new URL("../..", import.meta.url))
const SDK = "packages/plugin"
const PLUGINS = ["harnesses", "notifiers"].flatMap((kind) =>
  readdirSync(join(ROOT, kind)).map((name) => `${kind}/${name}`),
)
const PACKAGES = [SDK, "packages/core", ...PLUGINS]

const outside = realpathSync(mkdtempSync(join(tmpdir(), "machinist-packages-")))
afterAll(() => rmSync(outside, { recursive: true, force: true }))

const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"))
const installed = (folder: string) => join(outside, "node_modules", manifestIn(join(ROOT, folder)).name)
const evaluate = async (code: string) =>
  (await run(process.execPath, ["--input-type=module", "-e", code], { cwd: outside })).stdout.trim()

beforeAll(async () => {
  // Only pnpm applies publishConfig. The SDK is built already, and other tests are reading it.
  const packs = PACKAGES.map((folder) => {
    const scripts = folder === SDK ? "--config.ignore-scripts=true" : ""
    return `pnpm --dir ${folder} pack ${scripts} --out "$OUTSIDE/${folder}.tgz"`
  })
  const pnpm = `--package=${manifestIn(ROOT).packageManager}`
  await run("npx", ["--yes", pnpm, "-c", packs.join(" && ")], { cwd: ROOT, env: { ...process.env, OUTSIDE: outside } })
  for (const folder of PACKAGES) {
    mkdirSync(installed(folder), { recursive: true })
    await run("tar", ["-xzf", join(outside, `${folder}.tgz`), "--strip-components=1", "-C", installed(folder)])
    // What a registry would supply, and nothing that the manifest doesn't name.
    for (const name of Object.keys(manifestIn(installed(folder)).dependencies ?? {})) {
      const link = join(installed(folder), "node_modules", name)
      mkdirSync(dirname(link), { recursive: true })
      symlinkSync(realpathSync(join(ROOT, folder, "node_modules", name)), link)
    }
  }
})

test.each(PACKAGES)("%s passes publint, and asks no registry for a package of ours", async (folder) => {
  expect((await publint({ pkgDir: installed(folder), pack: false, level: "warning" })).messages).toEqual([])
  const { dependencies = {}, peerDependencies = {}, peerDependenciesMeta } = manifestIn(installed(folder))
  const required = Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta[name].optional)
  expect([...Object.keys(dependencies), ...required].filter((name) => name.includes("machinist"))).toEqual([])
})

test.each(PLUGINS)("%s imports outside the workspace, with only the SDK beside it", async (folder) => {
  const { name, dependencies } = manifestIn(installed(folder))
  expect(dependencies).toBeUndefined()
  const printed = await evaluate(`import plugin from "${name}"; console.log(\`\${plugin.kind}-\${plugin.name}\`)`)
  expect(`@machinist/${printed}`).toBe(name)
})

test("core imports outside the workspace", async () => {
  expect(await evaluate('import { Harness, spec } from "@machinist/core"; console.log(Harness.key, typeof spec)')).toBe(
    "machinist/Harness function",
  )
})

test("the build fails when Effect leaks into the SDK's types", async () => {
  const leaky = join(outside, "leaky")
  mkdirSync(join(leaky, "src"), { recursive: true })
  symlinkSync(join(ROOT, "node_modules"), join(leaky, "node_modules"))
  writeFileSync(join(leaky, "package.json"), '{ "name": "@machinist/plugin" }')
  writeFileSync(
    join(leaky, "src/mod.ts"),
    'import { Effect } from "effect"\nexport const one = () => Effect.succeed(1)',
  )
  const build = run(process.execPath, [join(ROOT, "scripts/build-library.mjs")], { cwd: leaky })
  await expect(build).rejects.toThrow("Effect leaks into the types of @machinist/plugin: mod.d.ts")
  expect(existsSync(join(leaky, "dist"))).toBe(false)
})
