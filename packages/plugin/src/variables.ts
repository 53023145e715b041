import type { NotifierHost } from "./notifier.ts"

/** The `check` of an option that names a variable. End the option's name in `_env`, and its value is kept secret. */
export const checkVariable = (name: string) =>
  /^[A-Za-z_]\w*$/.test(name) ? undefined : "the name of an environment variable, not its value"

/** The value of a variable that a notifier can't do without. */
export const requireVariable = ({ env }: Pick<NotifierHost, "env">, name: string) => {
  const value = env(name)?.trim()
  if (!value) throw new Error(`The variable ${name} is not set.`)
  return value
}
