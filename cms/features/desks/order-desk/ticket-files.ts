import type { PayloadRequest } from 'payload'
import type { TicketAction, TicketSection } from '../../../domain/desks/order-ticket.ts'
import { approvedLyrics, type LyricRound } from '../../../domain/making/lyrics.ts'
import { haveSameWords, NOT_AS_APPROVED } from '../../../domain/making/same-words.ts'
import {
  owesInstrumental,
  SONG_KIND_LABELS,
  SONG_STATE_LABELS,
} from '../../../domain/making/song-states.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import type { Order, Song } from '../../../payload-types.ts'
import { readRounds } from '../../making/lyrics/round-store.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import { filePath, fileTrack } from '../../making/songs/describe-song.ts'
import { songsOf, versionsOf } from '../../making/songs/song-store.ts'
import type { TicketPart } from './ticket-part.ts'
import { soundRows } from './ticket-sound.ts'
import { timingRows } from './ticket-timing.ts'

function checkSection(order: Order, song: Song, approved: LyricRound | null): TicketSection {
  const differs =
    approved && song.kind === 'song' && !haveSameWords(song.lyrics ?? '', approved.text)
  return {
    title: `${SONG_KIND_LABELS[song.kind]} to check`,
    wide: true,
    track: fileTrack(song),
    rows: [
      { label: 'Title', text: song.title },
      { label: 'Uploaded', time: song.createdAt },
      ...soundRows(song),
      ...(differs ? [{ label: 'Check the lyrics', text: NOT_AS_APPROVED, strong: true }] : []),
      { label: 'Lyrics', text: song.lyrics },
      ...timingRows(order, song),
    ],
  }
}

function checkActions({ id, kind }: Song, seen: Seen): TicketAction[] {
  return [
    {
      label: `Release ${kind}`,
      path: `/api/songs/${id}/release`,
      body: { seen },
      primary: true,
      done: `The ${kind} is released`,
    },
    {
      label: `Send ${kind} back`,
      path: `/api/songs/${id}/send-back`,
      warning: 'The artist gets your note. The customer hears nothing of it.',
      fields: [{ name: 'note', label: 'What to change', kind: 'paragraph' }],
      done: 'Sent back to the artist',
    },
  ]
}

/** Every file but the current song: what waits for a check, the instrumental, and earlier takes. */
export async function filesPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const songs = await songsOf(req, order)
  const waiting = songs.filter(({ state }) => state === 'waiting')
  const versions = await versionsOf(req, order)
  const nameOf = (song: Song): string => {
    const index = versions.findIndex(({ id }) => id === song.id)
    return index < 0 ? SONG_KIND_LABELS[song.kind] : `Version ${index + 1}`
  }
  const rows = songs
    .filter((song) => song.state !== 'waiting' && song.id !== idOf(order.song))
    .flatMap((song) => [
      {
        label: nameOf(song),
        time: song.createdAt,
        text: [SONG_STATE_LABELS[song.state], song.note].filter(Boolean).join(': '),
        link: `${filePath(song)}?format=original`,
      },
      ...(song.id === idOf(order.instrumental) ? soundRows(song) : []),
    ])
  const seen = await seenFor(req, order, 'release')
  // A revision may change the words at the customer's own wish.
  const approved = order.deliveredAt ? null : approvedLyrics(await readRounds(req, order))
  const owed = isDelivered(order) && owesInstrumental(order)
  return {
    warnings: [
      ...waiting.map(({ kind }) => `The ${kind} is waiting for your check.`),
      ...(owed && waiting.length === 0
        ? ['The instrumental is still owed. The artist can upload it, or you can under Songs.']
        : []),
    ],
    sections: [
      ...waiting.map((song) => checkSection(order, song, approved)),
      ...(rows.length > 0 ? [{ title: 'Other files', wide: true, rows }] : []),
    ],
    actions: waiting.flatMap((song) => checkActions(song, seen)),
  }
}
