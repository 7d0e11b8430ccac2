import { useLayoutEffect, useRef, type ReactElement } from 'react'
import type { LyricSheet } from '../../../cms/domain/giving/lyric-sheet.ts'
import { songFor } from '../../../cms/domain/making/song-title.ts'
import { Sleeve } from '../../ui/Sleeve.tsx'

/** Type size in hundredths of the sheet's width, and columns: the handsomest first. */
const SETTINGS = [
  [3.2, 1],
  [2.8, 1],
  [2.4, 1],
  [2.1, 1],
  [2.2, 2],
  [2, 2],
  [1.8, 2],
  [1.6, 2],
  [1.4, 2],
  [1.3, 3],
  [1.1, 3],
]

/** Measures rather than counts, since scripts differ so in size. Words that never fit run on. */
function fitToPage(sheet: HTMLElement): void {
  for (const [size, columns] of SETTINGS) {
    sheet.style.setProperty('--size', `${size}cqw`)
    sheet.style.setProperty('--columns', String(columns))
    if (sheet.offsetHeight <= parseFloat(getComputedStyle(sheet).minHeight) + 1) return
  }
}

/** One page that fits both Letter and A4. Every length follows its width, so it prints as it shows. */
export function Sheet({
  title,
  lyrics,
  artistName,
  ...brief
}: LyricSheet & { lyrics: string }): ReactElement {
  const sheet = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    const fit = (): void => void (sheet.current && fitToPage(sheet.current))
    fit()
    void document.fonts.ready.then(fit)
  }, [lyrics])

  const whom = songFor(brief)
  return (
    <div className="lyric-paper">
      <article ref={sheet} className="lyric-sheet">
        <header>
          <Sleeve title={title} occasion={brief.occasion} />
          <h1 dir="auto">{title}</h1>
          {!title.includes(brief.recipientName) && <p>{whom}</p>}
        </header>
        <div className="lyric-verses">
          {lyrics.split(/\n\s*\n/).map((verse, index) => (
            <p key={index}>{verse}</p>
          ))}
        </div>
        <footer>
          {artistName && (
            <>
              A song by <bdi>{artistName}</bdi>
            </>
          )}
        </footer>
      </article>
    </div>
  )
}
