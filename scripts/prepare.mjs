// Builds the bundle when npm packs this repository or installs it from a git URL.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs"
import { join } from "node:path"

const { env } = process

// pnpm runs this script after every install, and the build starts with such an install.
const underPnpm = env.npm_config_user_agent?.startsWith("pnpm")

// To install a git URL, npm clones it and runs a second npm in the clone. That one inherits --global, and so links the
// global package to a clone that is about to be deleted.
const underInnerNpm = env._PACOTE_NO_PREPARE_ && env.npm_config_global === "true"

/** Leaves an empty folder for the outer npm to unpack into. */
const removeLinkToClone = () => {
  const installed = join(env.npm_config_global_prefix, "lib", "node_modules", env.npm_package_name)
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()
  if (!isLink || realpathSync(installed) !== realpathSync(process.cwd())) return
  unlinkSync(installed)
  mkdirSync(installed)
}

if (!underPnpm) {
  if (underInnerNpm) removeLinkToClone()
  else await import("./bootstrap.mjs")
}
