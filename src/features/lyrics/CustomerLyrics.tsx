import { type ReactElement, useState } from 'react'
import { unsavedWords } from '../../../cms/browser/unsaved-words.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import {
  formatTimeLeft,
  type LyricRound,
  type LyricsStanding,
  mayAskForChanges,
} from '../../../cms/domain/making/lyrics.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { LYRICS_HOURS } from '../../../cms/domain/orders/lyrics-first.ts'
import { formatDate, formatMoment } from '../../../cms/domain/values/moment.ts'
import { AnswerLyrics, noteName } from './AnswerLyrics.tsx'
import { EarlierLyrics } from './EarlierLyrics.tsx'
import { LyricsPage } from './LyricsPage.tsx'

interface Props {
  order: CustomerOrderDetails
  standing: LyricsStanding
  onChanged: () => void
}

function explain({ order, standing }: Omit<Props, 'onChanged'>, round?: LyricRound): string {
  const { state, readUntil, secondsLeft } = standing
  const { timeZone, theme } = order
  if (readUntil) {
    const end = formatMoment(readUntil, timeZone)
    return theme.quiet
      ? `Read them when you have a quiet moment. If you would rather not, they count as approved after ${end}.`
      : `Please read them by ${end}. After that they count as approved, so that the recording can begin.`
  }
  if (state === 'waived') return 'The song goes ahead without your approval of its lyrics.'
  if (round?.closedAt && state === 'approved') {
    const day = formatDate(round.closedAt, timeZone)
    return round.outcome === 'lapsed'
      ? `These lyrics counted as approved on ${day}, when the ${LYRICS_HOURS} hours were over. If something is wrong, please send a message.`
      : `You approved these lyrics on ${day}.`
  }
  const lyrics = round ? 'new lyrics' : 'lyrics'
  return `We will write to you when the ${lyrics} are ready. You will then have ${formatTimeLeft(secondsLeft)} to read them, and nothing is recorded before that.`
}

function takeFocus(notice: HTMLElement | null): void {
  notice?.focus()
}

/** The lyrics of an order whose customer reads them before the recording. */
export function CustomerLyrics({ order, standing, onChanged }: Props): ReactElement {
  const [refusal, setRefusal] = useState<string | null>(null)
  const rounds = order.lyricRounds
  const last = rounds.at(-1)
  const current = last?.outcome === 'closed' ? undefined : last
  const caption = workingTitle(order)
  const isReading = standing.state === 'with_customer'
  const unsent = refusal && !isReading && unsavedWords(noteName(order.id)).read()?.values.text
  return (
    <div className="grid grid-cols-1 gap-4">
      {refusal && (
        <p ref={takeFocus} tabIndex={-1} role="alert" className="notice notice-danger scroll-mt-20">
          {refusal}
        </p>
      )}
      {typeof unsent === 'string' && (
        <p className="notice wrap-anywhere whitespace-pre-line">
          Your note, which was not sent: <bdi>{unsent}</bdi>
        </p>
      )}
      <p className={isReading ? '' : 'text-muted'}>{explain({ order, standing }, last)}</p>
      {current?.note && (
        <p className="notice wrap-anywhere whitespace-pre-line">
          You asked: <bdi>{current.note}</bdi>
        </p>
      )}
      {current && isReading && (
        <AnswerLyrics
          key={current.id}
          orderId={order.id}
          round={current}
          caption={caption}
          mayAskForChanges={mayAskForChanges(rounds)}
          secondsLeft={standing.secondsLeft}
          onTried={(problem) => {
            setRefusal(problem)
            onChanged()
          }}
        />
      )}
      {current && !isReading && (
        <LyricsPage text={current.text} caption={caption} marked={current.markedLines} />
      )}
      <EarlierLyrics rounds={rounds.filter((round) => round !== current)} />
    </div>
  )
}
