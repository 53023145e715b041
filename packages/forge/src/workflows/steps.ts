import { expression, verbatim } from "./expressions.ts"
import { BUNDLE_FILE, type Source } from "./source.ts"

/** What a job needs in order to run its harnesses. */
export interface Agents {
  readonly packages: ReadonlyArray<{ readonly package: string; readonly version: string; readonly node?: number }>
  /** The Actions secret for each environment variable. */
  readonly secrets: Readonly<Record<string, string>>
  /** Third-party plugins, which need a grant on each machine. */
  readonly plugins: ReadonlyArray<string>
}

const CHECKOUT = "actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd"
const SETUP_NODE = "actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e"

export const ACTION_VERSIONS = new Map([
  [CHECKOUT, "v6.0.2"],
  [SETUP_NODE, "v6.4.0"],
])

const script = (...lines: ReadonlyArray<string>) => `${lines.join("\n")}\n`

/** No event of these workflows checks out a pull request unless it is asked to. */
const checkout = { name: "Check out the default branch", uses: CHECKOUT, with: { "persist-credentials": false } }

/** The runner's own Node stays if it will do, because gates run with it too. */
const node = (least: number) => [
  {
    name: "Look for Node",
    id: "node",
    run: script(
      `node -e 'process.exit(process.versions.node.localeCompare("${least}", "en", { numeric: true }) < 0 ? 1 : 0)' ||`,
      '  echo missing=true >> "$GITHUB_OUTPUT"',
    ),
  },
  {
    name: "Install Node",
    if: "steps.node.outputs.missing",
    uses: SETUP_NODE,
    with: { "node-version": `${Math.max(22, Math.floor(least))}`, "package-manager-cache": false },
  },
]

const npmInstall = (folder: string) => [
  `npm install --prefix "$RUNNER_TEMP/${folder}" --install-links --no-audit --no-fund -- "$PACKAGE"`,
  `echo "$RUNNER_TEMP/${folder}/node_modules/.bin" >> "$GITHUB_PATH"`,
]

const machinist = (source: Source) =>
  source.kind === "npm"
    ? { name: "Install machinist", env: { PACKAGE: source.specifier }, run: script(...npmInstall("machinist")) }
    : {
        name: "Unpack machinist",
        run: script(
          'mkdir -p "$RUNNER_TEMP/machinist/bin"',
          'cd "$RUNNER_TEMP/machinist"',
          `node -e 'for (const file of JSON.parse(fs.readFileSync(0)).files) fs.writeFileSync(...file, { mode: 0o755 })' \\`,
          `  < "$GITHUB_WORKSPACE/${BUNDLE_FILE}"`,
          "ln -sf ../bin.cjs bin/machinist",
          'echo "$PWD/bin" >> "$GITHUB_PATH"',
        ),
      }

/** Only GitHub's throwaway machines are changed. On any other, machinist says what its owner must install. */
const sandbox = {
  name: "Install the sandbox",
  run: script(
    '[ "$RUNNER_ENVIRONMENT" = github-hosted ] || exit 0',
    "if ! hash bwrap socat rg fdfind 2> /dev/null; then",
    "  sudo apt-get update -qq",
    "  sudo apt-get install -qq --no-install-recommends bubblewrap socat ripgrep fd-find",
    "fi",
    "# Ubuntu 24.04 denies bubblewrap the user namespaces that it needs.",
    "bwrap --unshare-all --ro-bind / / true || sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",
  ),
}

const harness = ({ package: name, version }: Agents["packages"][number]) => ({
  name: `Install ${name}`,
  env: { PACKAGE: `${name}@${version}` },
  run: script('if npm ls --global "$PACKAGE" > /dev/null; then exit 0; fi', ...npmInstall("harness")),
})

const grant = (specifier: string) => ({
  name: "Allow a plugin of this repository",
  env: { PLUGIN: verbatim(specifier) },
  run: 'machinist plugin allow "$PLUGIN" --yes',
})

const OLDEST_NODE = 20.12

/** A job's steps. Only the last is given the token and the secrets. */
export const stepsFor = (command: string, source: Source, agents: Agents, confined: boolean) => [
  checkout,
  ...node(Math.max(OLDEST_NODE, ...agents.packages.map((each) => each.node ?? 0))),
  machinist(source),
  ...(confined ? [sandbox] : []),
  ...agents.packages.map(harness),
  ...agents.plugins.map(grant),
  {
    name: `machinist ci ${command}`,
    env: {
      ...Object.fromEntries(
        Object.entries(agents.secrets).map(([variable, secret]) => [variable, expression(`secrets.${secret}`)]),
      ),
      GITHUB_TOKEN: expression("github.token"),
    },
    // With `exec`, a cancelled job's signal reaches machinist, which then records the cancellation.
    run: `exec machinist ci ${command} 2>&1`,
  },
]
