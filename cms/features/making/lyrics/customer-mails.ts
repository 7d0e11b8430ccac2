import { formatTimeLeft } from '../../../domain/making/lyrics.ts'
import { songFor } from '../../../domain/making/song-title.ts'
import { LYRICS_HOURS } from '../../../domain/orders/lyrics-first.ts'
import { formatMoment } from '../../../domain/values/moment.ts'
import type { Order } from '../../../payload-types.ts'
import { orderPath, viewOrder } from '../../orders/notices/mail-customer.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'

// None of these holds the lyrics: they may be replaced, and are answered on the dashboard.

export interface Reading {
  until: string
  timeZone: string
  mayAskForChanges: boolean
}

function lyricsMail(order: Order, kind: string, heading: string, paragraphs: string[]): NewMail {
  return {
    kind,
    subject: heading,
    heading,
    paragraphs,
    action: { label: 'Read the lyrics', path: orderPath(order, 'lyrics') },
    footnote: `Order ${order.number}`,
  }
}

function whatToDo({ theme }: Order, { until, timeZone, mayAskForChanges }: Reading): string[] {
  const end = formatMoment(until, timeZone)
  return [
    mayAskForChanges
      ? 'You can approve them, or mark the lines that should change. That is free, once.'
      : 'You can approve them. If something is still wrong, please send a message with your order.',
    theme.quiet
      ? `If you would rather not read them now, you need do nothing. After ${end} they count as approved, and the song is recorded as written.`
      : `You have until ${end}. After that they count as approved, so that the recording can begin.`,
  ]
}

export function lyricsReadyMail(order: Order, reading: Reading, isFirst: boolean): NewMail {
  const lyrics = isFirst ? 'lyrics' : 'new lyrics'
  const when = order.theme.quiet ? ', when you have a quiet moment' : ''
  return lyricsMail(order, 'lyrics-ready', `Your ${lyrics} are ready to read`, [
    `The ${lyrics} of the song ${songFor(order)} are here for you to read${when}.${isFirst ? '' : ' They take the place of the earlier ones.'}`,
    ...whatToDo(order, reading),
  ])
}

export function lyricsReminderMail(order: Order, reading: Reading): NewMail {
  const heading = order.theme.quiet ? 'The lyrics are here for you' : 'Your lyrics are waiting'
  return lyricsMail(order, 'lyrics-reminder', heading, [
    `The lyrics of the song ${songFor(order)} are still with you.`,
    ...whatToDo(order, reading),
  ])
}

export function changesReceivedMail(order: Order, quote: string, secondsLeft: number): NewMail {
  const mail = lyricsMail(order, 'lyrics-changes-received', 'We have your changes to the lyrics', [
    'Thank you for reading them. We will write as soon as the new lyrics are ready.',
    `You will then have ${formatTimeLeft(secondsLeft)} to read them, which is what is left of your ${LYRICS_HOURS} hours. This uses up none of your revisions.`,
  ])
  return { ...mail, quote, action: viewOrder(order) }
}

export function lyricsLapsedMail(order: Order): NewMail {
  const heading = order.theme.quiet
    ? 'The song can now be recorded'
    : 'Your lyrics count as approved'
  return lyricsMail(order, 'lyrics-lapsed', heading, [
    `The song ${songFor(order)} can now be recorded.`,
    `The ${LYRICS_HOURS} hours for reading are over, so the lyrics count as approved as they stand. If something in them is wrong, please send a message with your order as soon as you can.`,
  ])
}

export function lyricsSetAsideMail(order: Order, secondsLeft: number): NewMail {
  const mail = lyricsMail(order, 'lyrics-set-aside', 'The lyrics no longer need your answer', [
    'Someone else will make your song, so we have set aside the lyrics that you were sent.',
    `We will write when the new ones are ready. You will then have ${formatTimeLeft(secondsLeft)} to read them.`,
  ])
  return { ...mail, action: viewOrder(order) }
}

export function lyricsWaivedMail(order: Order, reason: string): NewMail {
  const mail = lyricsMail(order, 'lyrics-waived', 'Your song goes ahead to its recording', [
    'You asked to approve the lyrics first. We have decided to record the song without waiting for that, and this is why:',
  ])
  return { ...mail, quote: reason, action: viewOrder(order) }
}
