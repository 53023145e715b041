import { expect, test } from "vitest"
import { defineNotifier, tryNotifier } from "./mod.ts"

const attempt = (net, url, init = {}) =>
  tryNotifier(defineNotifier({ name: "pager", permissions: { net }, notify: (_, { fetch }) => fetch(url, init) }), {
    env: { HOOK: "https://hook.example:8443/path" },
  })

test.each([
  ["a.example", "https://A.example/x"],
  ["a.example", "http://a.example:8080/"],
  ["*.a.example", "https://b.a.example/"],
  ["a.example:443", "https://a.example/"],
  ["https://a.example/root", "https://a.example/"],
  ["$HOOK", "https://hook.example:8443/other"],
])("net: %s covers %s", async (entry, url) => {
  expect((await attempt([entry], url)).requests).toHaveLength(1)
})

test.each([
  ["a.example", "https://a.example.b.example/"],
  ["a.example", "https://b.a.example/"],
  ["*.a.example", "https://ba.example/"],
  ["a.example:8443", "https://a.example/"],
  ["$HOOK", "https://hook.example/"],
  ["$UNSET", "https://a.example/"],
])("net: %s doesn't cover %s", async (entry, url) => {
  await expect(attempt([entry], url)).rejects.toThrow(`pager lacks the permission \`net: ${new URL(url).host}\``)
})

test.each(["file://a.example/secret", "https://user:secret@a.example/", "secret"])(
  "the address %s is refused without being quoted",
  async (url) => {
    const { message } = await attempt(["a.example"], url).catch((error) => error)
    expect(message).toMatch(/^The address/)
    expect(message).not.toContain("secret")
  },
)

test("an Authorization header leaves the machine only over https", async () => {
  const init = { headers: { Authorization: "Bearer x" } }
  await expect(attempt(["a.example"], "http://a.example/", init)).rejects.toThrow("needs an https URL")
  expect((await attempt(["localhost"], "http://localhost/", init)).requests).toHaveLength(1)
})
