import { drawWordlessSleeve } from '../../../artwork/sleeve.ts'
import type { FollowUpKind } from '../../../domain/giving/follow-ups.ts'
import { aYearAfter, formatPlainDay, type SongDay } from '../../../domain/giving/next-year.ts'
import { workingTitle } from '../../../domain/making/song-title.ts'
import type { Order, Song } from '../../../payload-types.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'

const ONLY_REMINDER = 'You asked for this reminder, and we send it only once.'

/** Longer than any inbox or lock screen shows, so that none reaches the words below it. */
const NEUTRAL_PREVIEW =
  'We have a short note for you. As you asked, the details are only further down in this message, where a notification or a glance at your inbox does not show them. Please open it and read on when you have a moment to yourself.'

/** As `keepSurprise`, for mails that are no update on an order. */
export function discreetly(mail: NewMail): NewMail {
  const subject = 'A note for when you have a moment'
  return { ...mail, subject, preview: NEUTRAL_PREVIEW, song: undefined }
}

function campaign(kind: FollowUpKind): string {
  return `utm_source=email&utm_campaign=${kind}`
}

export function unfinishedMail(
  { id, recipientName }: { id: string; recipientName: string },
  keptUntil: string | null,
): NewMail {
  const name = recipientName.trim().replace(/\s+/g, ' ').slice(0, 100).toWellFormed()
  const song = name ? `song for ${name}` : 'song'
  return {
    kind: 'unfinished-order',
    subject: `Your ${song} is where you left it`,
    heading: 'Your story is saved',
    paragraphs: [
      `You began a ${song}, and everything that you wrote is still there.`,
      `It is not paid for, so no artist has started on it. ${keptUntil ? `We keep it at least until ${keptUntil}, and you` : 'You'} can change anything before you pay.`,
    ],
    action: {
      label: 'Finish your order',
      path: `/create?draft=${id}&${campaign('unfinished-order')}#review`,
    },
    footnote: ONLY_REMINDER,
  }
}

export function reviewRequestMail(
  order: Order,
  song: Pick<Song, 'title' | 'peaks'>,
  artist: string,
): NewMail {
  const title = song.title || workingTitle(order)
  const sleeve = drawWordlessSleeve({ title, theme: order.theme }, song.peaks ?? [])
  return {
    kind: 'review-request',
    subject: `How was the song for ${order.recipientName}?`,
    heading: 'How did it go?',
    paragraphs: [
      `Your gift for ${order.recipientName} has been played.`,
      'Would you tell us how it went, good or bad? A few honest words mean a lot to whoever made the song, and help the next person to choose.',
    ],
    song: { title, artist, sleeve },
    action: {
      label: 'Leave a review',
      path: `/dashboard?review=${order.id}&${campaign('review-request')}`,
    },
    footnote: `We ask only once. Order ${order.number}`,
  }
}

const KNOWN_FROM: Record<SongDay['from'], string> = {
  'needed-by': 'was needed by',
  reveal: 'was set to be revealed on',
  delivery: 'was delivered on',
}

/** It names no occasion, since the year after a wedding is an anniversary. */
export function nextYearMail(order: Order, { day, from }: SongDay): NewMail {
  return {
    kind: 'next-year',
    subject: `Almost a year since your song for ${order.recipientName}`,
    heading: 'It is almost that time again',
    paragraphs: [
      'A lot can happen in a year. Perhaps some of it belongs in a song.',
      `Your song for ${order.recipientName} ${KNOWN_FROM[from]} ${formatPlainDay(day)}. If you would like another for ${formatPlainDay(aYearAfter(day))}, now is a good time to begin. You will see its delivery date before you pay.`,
    ],
    action: { label: 'Start a new song', path: `/create?new&${campaign('next-year')}` },
    footnote: ONLY_REMINDER,
  }
}
