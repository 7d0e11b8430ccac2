import { type CSSProperties, type ReactElement, type Ref, useCallback, useState } from 'react'
import type { LyricSheet } from '../../../cms/domain/giving/lyric-sheet.ts'
import { songFor } from '../../../cms/domain/making/song-title.ts'
import { mainDirectionOf } from '../../../cms/domain/values/direction.ts'
import { Signature, type Signer } from '../../ui/Signature.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { type Setting, useFitToPage } from '../keepsakes/fit-to-page.ts'
import { drawVerses, layOutLyrics, type LyricLayout } from './lay-out-lyrics.ts'

type Song = LyricSheet & { lyrics: string; shop: Signer }

interface PageProps {
  song: Song
  words: string
  setting?: Setting
  number: number
  count: number
  ref?: Ref<HTMLElement>
}

function Page({ song, words, setting, number, count, ref }: PageProps): ReactElement {
  const { title, artistName } = song
  const Heading = number === 1 ? 'h1' : 'h2'
  return (
    <article ref={ref} className="keepsake lyric-page" style={setting as CSSProperties}>
      <div className="lyric-sheet">
        <header>
          <Sleeve title={title} theme={song.theme} />
          <Heading dir="auto">{title}</Heading>
          {!title.includes(song.recipientName) && <p>{songFor(song)}</p>}
        </header>
        <div
          ref={(place) => void (place && drawVerses(place, words))}
          dir={mainDirectionOf(song.lyrics)}
          className="lyric-verses"
        />
        <footer>
          {artistName && (
            <p>
              A song by <bdi>{artistName}</bdi>
            </p>
          )}
          {song.shop.logo && (
            <p className="mt-[0.6em]">
              <Signature {...song.shop} />
            </p>
          )}
          {count > 1 && <p className="lyric-page-number">{`${number} of ${count}`}</p>}
        </footer>
      </div>
    </article>
  )
}

/** One page that fits both Letter and A4, or several where one would need type under 9 pt. */
export function Sheet({ song }: { song: Song }): ReactElement {
  const { lyrics } = song
  const [layout, setLayout] = useState<LyricLayout>()
  const first = useFitToPage(
    useCallback(
      (sheet) => {
        const place = sheet.querySelector('.lyric-verses')
        if (place) setLayout(layOutLyrics(sheet, place, lyrics))
      },
      [lyrics],
    ),
  )
  const pages = layout?.pages ?? [lyrics]
  return (
    <>
      {pages.length > 1 && (
        <p className="notice mb-6 print:hidden">
          {`These lyrics take ${pages.length} pages. On one, they would be too small to read.`}
        </p>
      )}
      {pages.map((words, index) => (
        <Page
          key={index}
          ref={index === 0 ? first : undefined}
          {...{ song, words }}
          setting={layout?.setting}
          number={index + 1}
          count={pages.length}
        />
      ))}
    </>
  )
}
