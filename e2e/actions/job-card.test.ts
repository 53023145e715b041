import { afterAll, describe, expect, test } from "vitest"
import { hasTerminal } from "../cli/terminal.ts"
import { startForge } from "../support/forge.ts"
import { createWorld } from "../support/world.ts"
import { MODEL_KEY } from "./programs.ts"
import { actionsFor, lint, tools } from "./runner.ts"
import { atTerminal } from "./user.ts"

const forge = await startForge("github")
afterAll(forge.stop)

const ENTER = "\r"
const WIZARD = [
  ["Harness:", ENTER],
  ["Test gate:", ENTER],
  ["Notifications:", ENTER],
]
const STAGE = ["Stage addition", "y\n"]
const ISSUE = 7
const PULL = 8

/** OP 00: a project on GitHub with six issues behind it, and a change that its owner hasn't committed. */
async function prepare() {
  const files = { Makefile: "test:\n\ttest -s export.csv\n" }
  const world = await createWorld({ forge, config: null, sandbox: true, files })
  for (let number = 1; number < ISSUE; number++) await world.repository.fileIssue({ labels: [] })
  world.write({ "README.md": "# Not finished\n" })
  return { world, repository: world.repository, type: await atTerminal(world) }
}

const createIssue = (type) =>
  type('gh issue create --title "Add CSV export" --label agent-task', ["Body", ENTER], ["Submit", ENTER])

/** OP 05 and OP 06, which are the same on both tracks. */
async function executeAndMerge({ world, repository, type }) {
  expect(await type("machinist run 7")).toContain("Ready for review")
  const ready = await repository.pull(PULL)
  expect(ready).toMatchObject({ draft: false, state: "open" })
  expect(await repository.statuses(ready.head)).toMatchObject([{ context: "machinist/gates", state: "success" }])

  await repository.merge(PULL)
  expect(await repository.file("main", "export.csv")).toBe("a,b\n")
  expect(await repository.file("main", "README.md")).toBe("# Example\n")
  expect(await world.git("status", "--porcelain")).toBe(" M README.md")
}

describe.runIf(tools && hasTerminal)("the job card, as it is written", () => {
  test("the local track", async () => {
    const card = await prepare()
    const { world, repository, type } = card

    await type("machinist init", ["Dispatch mode:", ENTER], ...WIZARD)
    await type("machinist doctor")
    await type("git add machinist.yaml .machinist/specs/.gitkeep .gitignore")
    await type("git add -p .github/workflows", STAGE)
    await type('git commit -m "chore: configure AgentMachinist" && git push')
    await lint(world)

    await createIssue(type)
    expect(await type("machinist spec 7 --dry-run")).toContain("Write export.csv.")
    expect(await repository.pulls()).toEqual([])
    await type("machinist spec 7")
    const draft = await repository.pull(PULL)
    expect(draft).toMatchObject({ draft: true, branch: "agent/issue-7" })

    await type("machinist approve --issue 7", [`Approve ${draft.head}`, "y"])
    await executeAndMerge(card)

    // The label's workflow may get its turn only now, and must leave a finished task alone.
    const late = await actionsFor(world).pullLabelled(PULL, "owner", draft.head)
    expect(late.log).toContain('Task #7 is in the state "done"')
  })

  test("the GitHub Actions track", async () => {
    const card = await prepare()
    const { world, repository, type } = card

    await type("machinist init --spec-source github-actions", ...WIZARD, ["Allow it?", "y"])
    await type("gh secret set ANTHROPIC_API_KEY", ["Paste your secret", MODEL_KEY + ENTER])
    await type("machinist sync-workflows")
    await type("git add -p .github/workflows && git commit && git push", STAGE, STAGE)
    expect(await type("machinist doctor")).not.toContain("WARN")
    await lint(world)

    await createIssue(type)
    await type("machinist watch --once")
    expect(await repository.pulls()).toEqual([])
    const actions = actionsFor(world, { secrets: { ANTHROPIC_API_KEY: MODEL_KEY } })
    await actions.passing(actions.issueLabelled(ISSUE))
    expect(actions.installs()).toEqual([expect.stringMatching(/^npm install .* @anthropic-ai\/claude-code@\d[\d.]+$/)])
    const draft = await repository.pull(PULL)
    expect(draft).toMatchObject({ draft: true, branch: "agent/issue-7", author: "github-actions[bot]" })

    await actions.comment(PULL, "owner", /\/machinist-execute [0-9a-f]{40}/.exec(draft.body)[0])
    expect((await repository.comments(PULL)).at(-1)).toMatchObject({
      author: "github-actions[bot]",
      body: expect.stringContaining(`<!-- agentmachinist:approval sha=${draft.head} -->`),
    })
    expect(actions.model.dispatches).toEqual([])
    await executeAndMerge(card)
  })
})
