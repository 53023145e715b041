import { afterAll, describe, expect, test } from "vitest"
import { startForge } from "../support/forge.ts"
import { DUMMY_KEY, scriptedModel } from "../support/model.ts"
import { createWorld } from "../support/world.ts"
import { only, REAL } from "./real.fixture.ts"

const [github, gitea] = await Promise.all([startForge("github"), startForge("gitea")])
afterAll(() => Promise.all([github.stop(), gitea?.stop()]))

const SPEC = "# Add a greeting\n\n## Requirements\n\n- greeting.txt says hello.\n\n## Testing plan\n\nRead it.\n"
const RULE = "Greetings are written in lower case."

/** A project that uses a real harness, with one task whose spec is written and approved. */
async function approvedTask(real, forge, config = {}) {
  const model = await scriptedModel({ shell: "echo early > early.txt" }, { say: SPEC })
  const { harness, env } = real.aimedAt(model)
  const { PATH, ...variables } = env
  const world = await createWorld({
    forge,
    sandbox: true,
    files: { "AGENTS.md": `${RULE}\n` },
    config: { harness, tests: { command: "! grep -svx hello greeting.txt" }, ...config },
    env: variables,
    path: real.folders,
  })
  const issue = await world.repository.fileIssue({ title: "Add a greeting", body: "Say hello." })
  await world.ok("spec", issue)
  await world.ok("approve", "--issue", issue)
  const pull = async () => (await world.repository.pulls())[0]
  const said = async () => (await world.repository.comments((await pull()).number)).map(({ body }) => body).join("\n")
  return { model, world, issue, pull, said }
}

test.for(REAL)("$name takes an issue to a ready pull request", async (real) => {
  const forge = (real.name === "claude-code" && gitea) || github
  const { model, world, issue, pull, said } = await approvedTask(real, forge)
  const { repository } = world
  const { branch } = await pull()
  expect(model.heard()).toContain(RULE)
  expect(await repository.file(branch, `.machinist/specs/issue-${issue}-spec.md`)).toContain("greeting.txt says hello.")

  model.play({ shell: "echo hello > greeting.txt" }, { say: `Added the greeting. My key is ${DUMMY_KEY}.` })
  await world.ok("run", issue)

  expect(model.heard()).toContain(RULE)
  expect(await pull()).toMatchObject({ draft: false, state: "open" })
  expect(await repository.file(branch, "greeting.txt")).toBe("hello\n")
  expect((await repository.git("diff", "--name-only", "main", branch)).trim().split("\n")).toEqual([
    `.machinist/specs/issue-${issue}-spec.md`,
    "greeting.txt",
  ])
  expect(await said()).toContain("Added the greeting.")
  expect(await said()).not.toContain(DUMMY_KEY)
})

// Each answer of the scripted model costs $0.006 at this model's prices, and the spec takes two.
describe.for(only("claude-code"))("with $name", (real) => {
  test("a repair round continues the session, and its cost is counted once", async () => {
    const verification = { repair: { max_attempts: 1 } }
    const { model, world, issue, pull, said } = await approvedTask(real, github, { verification })
    model.play(
      { shell: "echo hullo > greeting.txt" },
      { say: "My first attempt." },
      { shell: "echo hello > greeting.txt" },
      { say: "Repaired." },
    )
    await world.ok("run", issue)

    expect(model.heard()).toMatch(/My first attempt\..*hullo/)
    expect(await pull()).toMatchObject({ draft: false })
    expect(await said()).toContain("4.8k tokens, $0.0240")
  })

  test("the budget stops a run that would go on for ever", async () => {
    const { model, world, issue, pull } = await approvedTask(real, github, { budget: { usd_per_task: 0.027 } })
    model.play({ shell: "echo hello >> greeting.txt" })
    const { code, stderr } = await world.machinist("run", issue)

    expect(code).toBe(1)
    expect(stderr).toContain("budget.usd_per_task")
    expect(model.requests).toHaveLength(5)
    const { runs } = JSON.parse((await world.ok("inspect", issue, "--json")).stdout)
    expect(runs.map(({ usage }) => usage.usd.toFixed(3))).toEqual(["0.012", "0.018"])
    expect(await pull()).toMatchObject({ draft: true })
  })
})
