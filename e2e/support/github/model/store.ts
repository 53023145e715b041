import { appendFileSync, mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { listRefs } from "../../driver/git.ts"
import { git } from "../../run.ts"

const CONFIG = `
[user]
  name = GitHub
  email = noreply@example.com
[receive]
  hideRefs = refs/pull/
  autogc = false
[uploadpack]
  allowFilter = true
  allowAnySHA1InWant = true
`

/** The bare repository behind a stand-in repository. */
export class Store {
  refs: Record<string, string> = {}
  private reading: Promise<unknown> = Promise.resolve()
  private readonly merges = new Map<string, Promise<string | null>>()

  private constructor(readonly path: string) {}

  static async create(path: string, defaultBranch: string) {
    mkdirSync(path)
    await git(path, ["init", "--quiet", "--bare", "--template=", `--initial-branch=${defaultBranch}`])
    appendFileSync(join(path, "config"), CONFIG)
    return new Store(path)
  }

  /** Reads take turns, so that an older one never replaces a newer. */
  async readRefs() {
    const read = async () => {
      this.refs = await listRefs(this.path)
    }
    this.reading = this.reading.then(read, read)
    await this.reading
  }

  /** As a loose ref, since thousands of pull requests can't each afford a process. */
  writePullRef(number: number, head: string) {
    const folder = join(this.path, "refs/pull", String(number))
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, "head"), `${head}\n`)
  }

  hasCommit(sha: string) {
    return git(this.path, ["cat-file", "-e", `${sha}^{commit}`]).then(
      () => true,
      () => false,
    )
  }

  /** The tree that merging "BASE HEAD" gives, or null for a conflict. One process answers for `others` too. */
  mergedTree(pair: string, others: () => string[]) {
    if (!this.merges.has(pair)) {
      const pairs = [...new Set([pair, ...others()])].filter((each) => !this.merges.has(each))
      const args = ["merge-tree", "--stdin", "--no-messages", "--name-only", "--allow-unrelated-histories"]
      const trees = git(this.path, args, { input: `${pairs.join("\n")}\n` }).then((output) =>
        output.split("\0\0").map((result) => (result.startsWith("1") ? result.slice(2) : null)),
      )
      for (const [index, each] of pairs.entries())
        this.merges.set(
          each,
          trees.then((all) => all[index] ?? null),
        )
    }
    return this.merges.get(pair) as Promise<string | null>
  }

  async commitMerge(base: string, head: string, tree: string, message: string) {
    const ref = `refs/heads/${base}`
    const commit = (await git(this.path, ["commit-tree", tree, "-p", ref, "-p", head, "-m", message])).trim()
    await git(this.path, ["update-ref", ref, commit, this.refs[ref] ?? ""])
    return commit
  }
}
