import { Args, CommandDescriptor, Options } from "@effect/cli"
import { Array as Arr, Effect } from "effect"
import { ENTRIES, type Entry } from "../command-table.ts"
import { type Command, command } from "../frame/command.ts"
import { loadEntry } from "../frame/entries.ts"
import { print } from "../output/print.ts"

type Descriptor = CommandDescriptor.Command<unknown>

const GENERATORS = {
  bash: CommandDescriptor.getBashCompletions,
  zsh: CommandDescriptor.getZshCompletions,
  fish: CommandDescriptor.getFishCompletions,
}

const leaf = (name: string, summary: string, { options = {} }: Pick<Command, "options">): Descriptor =>
  CommandDescriptor.make(name, Options.all(Object.values(options))).pipe(CommandDescriptor.withDescription(summary))

const branch = (parent: Descriptor, children: ReadonlyArray<readonly [string, Descriptor]>): Descriptor =>
  Arr.isNonEmptyReadonlyArray(children) ? CommandDescriptor.withSubcommands(parent, [...children]) : parent

const describeEntry = (entry: Entry) =>
  Effect.map(loadEntry(entry), (commands) => {
    const own = commands.find(({ name }) => name === entry.name)
    const members = commands
      .filter((member) => member !== own)
      .map(({ name, summary, command }) => [name, leaf(name.slice(entry.name.length + 1), summary, command)] as const)
    return [entry.name, branch(leaf(entry.name, entry.summary, own?.command ?? {}), members)] as const
  })

export default command({
  examples: {
    "completions bash >> ~/.bashrc": "For bash",
    "completions zsh > ~/.zfunc/_machinist": "For zsh, with ~/.zfunc in fpath",
    "completions fish > ~/.config/fish/completions/machinist.fish": "For fish",
  },
  args: {
    shell: Args.choice(Object.entries(GENERATORS), { name: "shell" }).pipe(Args.withDescription("bash, zsh or fish.")),
  },
  run: ({ shell }): Effect.Effect<void> =>
    Effect.forEach(ENTRIES, describeEntry).pipe(
      Effect.flatMap((children) => shell(branch(CommandDescriptor.make("machinist"), children), "machinist")),
      Effect.flatMap((script) => print(script.join("\n"))),
    ),
})
