import { expect, test } from "vitest"
import { inferSetup } from "./setup.ts"

const dependencies = { left: "1.0.0" }

test.each([
  [["package-lock.json"], {}, "npm ci"],
  [["pnpm-lock.yaml", "package-lock.json"], {}, "pnpm install --frozen-lockfile"],
  [["pnpm-lock.yaml", "package-lock.json"], { packageManager: "npm@10.0.0" }, "npm ci"],
  [["yarn.lock", ".yarnrc.yml"], { packageManager: "yarn@4.0.0" }, "yarn install --immutable"],
  [["package-lock.json"], { packageManager: "pnpm@9.0.0", dependencies }, "pnpm install"],
  [[], { dependencies }, "npm install --no-package-lock"],
  [[], { dependencies: {} }, null],
  [["poetry.lock"], null, "POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-interaction"],
  [["requirements.txt"], null, null],
  [["go.mod"], null, null],
])("%j with the package.json %j is set up by %j", (files, manifest, command) => {
  expect(inferSetup((file) => files.includes(file), manifest ? JSON.stringify(manifest) : "")).toBe(command)
})
