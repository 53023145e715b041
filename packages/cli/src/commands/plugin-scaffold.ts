import { VERSION } from "../version.ts"

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`

const harness = (name: string, prefix: string) => ({
  code: `// @ts-check
import { defineHarness } from "@machinist/plugin"

export default defineHarness({
  name: "${name}",
  // The agent gets these and nothing else.
  permissions: { run: ["${name}"], env: ["${prefix}_API_KEY"], net: ["api.${name}.example"] },
  // The prompt arrives on stdin. In "read" mode the agent must change nothing.
  command: ({ mode, model }) => ({
    argv: ["${name}", ...(mode === "read" ? ["--read-only"] : []), ...(model ? ["--model", model] : [])],
  }),
  // Each line of stdout may become text, tool, usage, session and error events.
  parse: (line) => [{ type: "text", text: line }],
})
`,
  imports: "assertConformance",
  test: `test("only reads while it writes a spec", () => {
  assert.deepEqual(plugin.command({ mode: "read", model: null }).argv, ["${name}", "--read-only"])
})`,
})

const notifier = (name: string, prefix: string) => ({
  code: `// @ts-check
import { defineNotifier, requireVariable } from "@machinist/plugin"

export default defineNotifier({
  name: "${name}",
  // "$NAME" under net means the host of the URL in that variable.
  permissions: { env: ["${prefix}_WEBHOOK_URL"], net: ["$${prefix}_WEBHOOK_URL"] },
  // The host's fetch rejects unless the answer is 2xx, and machinist then warns.
  notify: ({ title, message }, host) =>
    host.fetch(requireVariable(host, "${prefix}_WEBHOOK_URL"), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ title, message }),
    }),
})
`,
  imports: "assertConformance, tryNotifier",
  test: `test("posts the title", async () => {
  const { requests } = await tryNotifier(plugin, { notification: { title: "Spec ready" } })
  assert.equal(JSON.parse(requests[0].body).title, "Spec ready")
})`,
})

/** The files of a new plugin package, by path. `sdk/` also gets the built SDK. */
export const scaffold = (kind: "harness" | "notifier", name: string) => {
  const { code, imports, test } = { harness, notifier }[kind](name, name.toUpperCase().replaceAll("-", "_"))
  return {
    "index.js": code,
    "index.test.js": `import assert from "node:assert/strict"
import { test } from "node:test"
import { ${imports} } from "@machinist/plugin"
import plugin from "./index.js"

test("passes the conformance kit", () => assertConformance(plugin))

${test}
`,
    // machinist supplies the SDK when it loads the plugin, so only development needs the copy.
    "package.json": json({
      name: `machinist-${kind}-${name}`,
      version: "0.1.0",
      type: "module",
      exports: "./index.js",
      files: ["index.js"],
      scripts: { test: "node --test" },
      devDependencies: { "@machinist/plugin": "file:sdk" },
    }),
    "sdk/package.json": json({
      name: "@machinist/plugin",
      version: VERSION,
      private: true,
      license: "MIT",
      type: "module",
      exports: "./mod.js",
    }),
    ".gitignore": "node_modules/\n",
  }
}
