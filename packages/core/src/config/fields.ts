import { Schema } from "effect"

/** A key with a default. YAML reads a key without a value as null, which also means the default. */
export const key = <A, I>(schema: Schema.Schema<A, I>, fallback: NoInfer<A>, description: string) =>
  Schema.optionalWith(schema, { nullable: true, default: () => fallback }).annotations({
    description,
    default: fallback,
  })

/** A key that is off, or decided elsewhere, unless it is set. */
export const unset = <A, I>(schema: Schema.Schema<A, I>, description: string) =>
  Schema.optionalWith(Schema.NullOr(schema), { default: () => null }).annotations({ description })

export const required = <A, I>(schema: Schema.Schema<A, I>, description: string) =>
  Schema.propertySignature(schema.annotations({ description }))

/** A group of keys that all have defaults. */
export const section = <A, I>(schema: Schema.Schema<A, I>, description: string) =>
  Schema.optionalWith(schema, { nullable: true, default: () => Schema.decodeUnknownSync(schema)({}) }).annotations({
    description,
  })

export const whole = (least: number, most: number) => Schema.Int.pipe(Schema.between(least, most))

export const matching = (pattern: RegExp, expected: string) =>
  Schema.String.pipe(Schema.pattern(pattern, { message: () => `expected ${expected}` }))

export const Text = matching(/\S/, "text that isn't blank")

export const Texts = Schema.Array(Text)

export const Variable = matching(/^[A-Za-z_][A-Za-z0-9_]*$/, "the name of an environment variable")

export const RelativePath = matching(/^(?![/~])(?!(.*\/)?\.\.(\/|$))\S.*$/, "a path inside the repository")

export const Options = Schema.Record({ key: Schema.String, value: Schema.Unknown })
