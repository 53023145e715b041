import { platform } from "node:os"
import { assertConformance, tryNotifier } from "@machinist/plugin"
import { beforeEach, expect, test, vi } from "vitest"
import desktop from "./mod.ts"

vi.mock("node:os", () => ({ platform: vi.fn() }))
beforeEach(() => {
  platform.mockReturnValue("linux")
})

const notification = { title: '--icon=x" & do shell script "x', message: '<a href="x">A & B</a> \\074b>' }

test.each(["linux", "darwin"])("passes the conformance kit on %s", async (system) => {
  platform.mockReturnValue(system)
  await expect(assertConformance(desktop)).resolves.toBeUndefined()
})

test("notify-send gets text, and no option, markup or escape", async () => {
  const { programs } = await tryNotifier(desktop, { notification, env: { WAYLAND_DISPLAY: "wayland-0" } })
  expect(programs[0].argv.slice(-3)).toEqual([
    "--",
    notification.title,
    '&lt;a href="x"&gt;A &amp; B&lt;/a&gt; \\\\074b&gt;',
  ])
})

test("osascript gets text as arguments, and the same script every time", async () => {
  platform.mockReturnValue("darwin")
  const [{ argv }] = (await tryNotifier(desktop, { notification })).programs
  expect(argv.slice(-3)).toEqual(["--", notification.title, notification.message])
  expect(argv.slice(0, -2)).toEqual((await tryNotifier(desktop)).programs[0].argv.slice(0, -2))
})

test("it is quiet where there is no desktop", async () => {
  expect((await tryNotifier(desktop, { env: {} })).programs).toEqual([])
  const onServer = { env: { XDG_RUNTIME_DIR: "/run/user/1000" }, exitCode: 1 }
  expect((await tryNotifier(desktop, onServer)).programs).toHaveLength(1)
})

test("on a desktop without notify-send it says what to install", async () => {
  await expect(tryNotifier(desktop, { env: { DISPLAY: ":0" }, exitCode: 127 })).rejects.toThrow("libnotify")
})
