const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u

/** By most of its letters. `dir="auto"` goes by the first, which may be the V of "Verse 1". */
export function mainDirectionOf(text: string): 'ltr' | 'rtl' {
  const letters = text.match(/\p{L}/gu) ?? []
  const fromRight = letters.filter((letter) => RIGHT_TO_LEFT.test(letter))
  return fromRight.length * 2 > letters.length ? 'rtl' : 'ltr'
}
