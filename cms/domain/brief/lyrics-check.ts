import { itemsOf, type Wishes } from '../orders/wishes.ts'

/** Letters whose accent Unicode does not count as one. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe', ς: 'σ' }
/** Accents and optional vowel points. The marks of Indic scripts, Thai and kana spell, and stay. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05bd\u05bf-\u05c7]|[\u064b-\u065f]|\u0670|\u0640/gu
/** Scripts that put no space between words, or join small words to their neighbour. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Arab}\p{sc=Hebr}]+/gu

/** Without case, accents or punctuation. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/./gu, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC')
    .replace(UNSPACED, (run) => run.replace(/\P{M}\p{M}*/gu, ' $& '))
    .replace(/\p{So}/gu, ' $& ')
    .replace(/[^\p{L}\p{M}\p{N}\p{So}]+/gu, ' ')
    .trim()
}

/** Whole words only, so that "old" is not found in "golden". */
export function says(lyrics: string, phrase: string): boolean {
  const wanted = fold(phrase)
  return wanted !== '' && ` ${fold(lyrics)} `.includes(` ${wanted} `)
}

/** One thing that the song has to get right. */
export interface BriefPoint {
  /** Holds the item's words, so a tick for an item that was corrected since does not count. */
  key: string
  kind: 'must' | 'never' | 'name'
  text: string
}

export const NAME_POINT: BriefPoint = { key: 'name', kind: 'name', text: '' }

export function listedPoints(wishes: Wishes | null | undefined): BriefPoint[] {
  const points = (kind: 'must' | 'never', list?: string): BriefPoint[] =>
    itemsOf(list).map((text) => ({ key: `${kind}:${text}`, kind, text }))
  return [...points('must', wishes?.mustSay), ...points('never', wishes?.neverSay)]
}

/** What the artist ticks at upload: both lists, and the name if the customer said how it sounds. */
export function pointsToTick(wishes: Wishes | null | undefined): BriefPoint[] {
  const guided = wishes?.pronunciation || wishes?.recordingId
  return [...listedPoints(wishes), ...(guided ? [NAME_POINT] : [])]
}

export function promiseOf({ kind, text }: BriefPoint): string {
  if (kind === 'name') return 'The name is sung as the customer says it'
  return kind === 'must' ? `The song says “${text}”` : `The song never says “${text}”`
}

export function untickedProblem(
  wishes: Wishes | null | undefined,
  ticked: unknown[],
): string | null {
  const open = pointsToTick(wishes).filter(({ key }) => !ticked.includes(key))
  return open.length > 0 ? `Please check and tick: ${open.map(promiseOf).join('; ')}.` : null
}

export function missOf({ kind, text }: BriefPoint): string {
  if (kind === 'name') return 'The name is mispronounced'
  return kind === 'must' ? `“${text}” is missing` : `“${text}” should not be in it`
}

/** What the written lyrics show. Only a hint, because an item may be an idea put in other words. */
export function findingOn(lyrics: string, point: BriefPoint): { ok: boolean; text: string } | null {
  if (point.kind === 'name' || !lyrics.trim()) return null
  const found = says(lyrics, point.text)
  return {
    ok: found === (point.kind === 'must'),
    text: found ? 'Found in the lyrics' : 'Not found in the lyrics',
  }
}

/** The items of both lists that these lyrics do not bear out. */
export function doubtfulPoints(wishes: Wishes | null | undefined, lyrics: string): BriefPoint[] {
  return listedPoints(wishes).filter((point) => findingOn(lyrics, point)?.ok === false)
}
