interface OptionValues {
  readonly string: string
  readonly number: number
  readonly boolean: boolean
  readonly strings: ReadonlyArray<string>
}

/** One key that a user may set under the plugin's `options` in `machinist.yaml`. */
export type Option = {
  [Type in keyof OptionValues]: {
    readonly type: Type
    readonly description: string
    readonly default?: OptionValues[Type]
    readonly required?: boolean
    /** Says what was expected instead, such as "an https URL", or nothing if the value is good. */
    readonly check?: (value: OptionValues[Type]) => string | undefined
  }
}[keyof OptionValues]

export type OptionTable = Readonly<Record<string, Option>>

/** The values that a plugin gets for its table. One with neither a default nor `required` may be undefined. */
export type OptionsOf<Table extends OptionTable> = {
  readonly [Key in keyof Table]:
    | OptionValues[Table[Key]["type"]]
    | (Table[Key] extends { readonly default: unknown } | { readonly required: true } ? never : undefined)
}

const expectation = (option: Option, value: unknown) => {
  switch (option.type) {
    case "string":
      return typeof value === "string" ? option.check?.(value) : "text"
    case "number":
      return typeof value === "number" && Number.isFinite(value) ? option.check?.(value) : "a number"
    case "boolean":
      return typeof value === "boolean" ? option.check?.(value) : "true or false"
    case "strings":
      return Array.isArray(value) && value.every((item) => typeof item === "string")
        ? option.check?.(value)
        : "a list of texts"
  }
}

/** Checks the user's options against a plugin's table and fills in defaults. `problems` holds one sentence each. */
export const resolveOptions = <Table extends OptionTable>(
  table: Table | undefined,
  given: Readonly<Record<string, unknown>>,
): { readonly options: OptionsOf<Table>; readonly problems: ReadonlyArray<string> } => {
  const known = Object.keys(table ?? {})
  const choices = known.length > 0 ? `The options are ${known.join(", ")}.` : "It takes no options."
  const problems = Object.keys(given)
    .filter((key) => !known.includes(key))
    .map((key) => `There is no option \`${key}\`. ${choices}`)
  const options: Record<string, unknown> = {}
  for (const [key, option] of Object.entries(table ?? {})) {
    const value = given[key] ?? option.default
    const expected = value === undefined ? undefined : expectation(option, value)
    if (value === undefined && option.required) problems.push(`The option \`${key}\` is required.`)
    if (expected !== undefined) problems.push(`The option \`${key}\` must be ${expected}.`)
    options[key] = value
  }
  return { options: options as OptionsOf<Table>, problems }
}
