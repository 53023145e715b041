/** The first lockfile found decides. */
const INSTALLERS: ReadonlyArray<readonly [lockfile: string, command: string]> = [
  ["pnpm-lock.yaml", "pnpm install --frozen-lockfile"],
  ["bun.lock", "bun install --frozen-lockfile"],
  ["bun.lockb", "bun install --frozen-lockfile"],
  [".yarnrc.yml", "yarn install --immutable"],
  ["yarn.lock", "yarn install --frozen-lockfile"],
  ["package-lock.json", "npm ci"],
  ["npm-shrinkwrap.json", "npm ci"],
  ["uv.lock", "uv sync --locked"],
  ["Cargo.lock", "cargo fetch --locked"],
  ["go.sum", "go mod download"],
]

/** Files that decide what setup installs, wherever they are in the tree. */
export const MANIFESTS: ReadonlyArray<string> = [
  ...INSTALLERS.map(([lockfile]) => lockfile),
  ...["package.json", "pnpm-workspace.yaml", ".npmrc", ".yarnrc", ".pnpmfile.cjs", "bunfig.toml"],
  ...["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "requirements-dev.txt", "poetry.lock"],
  ...["Pipfile", "Pipfile.lock", "uv.toml", "Cargo.toml", "go.mod", "go.work", "Gemfile", "Gemfile.lock"],
  ...["composer.json", "composer.lock", "mix.exs", "mix.lock", "pom.xml", "build.gradle", "build.gradle.kts"],
  ...[".nvmrc", ".node-version", ".python-version", ".tool-versions", "mise.toml", "rust-toolchain.toml"],
]

/** The setup command that a project's top-level files call for. */
export const inferSetup = (has: (file: string) => boolean): string | null =>
  INSTALLERS.find(([lockfile]) => has(lockfile))?.[1] ?? null
