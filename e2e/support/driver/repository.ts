import { type GitAccess, gitActions, gitReadings } from "./git.ts"
import type { Actions, ForgeDriver, Readings, RepositoryOptions, Role, TestRepository } from "./types.ts"

export const NEW_ISSUE = {
  title: "Add a greeting",
  body: "Greet whoever runs the program.",
  labels: ["agent-task"],
}

/** What each forge does in its own way. */
export interface Backend {
  readonly access: GitAccess
  readonly readings: Readings
  actions(role: Role): Actions
}

/** Puts a new, empty repository together with its first commit. */
export async function assemble(
  forge: ForgeDriver,
  name: string,
  { defaultBranch = "main", files = { "README.md": "# Example\n" } }: RepositoryOptions,
  { access, readings, actions }: Backend,
): Promise<TestRepository> {
  const as = (role: Role) => ({ ...actions(role), ...gitActions(access, defaultBranch, role) })
  await as("owner").push(defaultBranch, files, { message: "Start the project" })
  const cloneUrl = `${forge.root}/owner/${name}.git`
  return {
    forge,
    owner: "owner",
    name,
    cloneUrl,
    defaultBranch,
    as,
    ...as("owner"),
    ...readings,
    ...gitReadings(access),
  }
}
