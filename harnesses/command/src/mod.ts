import { defineHarness } from "@machinist/plugin"

/** Runs `harness.command`, which machinist puts in the place of `argv[0]`. Its whole stdout is the final text. */
export default defineHarness({
  name: "command",
  permissions: {},
  command: () => ({ argv: ["harness.command"] }),
})
