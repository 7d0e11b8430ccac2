import { type ReactElement, useState } from 'react'
import type { SongTiming } from '../../../cms/domain/making/song-timing.ts'
import type { TimedLine } from '../../../cms/domain/making/timed-lyrics.ts'
import { Button } from '../../ui/Button.tsx'
import { Player } from '../../ui/player/Player.tsx'
import { CueList } from './CueList.tsx'
import { sheetOf, timedLines } from './cues.ts'
import { PasteLrc } from './PasteLrc.tsx'
import { SaveTiming } from './SaveTiming.tsx'
import { Stage } from './Stage.tsx'
import { TapPad } from './TapPad.tsx'
import { usePlayback } from './use-playback.ts'
import { useSheet } from './use-sheet.ts'

interface Props {
  song: SongTiming
  onChanged: (song: SongTiming) => void
}

export function Timer({ song, onChanged }: Props): ReactElement {
  const work = useSheet(song)
  const { sheet } = work
  const [player, setPlayer] = useState<HTMLElement | null>(null)
  const [deck, setDeck] = useState<HTMLElement | null>(null)
  const playback = usePlayback(player)

  function showDeck(): void {
    deck?.scrollIntoView({ block: 'center' })
    deck?.focus({ preventScroll: true })
  }

  function take(lines: TimedLine[]): void {
    work.change(sheetOf(song.lyrics, lines))
    showDeck()
  }

  return (
    <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-2 lg:gap-12">
      <div className="grid grid-cols-1 gap-4 lg:sticky lg:top-24">
        {work.isOutdated && (
          <p role="alert" className="notice notice-warning">
            The lyrics were rewritten, so the times that you had not saved no longer fit them.
          </p>
        )}
        <section
          ref={setDeck}
          tabIndex={-1}
          aria-label="Tap along"
          className="night grid grid-cols-1 gap-4 rounded-2xl p-4 outline-none sm:p-6"
        >
          <Stage sheet={sheet} time={playback.time} />
          <TapPad {...{ work, playback }} />
          <div ref={setPlayer}>
            <Player title={song.title} track={song.track} />
          </div>
        </section>
        <SaveTiming {...{ song, work, onChanged }} />
      </div>
      <div className="grid grid-cols-1 gap-5">
        {sheet.next === 0 && song.earlierLines.length > 0 && (
          <div className="notice grid justify-items-start gap-3">
            <p>
              An earlier take was timed. If this one keeps its pace, start there and listen through.
            </p>
            <Button variant="secondary" size="sm" onClick={() => take(song.earlierLines)}>
              Try the Earlier Times
            </Button>
          </div>
        )}
        <CueList
          {...{ work, playback }}
          seconds={song.track.seconds || Infinity}
          onRedo={showDeck}
        />
        <PasteLrc song={song} lines={timedLines(sheet)} onRead={take} />
      </div>
    </div>
  )
}
