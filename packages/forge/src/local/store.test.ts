import { execFile } from "node:child_process"
import { appendFileSync, readdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import { Effect } from "effect"
import { expect, test } from "vitest"
import { scratch } from "../test.fixture.ts"
import { makeStore } from "./store.ts"

const TASK = { version: 1, title: "Greet", body: "Line\nLine", at: "2027-01-01T00:00:00.000Z" } as const
const run = Effect.runPromise

test("a line that a crash tore loses nothing before or after it", async () => {
  const folder = scratch()
  const store = makeStore(folder)
  const number = await run(store.file(TASK))
  await run(store.append(number, { type: "labelled", pull: "a" }))
  appendFileSync(join(folder, "1.jsonl"), '\n{"type":"comm')
  await run(store.append(number, { type: "unlabelled", pull: "a" }))
  expect(await run(store.all)).toMatchObject([{ filed: TASK, changes: [{ type: "labelled" }, { type: "unlabelled" }] }])
})

test("a file from a newer version is refused by name", async () => {
  const folder = scratch()
  writeFileSync(join(folder, "4.jsonl"), JSON.stringify({ ...TASK, version: 2 }))
  expect((await run(Effect.flip(makeStore(folder).all))).message).toContain("4.jsonl")
})

test("never takes a number that another process is taking", async () => {
  const folder = scratch()
  const store = makeStore(folder)
  const rival = `for (let n = 1, won = 0; won < 300; n++)
    try { fs.writeFileSync(n + ".jsonl", ${JSON.stringify(JSON.stringify({ ...TASK, title: "Rival" }))}, { flag: "wx" }); won++ } catch {}`
  let racing = true
  const race = promisify(execFile)(process.execPath, ["-e", rival], { cwd: folder }).finally(() => {
    racing = false
  })
  const ours: number[] = []
  while (racing) ours.push(await run(Effect.delay(store.file(TASK), 1)))
  await race
  const all = await run(store.all)
  expect(all.filter(({ filed }) => filed.title === "Greet").map(({ number }) => number)).toEqual(ours)
  expect(readdirSync(folder)).toHaveLength(ours.length + 300)
})
