const BASE = /^(PATH|HOME|USER|LOGNAME|SHELL|LANG|LANGUAGE|LC_[A-Z]+|TZ|(HTTPS?|ALL|NO)_PROXY|(https?|all|no)_proxy)$/

/** The variables of machinist's own that a process gets. */
export const inheritedEnvironment = (allowed: ReadonlyArray<string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value !== undefined && (BASE.test(name) || allowed.includes(name)) ? [[name, value]] : [],
    ),
  )
