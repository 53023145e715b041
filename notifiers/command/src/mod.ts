import { checkVariable, defineNotifier } from "@machinist/plugin"

/** Runs a program, without a shell, with the notification as one line of JSON on its stdin. */
export default defineNotifier({
  name: "command",
  options: {
    argv: {
      type: "strings",
      description: "The program and its arguments.",
      required: true,
      check: ([program]: ReadonlyArray<string>) => (program ? undefined : "a list that starts with the program"),
    },
    env: {
      type: "strings",
      description: "Variables to pass on.",
      default: [],
      check: (names: ReadonlyArray<string>) =>
        names.some(checkVariable) ? "a list of names of environment variables" : undefined,
    },
  },
  permissions: ({ argv, env }) => ({ run: argv.slice(0, 1), env }),
  notify: async (notification, { options: { argv }, run }) => {
    const { exitCode, output } = await run(argv, `${JSON.stringify(notification)}\n`)
    if (exitCode !== 0) throw new Error(`${argv[0]} ended with status ${exitCode}. ${output}`.trim())
  },
})
