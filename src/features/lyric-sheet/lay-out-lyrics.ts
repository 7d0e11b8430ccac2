import { applySetting, firstThatFits, fitsPage, type Setting } from '../keepsakes/fit-to-page.ts'

function setting(points: number, columns: number, heading = 1): Setting {
  const leading = points < 11 ? 1.35 : 1.5
  return { '--size': points, '--columns': columns, '--heading': heading, '--leading': leading }
}

/** The handsomest first. The smallest stays above 9 pt on paper that is a hair narrower than A4. */
const ON_ONE_PAGE = [
  ...[19, 16.5, 14, 12.5].map((points) => setting(points, 1)),
  ...[13, 12, 11].map((points) => setting(points, 2)),
  ...[11, 10, 9.2].flatMap((points) => [1, 2].map((columns) => setting(points, columns, 0.7))),
  ...[10, 9.2].map((points) => setting(points, 3, 0.6)),
]
const ON_SEVERAL_PAGES = setting(10, 2, 0.6)

/** A longer verse may run on into the next column or page, or it would leave that one empty. */
const WHOLE_VERSE = { lines: 10, characters: 500 }
/** A line with its break. One that is as long as a paragraph is cut, at a space if it has one. */
const PIECE = /.{0,300}(?:\n|$)|.{1,300} |[^]{1,300}/gu

export interface LyricLayout {
  setting: Setting
  /** The words on each page. */
  pages: string[]
}

export function drawVerses(place: Element, words: string): void {
  const verses = words
    .trim()
    .split(/\n\s*\n/)
    .map((text) => {
      const verse = Object.assign(document.createElement('p'), { textContent: text })
      const isShort =
        text.split('\n').length <= WHOLE_VERSE.lines && text.length <= WHOLE_VERSE.characters
      verse.toggleAttribute('data-whole', isShort)
      return verse
    })
  place.replaceChildren(...verses)
}

/** How many of the pieces go on the next page, which ends with a verse where it can. */
function countForPage(pieces: string[], fit: (words: string) => boolean): number {
  let [most, tooMany] = [1, pieces.length + 1]
  while (tooMany - most > 1) {
    const count = Math.floor((most + tooMany) / 2)
    if (fit(pieces.slice(0, count).join(''))) most = count
    else tooMany = count
  }
  if (most === pieces.length) return most
  const verseEnd = pieces.lastIndexOf('\n', most)
  return verseEnd > 0 && most - verseEnd <= WHOLE_VERSE.lines ? verseEnd + 1 : most
}

/** Tries the lyrics on a sheet that is being measured, in its `place` for them. */
export function layOutLyrics(sheet: HTMLElement, place: Element, lyrics: string): LyricLayout {
  drawVerses(place, lyrics)
  const onOnePage = firstThatFits(sheet, ON_ONE_PAGE)
  if (onOnePage) return { setting: onOnePage, pages: [lyrics] }

  applySetting(sheet, ON_SEVERAL_PAGES)
  const pieces = (lyrics.replace(/\n\s*\n/g, '\n\n').match(PIECE) ?? []).filter(Boolean)
  const pages: string[] = []
  while (pieces.length > 0) {
    const count = countForPage(pieces, (words) => {
      drawVerses(place, words)
      return fitsPage(sheet)
    })
    pages.push(pieces.splice(0, count).join(''))
  }
  return { setting: ON_SEVERAL_PAGES, pages }
}
