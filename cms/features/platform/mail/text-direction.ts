export type Direction = 'ltr' | 'rtl'

const LETTER = String.raw`[\p{L}&&[\p{scx=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]]`
const RIGHT_TO_LEFT = new RegExp(LETTER, 'v')
/** From one such letter to the last that follows with no other script between. */
const RUN = new RegExp(String.raw`(${LETTER}(?:\P{L}*${LETTER})*\p{M}*)`, 'v')
const LEFT_TO_RIGHT_MARK = '\u200E'

/** The first letter decides, as with `dir="auto"`, which several mail programs ignore. */
export function directionOf(text: string, withoutLetters: Direction = 'ltr'): Direction {
  const [letter] = /\p{L}/u.exec(text) ?? []
  if (!letter) return withoutLetters
  return RIGHT_TO_LEFT.test(letter) ? 'rtl' : 'ltr'
}

/** The parts at odd places run right to left. */
export function splitAtRightToLeft(text: string): string[] {
  return text.split(RUN)
}

/** In plain text, an English sentence that opens with an Arabic name would be laid out backwards. */
export function keepLeftToRight(sentence: string): string {
  return directionOf(sentence) === 'rtl' ? LEFT_TO_RIGHT_MARK + sentence : sentence
}
