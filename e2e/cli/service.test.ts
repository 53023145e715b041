import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { run } from "../support/run.ts"
import { createWorld } from "../support/world.ts"

test.runIf(process.platform === "linux")("a service's life, under stand-ins for systemd's programs", async () => {
  const world = await createWorld({ forge: "local", sandbox: false })
  world.write({
    "bin/systemctl": `#!/bin/sh
case $2 in
  start | restart) echo running > "$HOME/state" ;;
  stop | disable) echo dead > "$HOME/state" ;;
  show) cat "$HOME/state" ;;
esac`,
    "bin/journalctl": `#!/bin/sh\nprintf '\\033[2J%s\\n' "$2"`,
  })
  world.env.PATH = `${join(world.path, "bin")}:${world.env.PATH}`
  const status = async () => JSON.parse((await world.ok("service", "status", "--json")).stdout)

  expect((await world.machinist("service", "start")).stderr).toContain("Run `machinist service install`.")
  const { stderr } = await world.ok("service", "install")
  const { unit_file, env_file, running } = await status()
  expect([running, stderr]).toEqual([true, expect.stringContaining(env_file)])

  // The unit's own command line, with another command in the place of `watch`, gets the variables of that file.
  const [node, ...args] = /^ExecStart=(.*)/m
    .exec(readFileSync(unit_file, "utf8"))[1]
    .match(/"[^"]*"/g)
    .map((word) => JSON.parse(word))
  expect(args.pop()).toBe("watch")
  writeFileSync(env_file, "FORCE_COLOR=1\n")
  expect((await run(node, [...args, "--help"], { env: world.env })).stdout).toContain("\x1b[1m")

  expect((await world.ok("service", "logs", "--lines", 3)).stdout).toBe("--lines=3\n")
  await world.ok("service", "stop")
  expect(await status()).toMatchObject({ installed: true, running: false })
  await world.ok("service", "uninstall")
  expect(await status()).toMatchObject({ installed: false, running: false })
})
