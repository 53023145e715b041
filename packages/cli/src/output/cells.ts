import { eastAsianWidth } from "get-east-asian-width"

const NARROW = /^[ -~…–→│]*$/
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u

// Made on first use, since it takes longer than most commands' whole output.
let segmenter: Intl.Segmenter | undefined

/** How much of a text fits in `room` terminal cells: its length in code units, and its width. */
export const fitting = (text: string, room = Infinity) => {
  if (NARROW.test(text)) return { length: Math.min(text.length, room), width: Math.min(text.length, room) }
  segmenter ??= new Intl.Segmenter()
  let width = 0
  for (const { segment, index } of segmenter.segment(text)) {
    const cells = EMOJI.test(segment) ? 2 : eastAsianWidth(segment.codePointAt(0) ?? 0)
    if (width + cells > room) return { length: index, width }
    width += cells
  }
  return { length: text.length, width }
}
