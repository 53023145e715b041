import { expect, test } from "vitest"
import { assertConformance, checkConformance, defineHarness, defineNotifier } from "../mod.ts"

const harness = (fields) =>
  defineHarness({
    name: "acme",
    permissions: { run: ["acme"], env: ["ACME_KEY"] },
    command: () => ({ argv: ["acme"] }),
    ...fields,
  })

const notifier = (notify) =>
  defineNotifier({ name: "pager", permissions: { net: ["pager.example"], run: ["sh"] }, notify })

const PAGER = "https://pager.example/"

test("sound plugins pass", async () => {
  await expect(assertConformance(harness({}))).resolves.toBeUndefined()
  await expect(assertConformance(notifier((_, { fetch }) => fetch(PAGER)))).resolves.toBeUndefined()
})

test.each([
  ["is defined for", { ...harness({}), apiVersion: 0 }],
  ["is defined for", undefined],
  ["accepts its options", harness({ options: { region: { type: "string", description: "", required: true } } })],
  ["declares its permissions", harness({ permissions: { net: ["*"] } })],
  ["declares its permissions", harness({ permissions: { network: [] } })],
  ["gives a command", harness({ command: () => "acme --go" })],
  ["runs only what it declares", harness({ command: () => ({ argv: ["sh"] }) })],
  ["keeps keys off", harness({ command: ({ env }) => ({ argv: ["acme", `--key=${env.ACME_KEY}`] }) })],
  ["keeps its files", harness({ command: () => ({ argv: ["acme"], files: { "../x": "" } }) })],
  ["reads unexpected output", harness({ parse: (line) => [{ type: "text", text: JSON.parse(line).text }] })],
  ["reads unexpected output", harness({ reader: () => ({ parse: () => [{ type: "usage", usd: Number.NaN }] }) })],
  ["declares what its login needs", harness({ login: { keys: ["OTHER_KEY"], help: "" } })],
  ["delivers each event", notifier((_, { fetch }) => fetch("https://other.example/"))],
  ["delivers each event", notifier(async () => {})],
  ["keeps an issue's title", notifier(({ title }, { fetch }) => fetch(PAGER, { headers: { title } }))],
  ["keeps an issue's title", notifier(({ title }, { run }) => run(["sh", "-c", `echo ${title}`]))],
  ["throws when a delivery fails", notifier((_, { fetch }) => fetch(PAGER).catch(() => {}))],
])("the check that a plugin %s… bites (%#)", async (check, plugin) => {
  await expect(assertConformance(plugin)).rejects.toThrow(new RegExp(`^${check}`))
})

test("a notifier that hangs fails its checks", async () => {
  const hanging = notifier(() => new Promise(() => {}))
  expect((await checkConformance(hanging, { timeoutMs: 10 })).at(-1).problem).toContain("did not finish")
})
