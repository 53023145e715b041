import { defineHarness } from "@machinist/plugin"

/** Runs whatever `harness.command` names. Its whole stdout is the final text. */
export default defineHarness({
  name: "command",
  permissions: {},
  command: () => ({ argv: [] }),
})
