import { Effect } from "effect"
import { afterAll, expect, test } from "vitest"
import { claim, deliver, git, makeWorld, write } from "../../packages/git/src/world.fixture.ts"
import { startForge } from "../support/forge.ts"

const forge = await startForge("gitea")
afterAll(() => forge?.stop())

test.runIf(forge)(
  "on a private Gitea repository, one racer wins a claim, and only a writer's token pushes",
  async () => {
    const repository = await forge.repository({ private: true })
    const world = makeWorld()
    git(world.clone, "remote", "set-url", "origin", `${forge.root}/owner/${repository.name}.git`)
    const as = (role) => ({ remote: { httpRoot: forge.root, token: forge.token(role) } })

    await world.inWorkshop(function* (context) {
      const { repo, path } = context
      const race = () => repo.moveClaim(8, null, claim())
      const [losers, winners] = yield* Effect.partition([1, 2, 3, 4, 5, 6], race, { concurrency: 6 })
      expect(losers.map(({ _tag }) => _tag)).toEqual(Array(5).fill("RefMoved"))
      write(path, { "work.txt": "work" })
      expect(yield* deliver(context)).toBe((yield* repo.fetch(7)).head)
      yield* repo.dropClaims(new Map([[8, winners[0]]]))
      expect([...(yield* repo.claims).keys()]).toEqual([7])
    }, as("owner"))

    await world.run(function* ({ repo }) {
      const error = yield* Effect.flip(repo.moveClaim(9, null, claim()))
      expect([error.transient, error.next]).toEqual([undefined, expect.stringContaining("token")])
    }, as("reader"))
  },
)
