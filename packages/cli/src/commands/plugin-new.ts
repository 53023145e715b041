import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs"
import { basename, dirname, join, relative, resolve } from "node:path"
import { Args, Options } from "@effect/cli"
import { Refusal, StorageError } from "@machinist/core"
import { Effect } from "effect"
import { subcommand } from "../frame/command.ts"
import { print } from "../output/print.ts"
import { table } from "../output/table.ts"
import { green, lines } from "../output/text.ts"
import { scaffold } from "./plugin-scaffold.ts"

/** The built SDK is installed beside the CLI's bundle. */
const sdkFolder = () => join(import.meta.dirname, "../../plugin/dist")

const writePackage = (folder: string, files: Readonly<Record<string, string>>) => {
  cpSync(sdkFolder(), join(folder, "sdk"), { recursive: true })
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text)
  // The link that `npm install` would make, so that the test runs at once.
  const link = join(folder, "node_modules/@machinist/plugin")
  mkdirSync(dirname(link), { recursive: true })
  symlinkSync("../../sdk", link)
}

export const create = subcommand({
  summary: "Write a new plugin package, with a test",
  details: "The package gets its own copy of the SDK, for types and tests. It needs nothing from a registry.",
  examples: {
    "plugin new tools/acme": "A harness named acme",
    "plugin new pager --kind notifier": "A notifier",
  },
  args: { path: Args.text({ name: "FOLDER" }).pipe(Args.withDescription("A new folder. It names the plugin.")) },
  options: {
    kind: Options.choice("kind", ["harness", "notifier"]).pipe(
      Options.withDescription("What to write. Default: a harness."),
      Options.withDefault("harness"),
    ),
  },
  run: ({ path, kind }) =>
    Effect.gen(function* () {
      const folder = resolve(path)
      const name = basename(folder)
      if (existsSync(folder))
        return yield* new Refusal({ message: `${path} already exists.`, next: "Name a folder that doesn't." })
      if (!/^[a-z][a-z\d-]{0,49}$/.test(name))
        return yield* new Refusal({
          message: `"${name}" can't name a plugin.`,
          next: "Use up to 50 lower-case letters, digits and dashes, a letter first.",
        })
      if (!existsSync(sdkFolder()))
        return yield* new Refusal({
          message: "This copy of machinist has no SDK beside it.",
          next: "Use an installed machinist, or `npm start` in its repository.",
        })
      yield* Effect.try({
        try: () => writePackage(folder, scaffold(kind, name)),
        catch: (error) =>
          new StorageError({ message: `Can't write ${path}: ${error}`, next: "Choose a folder that you may write." }),
      })
      const shown = relative(process.cwd(), folder)
      const steps = [
        [`npm test --prefix ${shown}`, "Test it"],
        [`machinist plugin allow ./${shown}/index.js`, "Allow it, once machinist.yaml names it"],
      ]
      yield* print(
        lines([
          [green("Wrote "), `the ${kind} ${name}. Edit ${shown}/index.js, then:`],
          table(steps, { indent: 2, overflow: "wrap" }),
        ]),
      )
    }),
})
