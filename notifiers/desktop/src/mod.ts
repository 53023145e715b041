import { platform } from "node:os"
import { defineNotifier, type Notification, type NotifierHost, type Permissions } from "@machinist/plugin"

const NOT_FOUND = 127
const SCREENS = ["DISPLAY", "WAYLAND_DISPLAY"]
const BUS = ["DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"]

/** The body may hold markup, and notify-send expands backslash escapes in it first: `\074` would become `<`. */
const asBody = (text: string) =>
  text.replaceAll("\\", "\\\\").replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")

const onLinux = async ({ event, title, message }: Notification, { env, run }: NotifierHost) => {
  const hasScreen = SCREENS.some(env)
  if (!hasScreen && !BUS.some(env)) return
  const urgency = `--urgency=${event === "failure" ? "critical" : "normal"}`
  const { exitCode, output } = await run(["notify-send", "--app-name=machinist", urgency, "--", title, asBody(message)])
  // A service on a desktop has a bus and no screen, and so has a login to a server, where nobody listens.
  if (exitCode === 0 || !hasScreen) return
  throw new Error(
    exitCode === NOT_FOUND
      ? "notify-send is not installed. Install libnotify-bin (or libnotify), or set `notifications.backend: disabled`."
      : `notify-send failed. ${output}`,
  )
}

/** The text travels as arguments, so it is never read as AppleScript. */
const SCRIPT = ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"]

const onMac = async ({ title, message }: Notification, { run }: NotifierHost) => {
  const { exitCode, output } = await run(["osascript", ...SCRIPT.flatMap((line) => ["-e", line]), "--", title, message])
  if (exitCode !== 0) throw new Error(`osascript failed. ${output}`)
}

const isMac = () => platform() === "darwin"

/** Shows a notification on Linux or macOS, and does nothing where there is no desktop. */
export default defineNotifier({
  name: "desktop",
  permissions: (): Permissions =>
    isMac() ? { run: ["osascript"] } : { run: ["notify-send"], env: [...SCREENS, ...BUS, "XAUTHORITY"] },
  notify: (notification, host) => (isMac() ? onMac : onLinux)(notification, host),
})
