import { afterAll, describe, expect, test } from "vitest"
import { FORGES, startForge } from "./forge.ts"
import { createWorld } from "./world.ts"

describe.each(FORGES)("faults in front of %s", async (kind) => {
  const forge = await startForge(kind)
  afterAll(() => forge?.stop())

  async function stage() {
    const world = await createWorld({ forge, faults: true, sandbox: false })
    const url = `${forge.apiRoot.replace(forge.root, world.faults.url)}/repos/owner/${world.repository.name}/issues`
    const headers = { authorization: `token ${forge.token()}`, "content-type": "application/json" }
    const send = (init?: RequestInit) =>
      fetch(url, { headers, ...init }).then(
        ({ status }) => status,
        () => "dropped",
      )
    return { ...world, send }
  }

  test.runIf(forge)("a write is made unless its fault comes first", async () => {
    const { faults, repository, send } = await stage()
    const outcomes = []
    for (const fault of [502, "reset", "lost-reply", "late-502"] as const) {
      faults.once(fault, ({ write }) => write)
      outcomes.push(await send(), await send({ method: "POST", body: JSON.stringify({ title: String(fault) }) }))
    }
    expect(outcomes).toEqual([200, 502, 200, "dropped", 200, "dropped", 200, 502])
    expect((await repository.issues()).map(({ title }) => title)).toEqual(["lost-reply", "late-502"])
  })

  test.runIf(forge)("a push can land although git reports failure", async () => {
    const { faults, repository, commit, git } = await stage()
    faults.once("late-502", ({ write }) => write)
    await expect(commit({ "a.txt": "a" })).rejects.toThrow(/502/)
    expect(await repository.head("main")).toBe(await git("rev-parse", "HEAD"))
  })

  test.runIf(forge)("a seed spoils the same requests each time", async () => {
    const { faults, send } = await stage()
    const round = async (seed: number) => {
      faults.clear()
      faults.seeded({ seed })
      const outcomes = []
      for (let count = 0; count < 20; count++) outcomes.push(await send())
      return outcomes
    }
    const first = await round(1)
    expect(first).toContain(200)
    expect(await round(1)).toEqual(first)
    expect(await round(2)).not.toEqual(first)
  })
})
