import { type ReactElement, useState } from 'react'
import { useKeptFields } from '../../../cms/browser/use-kept-fields.ts'
import type { BriefExtras } from '../../../cms/domain/brief/brief-extras.ts'
import type { StudioOrderDetails } from '../../../cms/domain/desks/studio.ts'
import type { LyricRound, LyricsStanding } from '../../../cms/domain/making/lyrics.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { Button } from '../../ui/Button.tsx'
import { EarlierLyrics } from '../lyrics/EarlierLyrics.tsx'
import { LyricsPage } from '../lyrics/LyricsPage.tsx'
import { LyricsForm } from './LyricsForm.tsx'
import { Part } from './Part.tsx'
import { lyricsName } from './UnsentWords.tsx'

interface Props {
  order: StudioOrderDetails
  standing: LyricsStanding
  extras: BriefExtras | undefined
  reload: () => void
}

const TITLES = {
  owed: 'Send the lyrics first',
  changes_asked: 'The customer asks for changes',
  with_customer: 'The customer has the lyrics',
  approved: 'Approved lyrics',
  waived: 'Lyrics',
}

function explain({ state, readUntil }: LyricsStanding, round: LyricRound | undefined): string {
  if (readUntil)
    return `Your clock is stopped. Unless they answer, the lyrics count as approved on ${formatMoment(readUntil)}. We mail you either way.`
  if (state === 'waived') return 'The shop has decided that this song need not wait for approval.'
  if (state !== 'approved')
    return 'You can upload the song once its lyrics are approved. Your due date is for the finished song, so send them early.'
  return round?.outcome === 'lapsed'
    ? 'The customer’s time ran out without an answer, so these count as approved.'
    : 'The customer approved these words. Please record them as they stand.'
}

/** For an accepted order whose customer reads the lyrics before the recording. */
export function WorkLyrics({ order, standing, extras, reload }: Props): ReactElement {
  const { read } = useKeptFields(lyricsName(order.id))
  const [isRewriting, setRewriting] = useState(() => Boolean(read().lyrics))
  const areOwed = standing.state === 'owed' || standing.state === 'changes_asked'
  const last = order.lyricRounds.at(-1)
  const current = last?.outcome === 'closed' || standing.state === 'owed' ? undefined : last
  const correctedAt = extras?.corrections[0]?.createdAt
  const isWriting = order.canSendLyrics && (areOwed || isRewriting)

  function onTried(sent: boolean): void {
    setRewriting(!sent)
    if (sent) scrollTo({ top: 0 })
    reload()
  }

  return (
    <Part title={TITLES[standing.state]} raised={areOwed}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-muted">{explain(standing, current)}</p>
        {current && correctedAt && correctedAt > current.sentAt && (
          <p className="notice notice-warning">
            The brief was corrected after these lyrics were sent. Please check that they still fit.
          </p>
        )}
        {current?.note && (
          <p dir="auto" className="notice notice-warning wrap-anywhere whitespace-pre-line">
            {current.note}
          </p>
        )}
        {current && <LyricsPage text={current.text} marked={current.markedLines} />}
        {isWriting && <LyricsForm {...{ order, onTried }} wishes={extras?.wishes} />}
        {order.canSendLyrics && !isWriting && (
          <Button
            variant="secondary"
            size="sm"
            className="justify-self-start"
            onClick={() => setRewriting(true)}
          >
            Send Other Lyrics
          </Button>
        )}
        <EarlierLyrics rounds={order.lyricRounds.filter((round) => round !== current)} />
      </div>
    </Part>
  )
}
