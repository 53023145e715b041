import { fitting } from "./cells.ts"
import { lines, mapStrings, render, type Text } from "./text.ts"

const GAP = 2
const NARROWEST = 12
const WIDEST_PROSE = 100

/** A pipe has no width, so nothing is cut there. */
const screenWidth = () => process.stdout.columns || Number.POSITIVE_INFINITY

export const widthOf = (text: Text) => fitting(render(text, false)).width

const flattened = (text: Text) => mapStrings(text, (part) => render(part, false).replace(/[\n\t]+/g, " "))

/** One line of at most `width` terminal cells, with an ellipsis where it was cut. */
export const truncate = (text: Text, width: number): Text => {
  const line = flattened(text)
  if (widthOf(line) <= width) return line
  let room = width - 1
  const kept = mapStrings(line, (part) => {
    const { length, width: used } = fitting(part, Math.max(room, 0))
    room = length < part.length ? 0 : room - used
    return part.slice(0, length)
  })
  return [kept, "…"]
}

/** Breaks prose at spaces. */
export const wrap = (prose: string, width = Math.min(screenWidth(), WIDEST_PROSE)): string[] => {
  const wrapped: string[] = []
  for (const word of prose.split(" ")) {
    const last = wrapped.at(-1)
    if (last !== undefined && widthOf(`${last} ${word}`) <= width) wrapped[wrapped.length - 1] = `${last} ${word}`
    else wrapped.push(word)
  }
  return wrapped
}

interface Layout {
  readonly indent?: number
  readonly width?: number
  /** What happens to a table that is too wide: its widest columns are cut, or its last one wraps. */
  readonly overflow?: "cut" | "wrap"
}

const narrowed = (widths: ReadonlyArray<number>, room: number) => {
  const total = (cap: number) => widths.reduce((sum, width) => sum + Math.min(width, cap), 0)
  let cap = Math.min(Math.max(...widths), Math.max(room, NARROWEST))
  while (cap > NARROWEST && total(cap) > room) cap--
  return widths.map((width) => Math.min(width, cap))
}

/** Rows of cells in aligned columns, fitted to the terminal. */
export const table = (rows: ReadonlyArray<ReadonlyArray<Text>>, layout: Layout = {}): Text => {
  const { indent = 0, width = screenWidth(), overflow = "cut" } = layout
  const cells = rows.map((row) => row.map(flattened))
  const natural: number[] = []
  for (const row of cells) {
    for (const [column, cell] of row.entries()) natural[column] = Math.max(natural[column] ?? 0, widthOf(cell))
  }
  const widths = overflow === "cut" ? narrowed(natural, width - indent - GAP * (natural.length - 1)) : natural
  const lastStart = widths.slice(0, -1).reduce((sum, column) => sum + column + GAP, indent)

  const fit = (cell: Text, column: number, isLast: boolean): Text => {
    const room = widths[column] ?? 0
    const fitted = truncate(cell, room)
    if (!isLast) return [fitted, " ".repeat(room - widthOf(fitted) + GAP)]
    if (overflow === "cut" || lastStart + widthOf(cell) <= width) return fitted
    const prose = Math.max(width - lastStart, 2 * NARROWEST)
    return mapStrings(cell, (part) => wrap(part, prose).join(`\n${" ".repeat(lastStart)}`))
  }

  return lines(
    cells.map((row) => {
      const shown = row.slice(0, row.findLastIndex((cell) => widthOf(cell) > 0) + 1)
      return [" ".repeat(indent), shown.map((cell, column) => fit(cell, column, column === shown.length - 1))]
    }),
  )
}
