import { generateKeyPairSync } from "node:crypto"
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll } from "vitest"
import { approved, filed } from "../pipeline/stages.ts"
import { startForge } from "../support/forge.ts"

export const PLACES = ["spec", "execute", "gate"] as const
export type Place = (typeof PLACES)[number]

export const PRIVATE_KEY = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({
  type: "pkcs8",
  format: "pem",
})

/** The GitHub stand-in for one test file. It serves the cases in which the forge makes no difference. */
export async function standIn() {
  const forge = await startForge("github")
  afterAll(() => forge.stop())
  return forge
}

/** A task that is about to reach `place`. `play` has the agent or the gate run shell text there, as often as asked. */
export async function taskBefore(place: Place, forge, options = {}) {
  const task = await (place === "spec" ? filed : approved)(forge, options)
  const gate = join(task.notes, "gate.sh")
  // Configured and not committed: the checkout's config counts, and the base stays where it is.
  if (place === "gate")
    task.write({ "machinist.yaml": task.read("machinist.yaml").replace('command: "true"', `command: sh ${gate}`) })
  let played = false
  return {
    ...task,
    play(script: string) {
      if (place === "gate") writeFileSync(gate, `${script}\ntrue\n`)
      else task.agent({ [place]: `${script}\nusual` })
      const command = played ? ["retry", task.issue, "--run"] : [place === "spec" ? "spec" : "run", task.issue]
      played = true
      return task.machinist(...command)
    },
    /** What someone who reads the forge would take for progress. */
    async published() {
      const refs = Object.entries(await task.repository.refs()).filter(([name]) => !name.startsWith("refs/machinist/"))
      return { refs, drafts: (await task.repository.pulls()).map(({ draft }) => draft) }
    },
  }
}

export const textOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8") : "")

export const textUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => textOf(join(entry.parentPath, entry.name)))
    .join("\n")
