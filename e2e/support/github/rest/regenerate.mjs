// Rewrites openapi.json with the operations that routes/ serves. Run it after adding a route:
//
//   npm pack @octokit/openapi@24.0.0 && tar xzf octokit-openapi-24.0.0.tgz     (in a temporary folder)
//   pnpm --filter @machinist/e2e openapi THAT_FOLDER/package
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"

const source = process.argv[2]
if (!source) throw new Error("Name the folder of the unpacked @octokit/openapi package.")
const here = import.meta.dirname
const read = (...path) => readFileSync(join(...path), "utf8")
const full = JSON.parse(read(source, "generated/api.github.com.json"))
const resolve = (node) =>
  node.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], full)
    : node

const KEPT = ["type", "enum", "required", "format", "pattern", "minItems", "maxItems", "minimum", "maximum"]
const schemas = {}

/** Drops the prose, and turns OpenAPI 3.0 into plain JSON Schema. */
function convert(schema) {
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1)
    if (!(name in schemas)) {
      schemas[name] = null
      schemas[name] = convert(resolve(schema))
    }
    return { $ref: `github#/definitions/${name}` }
  }
  const result = Object.fromEntries(Object.entries(schema).filter(([key]) => KEPT.includes(key)))
  if (schema.properties)
    result.properties = Object.fromEntries(Object.entries(schema.properties).map(([key, each]) => [key, convert(each)]))
  for (const key of ["items", "additionalProperties"])
    if (key in schema) result[key] = typeof schema[key] === "object" ? convert(schema[key]) : schema[key]
  for (const key of ["oneOf", "anyOf", "allOf"])
    if (schema[key]) result[key === "allOf" ? key : "anyOf"] = schema[key].map(convert)
  return schema.nullable ? { anyOf: [{ type: "null" }, result] } : result
}

function operation(route) {
  const [method, path] = route.split(" ")
  const described = full.paths[path]?.[method.toLowerCase()]
  if (!described) throw new Error(`GitHub has no ${route}.`)
  const json = (holder) => {
    const schema = holder && resolve(holder).content?.["application/json"]?.schema
    return schema ? convert(schema) : null
  }
  const query = (described.parameters ?? []).map(resolve).filter((parameter) => parameter.in === "query")
  return {
    query: Object.fromEntries(query.map(({ name, schema }) => [name, convert(resolve(schema))])),
    body: json(described.requestBody),
    responses: Object.fromEntries(Object.entries(described.responses).map(([status, each]) => [status, json(each)])),
  }
}

const code = readdirSync(join(here, "routes")).map((file) => read(here, "routes", file))
const routes = code.join("").match(/(?<=")(GET|POST|PUT|PATCH|DELETE) \/[^"]*/g)
const operations = Object.fromEntries(routes.sort().map((route) => [route, operation(route)]))
convert({ $ref: "#/components/schemas/basic-error" })
convert({ $ref: "#/components/schemas/validation-error" })

const { version } = JSON.parse(read(source, "package.json"))
const credit = `Cut from GitHub's REST API description (github/rest-api-description), by way of @octokit/openapi ${version}.`
const lines = (entries) => Object.entries(entries).map((entry) => entry.map((part) => JSON.stringify(part)).join(": "))
const head = lines({ credit, licence: read(source, "LICENSE") })
const sections = Object.entries({ operations, schemas }).map(
  ([name, all]) => `"${name}": {\n${lines(all).join(",\n")}\n}`,
)
writeFileSync(join(here, "openapi.json"), `{\n${[...head, ...sections].join(",\n")}\n}\n`)
