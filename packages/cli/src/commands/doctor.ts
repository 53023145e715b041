import { CONFIG_FILE, Project, plural, Refusal } from "@machinist/core"
import { locateForge } from "@machinist/forge"
import { gitVersion } from "@machinist/git"
import { Effect } from "effect"
import { check, type Finding, pass, restingOn, together } from "../doctor/finding.ts"
import { forgeFindings } from "../doctor/forge.ts"
import { gateFindings } from "../doctor/gates.ts"
import { toolFindings } from "../doctor/tools.ts"
import { command, flag, jsonFlag } from "../frame/command.ts"
import { ForgeLive, LocalTier, ProjectTier, RunTier, ToolsLive } from "../layers.ts"
import { print, printJson } from "../output/print.ts"
import { table } from "../output/table.ts"
import { dim, green, red, yellow } from "../output/text.ts"

const found = (name: string, detail: string) => check(name, Effect.succeed(pass(detail)))

const aboutForge = Effect.flatMap(locateForge, (location) =>
  together([
    found("forge", location.kind === "local" ? "local, with no server" : `${location.kind} at ${location.root}`),
    restingOn(location.kind === "local" ? "remote" : "token", Effect.provide(forgeFindings, ForgeLive)),
  ]),
)

const aboutConfig = together([found("config", `${CONFIG_FILE} is valid`), restingOn("forge", aboutForge), toolFindings])

const examine = Effect.flatMap(Effect.zip(gitVersion, Effect.provide(Project, ProjectTier())), ([version, { root }]) =>
  together([
    found("git", `${version}, in ${root}`),
    restingOn("config", aboutConfig.pipe(Effect.provide(ToolsLive), Effect.provide(LocalTier()))),
  ]),
)

const LABELS = { pass: green("PASS"), warn: yellow("WARN"), fail: red("FAIL") }

const report = (findings: ReadonlyArray<Finding>) =>
  table(
    findings.flatMap(({ status, name, detail, fix }) => [
      ...detail.split("\n").map((line, at) => (at === 0 ? [LABELS[status], name, line] : ["", "", line])),
      ...(fix === null ? [] : [["", "", dim(`Fix: ${fix}`)]]),
    ]),
    { overflow: "wrap" },
  )

export default command({
  details: "It exits with 1 if a check fails. A warning doesn't count.",
  examples: { doctor: "Check git, forge, harness, sandbox and gate", "doctor --run-gates": "Also try the gates" },
  options: {
    runGates: flag("run-gates", "Run setup and the gates on the base branch, in a fresh workshop."),
    json: jsonFlag,
  },
  run: Effect.fnUntraced(function* ({ json, runGates }) {
    const checks = [...(yield* restingOn("git", examine))]
    const hasConfig = checks.some(({ name, status }) => name === "config" && status === "pass")
    if (runGates && hasConfig) checks.push(...(yield* restingOn("gates", Effect.provide(gateFindings, RunTier()))))
    const failed = checks.filter(({ status }) => status === "fail").length
    yield* json ? printJson({ ok: failed === 0, checks }) : print(report(checks))
    if (failed > 0)
      return yield* new Refusal({
        message: `${plural(failed, "check")} failed.`,
        next: "Apply each fix, then run `machinist doctor` again.",
      })
  }),
})
