import type { Command, Family } from "./frame/command.ts"

export interface Entry {
  readonly name: string
  readonly summary: string
  /** A command's code is loaded only when it runs. */
  readonly load: () => Promise<{ readonly default: Command | Family }>
}

const entry = (name: string, summary: string, load: Entry["load"]): Entry => ({ name, summary, load })

/** Every command, in the order and groups of `machinist --help`. */
export const GROUPS: ReadonlyArray<{ readonly title: string; readonly commands: ReadonlyArray<Entry> }> = [
  {
    title: "Get started",
    commands: [
      entry("init", "Set up this repository", () => import("./commands/init.ts")),
      entry("doctor", "Check the set-up, and say how to fix it", () => import("./commands/doctor.ts")),
    ],
  },
  {
    title: "Work on a task",
    commands: [],
  },
  {
    title: "See what is happening",
    commands: [],
  },
  {
    title: "Run unattended",
    commands: [entry("service", "Run `watch` under systemd or launchd", () => import("./commands/service.ts"))],
  },
  {
    title: "Configure and maintain",
    commands: [
      entry("config", "Check, show and change machinist.yaml", () => import("./commands/config.ts")),
      entry("repo", "Keep the list of repositories for `status --all`", () => import("./commands/repo.ts")),
      entry("plugin", "List, allow, write and test plugins", () => import("./commands/plugin.ts")),
      entry("completions", "Print completions for bash, zsh or fish", () => import("./commands/completions.ts")),
      entry("update-check", "Say how to upgrade machinist", () => import("./commands/update-check.ts")),
    ],
  },
]

export const ENTRIES = GROUPS.flatMap(({ commands }) => commands)
