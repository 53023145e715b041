// @effect/cli's own scripts offer flags that we don't have, and its bash one misses commands with a hyphen.

/** What may follow some words of a command line, such as "", "queue", "queue defer" or "init --spec-source". */
export interface Completion {
  readonly after: string
  readonly words: ReadonlyArray<{ readonly word: string; readonly description: string }>
}

const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`
const fishQuote = (text: string) => `'${text.replace(/['\\]/g, "\\$&")}'`

// Each script tries the most exact context first: the command with the flag before the cursor, and then the command.
// Where nothing is offered, the shell completes file names.

const bash = (completions: ReadonlyArray<Completion>) => `_machinist() {
  local context words one= two= previous=\${COMP_WORDS[COMP_CWORD-1]}
  ((COMP_CWORD > 1)) && one=\${COMP_WORDS[1]}
  ((COMP_CWORD > 2)) && two=\${COMP_WORDS[2]}
  for context in "$one $two $previous" "$one $previous" "$one $two" "$one"; do
    case $context in
${completions.map(({ after, words }) => `      ${quote(after)}) words=${quote(words.map(({ word }) => word).join(" "))}; break ;;`).join("\n")}
    esac
  done
  COMPREPLY=($(compgen -W "$words" -- "\${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _machinist machinist`

const zsh = (completions: ReadonlyArray<Completion>) => `#compdef machinist
_machinist() {
  local key one= two= previous=\${words[CURRENT-1]}
  local -a offers
  ((CURRENT > 2)) && one=\${words[2]}
  ((CURRENT > 3)) && two=\${words[3]}
  for key in "$one $two $previous" "$one $previous" "$one $two" "$one"; do
    case $key in
${completions.map(({ after, words }) => `      ${quote(after)}) offers=(${words.map(({ word, description }) => quote(`${word}:${description}`)).join(" ")}); break ;;`).join("\n")}
    esac
  done
  _describe machinist offers || _files
}
if [[ \${funcstack[1]} == _machinist ]]; then _machinist "$@"; else compdef _machinist machinist; fi`

const fish = (completions: ReadonlyArray<Completion>) => `function __machinist_offers
  set -l typed (commandline -opc)
  for context in "$typed[2] $typed[3] $typed[-1]" "$typed[2] $typed[-1]" "$typed[2] $typed[3]" "$typed[2]"
    switch $context
${completions
  .map(({ after, words }) => {
    const offers = words.flatMap(({ word, description }) => [word, description].map(fishQuote)).join(" ")
    const body = words.length > 0 ? `printf '%s\\t%s\\n' ${offers}` : "__fish_complete_path (commandline -ct)"
    return `      case ${fishQuote(after)}; ${body}; return`
  })
  .join("\n")}
    end
  end
end
complete -c machinist -f -a '(__machinist_offers)'`

export const SCRIPTS = { bash, zsh, fish }
