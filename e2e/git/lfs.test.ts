import { once } from "node:events"
import { createServer } from "node:http"
import { text } from "node:stream/consumers"
import { expect, onTestFinished, test, vi } from "vitest"
import { deliver, git, makeWorld, read, write } from "../../packages/git/src/world.fixture.ts"
import { needTools } from "../support/tools.ts"

const tools = await needTools("git-lfs")

const withLfs = () => {
  const world = makeWorld()
  vi.stubEnv("PATH", tools.PATH)
  git(world.clone, "remote", "set-url", "origin", `file://${world.origin}`)
  git(world.clone, "lfs", "install", "--local")
  world.push({ ".gitattributes": "*.dat filter=lfs -text\n", "old.dat": "old data\n" })
  return world
}

function* addLargeFile(context) {
  const { repo, shop, path, base } = context
  expect([read(path, "old.dat"), git(path, "status", "--porcelain")]).toEqual(["old data\n", ""])
  write(path, { "new.dat": "new data\n" })
  const tree = yield* shop.snapshot
  expect(yield* repo.read(tree, "new.dat")).toContain("oid sha256:")
  expect(yield* repo.changes(base, tree)).toMatchObject([{ path: "new.dat", bytes: 9 }])
  expect(yield* repo.addedText(base, tree)).toEqual([{ path: "new.dat", text: "new data\n" }])
  yield* deliver(context)
  expect(yield* shop.tampering).toEqual([])
}

test.runIf(tools)("LFS files are checked out, shown to the guards, and pushed without a hook", async () => {
  const world = withLfs()
  await world.inWorkshop(addLargeFile)
  git(world.root, "lfs", "install", "--skip-repo")
  git(world.root, "clone", "-q", "--branch=agent/issue-7", `file://${world.origin}`, "reader")
  expect(read(world.root, "reader/new.dat")).toBe("new data\n")
})

test.runIf(tools)("on the local forge, they come from the user's repository and go back to it", async () => {
  const world = withLfs()
  await world.inWorkshop(
    function* (context) {
      yield* addLargeFile(context)
      yield* context.local.handOver("agent/issue-7")
    },
    { remote: { kind: "local" } },
  )
  git(world.clone, "remote", "remove", "origin")
  git(world.clone, "switch", "-q", "agent/issue-7")
  expect(read(world.clone, "new.dat")).toBe("new data\n")
})

test.runIf(tools)("an LFS server gets the forge's token", async () => {
  const world = withLfs()
  const uploads = []
  const server = createServer(async (request, response) => {
    const body = await text(request)
    if (request.headers.authorization !== `Basic ${btoa("x-access-token:dummy-token")}`)
      return response.writeHead(403).end()
    if (request.method === "GET") return response.end("old data\n")
    if (request.method === "PUT") return uploads.push(body) && response.end()
    const { operation, objects = [] } = JSON.parse(body)
    const actions = { [operation]: { href: `${httpRoot}/file` } }
    response.setHeader("content-type", "application/vnd.git-lfs+json")
    response.end(JSON.stringify({ objects: objects.map((object) => ({ ...object, actions })) }))
  }).listen(0, "127.0.0.1")
  await once(server, "listening")
  onTestFinished(() => server.close())
  const httpRoot = `http://127.0.0.1:${server.address().port}`
  git(world.clone, "config", "lfs.url", `${httpRoot}/lfs`)
  await world.inWorkshop(addLargeFile, { remote: { httpRoot } })
  expect(uploads).toEqual(["new data\n"])
})
