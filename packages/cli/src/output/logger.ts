import { Logger, LogLevel } from "effect"
import { warning, write } from "./print.ts"

/** Effect's log lines are progress, so they go to stderr, without fiber ids or timestamps. */
export const stderrLogger = Logger.make<unknown, void>(({ logLevel, message }) => {
  const text = [message].flat().map(String).join(" ")
  if (text !== "") write(process.stderr, LogLevel.greaterThanEqual(logLevel, LogLevel.Warning) ? warning(text) : text)
})
