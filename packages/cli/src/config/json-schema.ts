import { Settings } from "@machinist/core"
import { JSONSchema } from "effect"

/** The JSON Schema of `machinist.yaml`, for editors. */
export const jsonSchema = () => ({ title: "machinist.yaml", ...JSONSchema.make(Settings) })
