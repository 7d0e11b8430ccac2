import type { PayloadRequest } from 'payload'
import { SONG_STATE_LABELS } from '../../domain/making/song-states.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order, Song } from '../../payload-types.ts'
import { dropWaitingFiles, markSong, readSong } from '../making/songs/song-store.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { mailArtist, studioPath } from '../orders/notices/mail-artist.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { deliverSong } from './deliver.ts'

/** The upload hook. An admin's file is delivered at once; an artist's may wait for a check. */
export function receiveSong(outer: PayloadRequest, song: Song): Promise<void> {
  return withLockedOrder(outer, idOf(song.order), async (req, order) => {
    await dropWaitingFiles(req, order, song)
    if (song.state !== 'waiting')
      return deliverSong(req, order, song, song.artist ? 'artist' : 'admin')
    await alertAdmins(req, order, {
      kind: 'check-alert',
      heading: `The ${song.kind} is waiting for your check`,
      detail:
        'Listen to it, then release it or send it back. Until then the customer hears nothing.',
    })
  })
}

async function withWaitingSong(
  outer: PayloadRequest,
  id: string,
  work: (req: PayloadRequest, order: Order, song: Song) => Promise<void>,
): Promise<void> {
  const orderId = idOf((await readSong(outer, id)).order)
  await withLockedOrder(outer, orderId, async (req, order) => {
    const song = await readSong(req, id)
    if (song.state !== 'waiting') {
      const state = SONG_STATE_LABELS[song.state].toLowerCase()
      throw new Refusal(409, `This file no longer waits for a check: it was ${state}.`)
    }
    await work(req, order, song)
  })
}

export function approveSong(outer: PayloadRequest, id: string): Promise<void> {
  return withWaitingSong(outer, id, async (req, order, song) => {
    await deliverSong(req, order, song, 'admin')
    await recordAudit(req, 'song.release', `Released the ${song.kind}: order ${order.number}`)
    await mailArtist(req, order, {
      kind: 'song-released',
      subject: `Your ${song.kind} was released: order ${order.number}`,
      heading: 'It has passed the check',
      paragraphs: [`We have listened to your ${song.kind} and released it. Thank you.`],
      action: { label: 'Open the order', path: studioPath(order) },
    })
  })
}

export function sendSongBack(outer: PayloadRequest, id: string, note: string): Promise<void> {
  return withWaitingSong(outer, id, async (req, order, song) => {
    const summary = `The ${song.kind} was sent back`
    await markSong(req, id, { state: 'sent_back', note })
    await addToHistory(req, order.id, {
      type: 'send-back',
      summary,
      note,
      actor: 'admin',
      internal: true,
    })
    await recordAudit(req, 'song.send-back', `${summary}: order ${order.number}`)
    await mailArtist(req, order, {
      kind: 'song-sent-back',
      subject: `${summary}: order ${order.number}`,
      heading: 'One more take, please',
      paragraphs: [
        `We have listened to your ${song.kind}, and ask for a change before it goes out.`,
      ],
      quote: note,
      action: { label: 'Upload it again', path: studioPath(order) },
    })
  })
}
