import type { ForgeDriver } from "../support/forge.ts"
import { createWorld, type World } from "../support/world.ts"

const LINK = /(http:\/\/127\.0\.0\.1:\d+)\/#token=([\w-]+)\n/

/** With this, the board learns nothing from the forge by itself. */
export const RARE_POLLS = { github: { poll_interval_seconds: 3600 } }

/** Starts a command that serves the board, and waits for its link. */
export async function startBoard(world: World, ...args: (string | number)[]) {
  const running = world.start(...args)
  await running.printed(LINK)
  const [link, origin, token] = LINK.exec(running.output.stdout)
  return { ...running, link: link.trim(), origin, token }
}

/** A world with one task, whose spec waits for approval. */
export async function withSpec(forge: ForgeDriver, config = {}) {
  const world = await createWorld({ forge, config, sandbox: false })
  const issue = await world.repository.fileIssue({ title: "Greet the user" })
  await world.ok("spec", issue)
  const [pull] = await world.repository.pulls()
  return { world, repository: world.repository, issue, pull }
}
