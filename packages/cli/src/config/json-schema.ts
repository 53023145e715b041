import { Settings } from "@machinist/core"
import { JSONSchema } from "effect"

/** The JSON Schema of `machinist.yaml`, for editors. */
export const jsonSchemaText = () =>
  `${JSON.stringify({ title: "machinist.yaml", ...JSONSchema.make(Settings) }, null, 2)}\n`
