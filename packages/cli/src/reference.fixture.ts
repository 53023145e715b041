import { Effect } from "effect"
import { GROUPS } from "./command-table.ts"
import { jsonSchema } from "./config/json-schema.ts"
import { flagLabel, flagsOf, positionalsOf, usageLine } from "./frame/describe.ts"
import { type Loaded, loadEntry } from "./frame/entries.ts"

const row = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`
const table = (head: string[], rows: string[][]) =>
  rows.length === 0 ? "" : [row(head), `|${"---|".repeat(head.length)}`, ...rows.map(row)].join("\n")
const blocks = (parts: string[]) => parts.filter(Boolean).join("\n\n")
const code = (text: string) => `\`${text}\``

export const loadGroups = () =>
  Promise.all(
    GROUPS.map(async ({ title, commands }) => ({
      title,
      commands: (await Effect.runPromise(Effect.forEach(commands, loadEntry))).flat(),
    })),
  )

function commandSection({ name, summary, command }: Loaded) {
  const examples = Object.entries(command.examples ?? {})
  const width = Math.max(...examples.map(([line]) => line.length))
  const lines = examples.map(([line, purpose]) => `machinist ${line.padEnd(width)}  # ${purpose}`)
  return blocks([
    `### ${name}`,
    code(usageLine(name, command)),
    `${summary}. ${command.details ?? ""}`.trim(),
    table(
      ["Argument or option", "Meaning"],
      [
        ...positionalsOf(command).map(({ names, description }) => [code(names.join("")), description]),
        ...flagsOf(command).map((flag) => [code(flagLabel(flag)), flag.description]),
      ],
    ),
    lines.length === 0 ? "" : ["```sh", ...lines, "```"].join("\n"),
  ])
}

export const commandReference = async () =>
  blocks((await loadGroups()).flatMap(({ title, commands }) => [`## ${title}`, ...commands.map(commandSection)]))

const withoutNull = (schema) => (schema.anyOf ? withoutNull(schema.anyOf.find(({ type }) => type !== "null")) : schema)

function valuesOf(schema): string {
  const { type, minimum, maximum, exclusiveMinimum, items, $ref } = withoutNull(schema)
  const choices = withoutNull(schema).enum
  if (choices) return choices.map(code).join(", ")
  if (maximum !== undefined) return `${minimum.toLocaleString("en")} to ${maximum.toLocaleString("en")}`
  if (exclusiveMinimum !== undefined) return `above ${exclusiveMinimum}`
  if (type === "array") return withoutNull(items).properties ? "list" : `list: ${valuesOf(items)}`
  return { string: "text", boolean: "`true`, `false`", object: "keys" }[type] ?? ($ref ? "whole number" : type)
}

function keyRows(prefix: string, schema): string[][] {
  const { properties = {}, required = [], items } = withoutNull(schema)
  if (items) return keyRows(`${prefix}[]`, items)
  return Object.entries(properties).flatMap(([name, field]) => {
    const key = prefix ? `${prefix}.${name}` : name
    const fallback =
      "default" in field ? code(JSON.stringify(field.default).replaceAll('"', "").replaceAll(",", ", ")) : ""
    const own = [code(key), valuesOf(field), required.includes(name) ? "required" : fallback, field.description ?? ""]
    return [own, ...keyRows(key, field)]
  })
}

export function configReference() {
  const { version, ...sections } = jsonSchema().properties
  const head = ["Key", "Values", "Default", "Meaning"]
  return blocks([
    table(head, keyRows("", { properties: { version } })),
    ...Object.entries(sections).flatMap(([name, section]) => [
      `### ${name}`,
      section.description,
      table(head, keyRows(name, section)),
    ]),
  ])
}
