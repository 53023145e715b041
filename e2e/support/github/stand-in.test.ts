import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, afterEach, expect, onTestFinished, test } from "vitest"
import { gitLogin } from "../driver/git.ts"
import { type Role, startForge } from "../forge.ts"
import { git, PATH, run } from "../run.ts"
import { needTools } from "../tools.ts"
import { ghVariables } from "./gh.ts"
import { inSeries, pointsOf } from "./log.ts"
import { seedDrafts } from "./seed.ts"

const tools = await needTools("gh")
const forge = await startForge("github")
const { standIn } = forge
afterEach(standIn.reset)
afterAll(forge.stop)

async function send(method: string, url: string, { body, as = "owner" as Role, headers = {} } = {}) {
  const authorization = `token ${forge.token(as)}`
  const init = { method, body: JSON.stringify(body), headers: { authorization, ...headers } }
  const response = await fetch(url, { ...init, redirect: "manual" })
  const text = await response.text()
  return { status: response.status, headers: Object.fromEntries(response.headers), body: text && JSON.parse(text) }
}

async function project() {
  const repository = await forge.repository()
  const rest = (method: string, path: string, options?: object) =>
    send(method, `${forge.apiRoot}/repos/owner/${repository.name}${path}`, options)
  const query = async (fields: string) => {
    const query = `{ repository(owner: "owner", name: "${repository.name}") { ${fields} } }`
    const { data, errors } = (await send("POST", `${forge.root}/api/graphql`, { body: { query } })).body
    return { ...data?.repository, errors }
  }
  return { repository, rest, query, model: standIn.repository(repository.name) }
}

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "machinist-test-"))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

test("refuses and notes whatever GitHub's schemas don't allow", async () => {
  const { rest, query, model } = await project()
  await seedDrafts(model, 1)

  expect((await rest("PATCH", "/pulls/2", { body: { draft: false } })).status).toBe(422)
  expect((await rest("POST", "/issues", { body: { body: "No title" } })).status).toBe(422)
  expect((await rest("GET", "/issues?limit=5")).status).toBe(422)
  for (const fields of ["colour", "issues { nodes { id } }", "issues(first: 101) { nodes { id } }", "forkCount"])
    expect((await query(fields)).errors).toHaveLength(1)
  expect(standIn.violations.splice(0)).toEqual(
    [/draft/, /title/, /limit/, /colour/, /must provide/, /limit of 100/, /doesn't model/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  )
})

test("answers every kind of read in the published shape", async () => {
  const { repository, rest, model } = await project()
  const [{ pull, head }] = await seedDrafts(model, 1)
  const comment = await repository.comment(pull, "Hello")
  await repository.as("writer").review(pull, { verdict: "approve", comments: [{ path: "a", line: 1, body: "b" }] })
  await repository.postCheck(head, { name: "ci", passed: false })
  await rest("POST", `/statuses/${head}`, { body: { state: "success" } })
  model.secrets.add("KEY")

  const paths = [
    ...["", "/labels", "/labels/agent-task", "/collaborators/triager/permission", "/git/ref/heads/main"],
    ...["", "/1", "/2", "/1/labels", "/events", "/comments", `/comments/${comment}`].map((end) => `/issues${end}`),
    ...["", "/2", "/2/reviews", "/2/comments"].map((end) => `/pulls${end}`),
    ...["status", "statuses", "check-runs"].map((end) => `/commits/${head}/${end}`),
    ...["permissions/workflow", "secrets", "secrets/KEY", "organization-secrets"].map((end) => `/actions/${end}`),
  ]
  for (const path of paths) expect(await rest("GET", path), path).toMatchObject({ status: 200 })
  for (const path of ["/user", "/meta", "/rate_limit"])
    expect(await send("GET", forge.apiRoot + path), path).toMatchObject({ status: 200 })
})

test("charges nothing for an unchanged list, and stops at the limit", async () => {
  const { repository, rest, query } = await project()
  const issue = await repository.fileIssue()
  const headers = { "if-none-match": (await rest("GET", "/issues")).headers.etag }
  expect(await rest("GET", "/issues", { headers })).toMatchObject({
    status: 304,
    headers: { "x-ratelimit-remaining": "4999" },
  })
  await repository.comment(issue, "News")
  expect((await rest("GET", "/issues", { headers })).status).toBe(200)
  await query("issues(first: 100) { nodes { labels(first: 9) { nodes { id } } comments(last: 9) { nodes { id } } } }")
  expect(pointsOf(standIn.log)).toBe(4)

  standIn.switches.throttledCalls = 1
  expect(await rest("GET", "")).toMatchObject({ status: 403, headers: { "retry-after": "1" } })
  standIn.allowances().core.set(0)
  standIn.allowances().graphql.set(0)
  expect(await rest("GET", "")).toMatchObject({ status: 403, headers: { "x-ratelimit-remaining": "0" } })
  expect((await query("name")).errors).toMatchObject([{ type: "RATE_LIMITED" }])
  expect((await rest("GET", "", { as: "writer" })).status).toBe(200)
})

test("lags, redirects and refuses as it is told to", async () => {
  const { repository, rest, model } = await project()
  const before = await repository.push("topic", { "a.txt": "a" })
  const body = { title: "Topic", head: "topic", base: "main", draft: true }
  expect((await rest("POST", "/pulls", { body, as: "bot" })).body.message).toMatch(/Actions is not permitted/)
  model.draftsAvailable = false
  expect((await rest("POST", "/pulls", { body })).body.errors[0].message).toMatch(/Draft pull requests/)
  model.draftsAvailable = true
  expect((await rest("POST", "/pulls", { body: { ...body, body: "x".repeat(65_537) } })).status).toBe(422)

  standIn.switches.lagCalls = 1
  expect((await rest("POST", "/pulls", { body })).status).toBe(201)
  expect([(await rest("GET", "/pulls/1")).status, (await rest("GET", "/pulls/1")).status]).toEqual([404, 200])
  const after = await repository.push("topic", { "README.md": "Ours" })
  const shown = async () => (await rest("GET", "/pulls/1")).body
  expect([(await shown()).head.sha, (await shown()).head.sha]).toEqual([before, after])
  await repository.push("main", { "README.md": "Theirs" })
  expect((await shown()).mergeable).toBe(false)

  await repository.renameRepository("moved")
  const { status, headers } = await rest("POST", "/issues", { body: { title: "Kept" } })
  expect(status).toBe(307)
  expect((await send("POST", headers.location, { body: { title: "Kept" } })).body.html_url).toContain("/moved/")
})

test("serves git to tokens, atomically, and logs a command once", async () => {
  const { repository } = await project()
  const clone = scratch()
  const as = (role: Role, ...args: string[]) => git(clone, args, { env: gitLogin(forge.token(role)) })
  await expect(git(clone, ["clone", repository.cloneUrl, "."])).rejects.toThrow(/Username/)
  await as("reader", "clone", repository.cloneUrl, ".")
  await as("owner", "push", "--atomic", "origin", "HEAD:refs/heads/topic", "HEAD:refs/machinist/claims/1")
  expect(standIn.log.map(({ operation }) => operation)).toEqual(["fetch", "push"])
  expect(inSeries(standIn.log)).toBe(2)

  await expect(as("reader", "push", "origin", "HEAD:refs/heads/other")).rejects.toThrow(/403/)
  await expect(as("owner", "push", "origin", "HEAD:refs/pull/9/head")).rejects.toThrow(/hidden ref/)
  await expect(as("owner", "push", "--atomic", "origin", "HEAD:refs/heads/b", ":main")).rejects.toThrow(/atomic/)
  const names = ["refs/heads/main", "refs/heads/topic", "refs/machinist/claims/1"]
  expect(Object.keys(await repository.refs())).toEqual(names)
})

test("pages through 2,000 drafts", async () => {
  const { query, model } = await project()
  const drafts = await seedDrafts(model, 2000)
  const seen = []
  for (let after = null, more = true; more; ) {
    const { nodes, pageInfo } = (
      await query(`pullRequests(first: 100, after: ${JSON.stringify(after)}) {
        pageInfo { hasNextPage endCursor } nodes { headRefOid mergeable } }`)
    ).pullRequests
    seen.push(...nodes)
    ;[after, more] = [pageInfo.endCursor, pageInfo.hasNextPage]
  }
  expect(seen).toEqual(drafts.map(({ head }) => ({ headRefOid: head, mergeable: "MERGEABLE" })))
})

test.runIf(tools)("the real gh can work with it", async () => {
  const { repository, model } = await project()
  const [{ pull, head }] = await seedDrafts(model, 1)
  const gh = async (...args: string[]) => (await run(tools.paths.gh, args, { env, cwd: env.HOME })).stdout
  const env = { PATH, HOME: scratch(), ...(await ghVariables(repository, "writer")) }

  await gh("issue", "create", "--title", "Add CSV export", "--body", "Please.", "--label", "agent-task")
  await gh("pr", "comment", String(pull), "--body", "Looks right.")
  await gh("pr", "ready", String(pull))
  const fields = "isDraft,headRefOid,mergeable,comments,labels,reviews,statusCheckRollup"
  expect(JSON.parse(await gh("pr", "view", String(pull), "--json", fields))).toMatchObject({
    isDraft: false,
    headRefOid: head,
    mergeable: "MERGEABLE",
    comments: [{ author: { login: "writer" }, body: "Looks right." }],
  })
  expect(await gh("api", "repos/{owner}/{repo}/issues/3", "--jq", ".labels[0].name")).toBe("agent-task\n")
})
