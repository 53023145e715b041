// Builds the package in the current folder for publishing: dist/mod.js and its declarations.
import { execFileSync } from "node:child_process"
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { isAbsolute, join, resolve } from "node:path"
import { build } from "rolldown"

const root = join(import.meta.dirname, "..")
const dist = resolve("dist")
const { name } = JSON.parse(readFileSync("package.json", "utf8"))

/** Plugin authors get plain objects and promises. Only core speaks Effect. */
const EFFECT_IMPORT = /(?:from |import\()["'](?:effect|@effect\/[^"']+|@machinist\/core)["'/]/

rmSync(dist, { recursive: true, force: true })

await build({
  input: "src/mod.ts",
  platform: "node",
  external: (id) => !id.startsWith(".") && !isAbsolute(id) && id !== "src/mod.ts",
  moduleTypes: { ".md": "text" },
  transform: { target: "node20.12" },
  output: { dir: dist, format: "esm" },
})

const project = join(dist, "tsconfig.json")
const config = {
  extends: join(root, "tsconfig.base.json"),
  // `npm run typecheck` does the checking, once for all packages.
  compilerOptions: { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true },
  include: ["../src/mod.ts", "../src/*.d.ts"],
}
writeFileSync(project, JSON.stringify(config))
const tsc = join(root, "node_modules/typescript/bin/tsc")
execFileSync(process.execPath, [tsc, "-p", project, "--rootDir", "src", "--outDir", dist], { stdio: "inherit" })
rmSync(project)

const leaks = readdirSync(dist, { recursive: true }).filter(
  (file) => file.endsWith(".d.ts") && EFFECT_IMPORT.test(readFileSync(join(dist, file), "utf8")),
)
if (name !== "@machinist/core" && leaks.length > 0) {
  rmSync(dist, { recursive: true })
  console.error(`Effect leaks into the types of ${name}: ${leaks.join(", ")}`)
  process.exit(1)
}
