import { execFile } from "node:child_process"
import { promisify } from "node:util"

/** Runs a program to its end. Rejects, with its stderr in the message, unless it exits with 0. */
export const run = promisify(execFile)

export const PATH = process.env.PATH ?? ""

/** Git with none of this machine's configuration. Gives stdout as it is. */
export async function git(cwd: string, args: string[], options: { env?: NodeJS.ProcessEnv; input?: string } = {}) {
  const env = { PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" }
  const running = run("git", args, { cwd, env: { ...env, ...options.env }, maxBuffer: 2 ** 28 })
  running.child.stdin?.end(options.input)
  return (await running).stdout
}
