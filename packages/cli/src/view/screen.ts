import { Effect } from "effect"
import { truncate } from "../output/table.ts"
import { dim, hasColour, render, type Text } from "../output/text.ts"

export const isLive = (stream: NodeJS.WriteStream) => stream.isTTY === true && process.env.TERM !== "dumb"

/** Lines at the bottom of a terminal that are redrawn in place, under whatever is printed for good. */
export const liveRegion = (stream: NodeJS.WriteStream) =>
  Effect.acquireRelease(
    Effect.sync(() => {
      let shown: ReadonlyArray<string> = []
      const paint = (above: string, rows: ReadonlyArray<string>) => {
        const erase = shown.length === 0 ? "" : `\r\x1b[${shown.length}A\x1b[J`
        stream.write(erase + above + rows.map((row) => `${row}\n`).join(""))
        shown = rows
      }
      return {
        /** A row that wraps or scrolls away can't be erased, so rows are cut to the screen. */
        draw: (rows: ReadonlyArray<Text>) => {
          const room = Math.max((stream.rows || 24) - 2, 1)
          const fitting =
            rows.length > room ? [...rows.slice(0, room - 1), dim(`and ${rows.length - room + 1} more lines`)] : rows
          const next = fitting.map((row) => render(truncate(row, (stream.columns || 80) - 1), hasColour(stream)))
          if (next.join("\n") !== shown.join("\n")) paint("", next)
        },
        say: (text: Text) => paint(`${render(text, hasColour(stream))}\n`, shown),
      }
    }),
    ({ draw }) => Effect.sync(() => draw([])),
  )
