import type { ReactElement } from 'react'
import { type LyricRound, OUTCOME_LABELS } from '../../../cms/domain/making/lyrics.ts'
import { LyricsPage } from './LyricsPage.tsx'

export function EarlierLyrics({ rounds }: { rounds: LyricRound[] }): ReactElement {
  return (
    <>
      {rounds.toReversed().map(({ id, number, text, outcome, note, markedLines }) => (
        <details key={id}>
          <summary className="link min-h-11 cursor-pointer py-2.5 text-sm">
            {`Version ${number}${outcome ? `: ${OUTCOME_LABELS[outcome].toLowerCase()}` : ''}`}
          </summary>
          {note && (
            <p dir="auto" className="notice mb-3 wrap-anywhere whitespace-pre-line">
              {note}
            </p>
          )}
          <LyricsPage text={text} marked={markedLines} />
        </details>
      ))}
    </>
  )
}
