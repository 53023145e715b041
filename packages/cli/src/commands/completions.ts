import { Args } from "@effect/cli"
import { Effect } from "effect"
import { ENTRIES, type Entry } from "../command-table.ts"
import { command } from "../frame/command.ts"
import { type Completion, SCRIPTS } from "../frame/completion-scripts.ts"
import { flagsOf, type Parameter, positionalsOf } from "../frame/describe.ts"
import { type Loaded, loadEntry } from "../frame/entries.ts"
import { print } from "../output/print.ts"

const HELP = { word: "--help", description: "Explain this command." }

const choicesOf = ({ value }: Parameter) =>
  value?.includes("|") ? value.split("|").map((word) => ({ word, description: "" })) : []

const ofCommand = ({ name, command }: Loaded): Completion[] => {
  const flags = flagsOf(command)
  const words = flags.flatMap(({ names, description }) => names.map((word) => ({ word, description })))
  return [
    ...flags.flatMap((flag) =>
      flag.value === null ? [] : flag.names.map((word) => ({ after: `${name} ${word}`, words: choicesOf(flag) })),
    ),
    { after: name, words: [...positionalsOf(command).flatMap(choicesOf), ...words, HELP] },
  ]
}

const listing = (after: string, commands: ReadonlyArray<Pick<Entry, "name" | "summary">>): Completion => ({
  after,
  words: commands.map(({ name, summary }) => ({ word: name.slice(after.length).trim(), description: summary })),
})

const ofEntry = (entry: Entry) =>
  Effect.map(loadEntry(entry), (commands) => [
    ...commands.flatMap(ofCommand),
    ...(commands[0]?.name === entry.name ? [] : [listing(entry.name, commands)]),
  ])

export default command({
  examples: {
    "completions bash >> ~/.bashrc": "For bash",
    "completions zsh > ~/.zfunc/_machinist": "For zsh, with ~/.zfunc in fpath",
    "completions fish > ~/.config/fish/completions/machinist.fish": "For fish",
  },
  args: {
    script: Args.choice(Object.entries(SCRIPTS), { name: "shell" }).pipe(Args.withDescription("bash, zsh or fish.")),
  },
  run: ({ script }): Effect.Effect<void> =>
    Effect.flatMap(Effect.forEach(ENTRIES, ofEntry), (completions) =>
      print(script([listing("", ENTRIES), ...completions.flat()])),
    ),
})
