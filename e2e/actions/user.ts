import { spawn } from "node:child_process"
import { once } from "node:events"
import { delimiter, join } from "node:path"
import { stripVTControlCharacters } from "node:util"
import { onTestFinished } from "vitest"
import { CLI } from "../support/clone.ts"
import { gitLogin } from "../support/driver/git.ts"
import { ghVariables } from "../support/github/gh.ts"
import { onPath } from "../support/tools.ts"
import { until } from "../support/until.ts"
import type { World } from "../support/world.ts"
import { CLAUDE, MODEL_KEY, programs } from "./programs.ts"
import { tools } from "./runner.ts"

/** The owner at a terminal, with machinist, the real gh and a scripted claude on PATH. */
export async function atTerminal(world: World) {
  const { repository } = world
  const aim = Object.entries(await ghVariables(repository, "owner")).map((pair) => pair.join("="))
  const bin = programs(join(world.root, "own-bin"), {
    machinist: `exec '${process.execPath}' '${CLI}' "$@"`,
    gh: `exec env ${aim.join(" ")} TMPDIR='${world.root}' '${tools.paths.gh}' "$@"`,
    claude: CLAUDE,
    editor: 'echo "Configure machinist" >"$1"',
  })
  Object.assign(world.env, { PATH: bin + delimiter + world.env.PATH, ANTHROPIC_API_KEY: MODEL_KEY })
  const env = { ...world.env, ...gitLogin(repository.forge.token()), TERM: "xterm", SHELL: "/bin/sh", EDITOR: "editor" }

  /** Types a line, answers its questions in order, and gives the screen. Fails unless it exits with 0. */
  return async function type(line: string, ...answers: [question: string, keys: string][]) {
    const command = `stty cols 120 rows 200; ${line}`
    const args = ["--quiet", "--return", "--flush", "--command", command, "/dev/null"]
    const child = spawn(onPath("script"), args, { cwd: world.path, env })
    onTestFinished(() => void child.kill("SIGKILL"))
    const closed = once(child, "close")
    let raw = ""
    child.stdout.setEncoding("utf8").on("data", (text) => {
      raw += text
      // gh asks the terminal where its cursor is, and waits for the answer.
      for (const _ of text.split("\x1b[6n").slice(1)) child.stdin.write("\x1b[40;120R")
    })
    const screen = (from = 0) => stripVTControlCharacters(raw.slice(from))
    const awaiting = (done: () => boolean, what: string) =>
      until(done).catch(() => Promise.reject(new Error(`\`${line}\` did not ${what}:\n${screen()}`)))
    let seen = 0
    for (const [question, keys] of answers) {
      await awaiting(() => screen(seen).includes(question) || child.exitCode !== null, `ask "${question}"`)
      if (!screen(seen).includes(question)) throw new Error(`\`${line}\` never asked "${question}":\n${screen()}`)
      seen = raw.length
      child.stdin.write(keys)
    }
    await awaiting(() => child.exitCode !== null, "end")
    const [code] = await closed
    if (code !== 0) throw new Error(`\`${line}\` exited with ${code}:\n${screen()}`)
    return screen()
  }
}
