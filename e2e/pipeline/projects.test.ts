import { mkdirSync, writeFileSync } from "node:fs"
import { afterAll, expect, test } from "vitest"
import { startForge } from "../support/forge.ts"
import { approved, filed, ready } from "./stages.ts"

const forge = await startForge("github")
afterAll(forge.stop)

const sandbox = false
const repair = { max_attempts: 1 }
const FORMAT = "for file in $(git ls-files '*.md'); do grep -q formatted $file || echo formatted >>$file; done"

test("a formatter that rewrites every Markdown file leaves the approved spec as it is", async () => {
  const task = await approved(forge, { sandbox, config: { tests: { command: FORMAT } } })
  const spec = await task.repository.file(task.branch, task.specPath)
  await task.ok("run", task.issue)
  expect(await task.repository.file(task.branch, task.specPath)).toBe(spec)
  expect(await task.repository.file(task.branch, "README.md")).toContain("formatted")
})

test("a gate that objects to the spec's file costs no repair round, and the advice says so", async () => {
  const config = { tests: { command: "! git grep -l Requirements" }, verification: { repair } }
  const task = await approved(forge, { sandbox, config })
  expect((await task.machinist("run", task.issue)).stderr).toContain("have it skip .machinist/specs")
  expect(task.agentCalls("execute")).toHaveLength(1)
})

test("a gate finds what an earlier one built, also after an advisory gate's changes were undone", async () => {
  const gates = [
    { name: "build", command: "mkdir dist; touch dist/app" },
    { name: "style", command: "echo x >>README.md", required: false },
    { name: "unit", command: "test -e dist/app && ! grep -x x README.md" },
  ]
  const task = await ready(forge, { sandbox, config: { verification: { gates } } })
  expect(await task.repository.files(task.branch)).not.toContain("dist/app")
})

test("an amendment that breaks the project's first tests is repaired, though the base has none to pass", async () => {
  const config = { tests: { command: "test -e issue-*.txt && ! test -e broken" }, verification: { repair } }
  const task = await ready(forge, { sandbox, config })
  await task.approve()
  task.agent({ execute: "if test -e broken; then rm broken; else usual; touch broken; fi" })
  await task.ok("amend", task.issue, "--feedback", "More")
  expect((await task.statusComments())[0].body).toContain("1 of 1")
})

test("a manifest that the agent left out of step with its lockfile is repaired", async () => {
  const files = { "package.json": "{}\n", "package-lock.json": "{}\n" }
  const config = { workspace: { setup: "cmp package.json package-lock.json" }, verification: { repair } }
  const task = await approved(forge, { sandbox, files, config })
  task.agent({
    execute: `if grep -q name package.json; then cp package.json package-lock.json; else echo '{"name":"x"}' >package.json; fi`,
  })
  await task.ok("run", task.issue)
  expect(task.lastPrompt("execute")).toMatch(/# Repair[\s\S]*Setup \(cmp/)
})

test("packageManager decides between two lockfiles, and a missing program is named as such", async () => {
  const files = { "package.json": '{"packageManager":"yarn@1.22.22"}', "yarn.lock": "", "pnpm-lock.yaml": "" }
  const task = await approved(forge, { sandbox, files })
  mkdirSync(`${task.root}/bin`)
  writeFileSync(`${task.root}/bin/yarn`, "#!/bin/sh\nno-such-program\n", { mode: 0o755 })
  task.env.PATH = `${task.root}/bin:${task.env.PATH}`
  expect((await task.machinist("run", task.issue)).stderr).toMatch(/Setup \(yarn install.*not on PATH/)
  expect((await task.statusComments())[0].body).toContain("no-such-program")
})

test("a pull request into another branch is built on that branch, and an amendment keeps its title", async () => {
  const task = await filed(forge, { sandbox })
  const { repository, issue, branch } = task
  await repository.push(branch, { [task.specPath]: "# Greet\n\nSay hello.\n" })
  await repository.push("release", { "release.txt": "x\n" })
  await task.commit({ "main.txt": "x\n" })
  const number = await repository.openPull({ branch, base: "release", draft: true })
  await task.approve()
  await task.ok("run", issue)
  expect(await repository.files(branch)).toContain("release.txt")
  expect(await repository.files(branch)).not.toContain("main.txt")

  await repository.editIssue(number, { title: "feat: greet" })
  await task.approve()
  await task.ok("amend", issue, "--feedback", "More")
  expect(await task.pull()).toMatchObject({ base: "release", draft: false, title: "feat: greet" })
})
