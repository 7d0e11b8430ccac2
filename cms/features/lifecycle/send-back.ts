import type { PayloadRequest } from 'payload'
import { markSong, withWaitingSong } from '../making/songs/song-store.ts'
import { mailArtist, studioPath } from '../orders/notices/mail-artist.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

/** An admin has listened to an artist's file and asks for another take. The customer hears nothing. */
export function sendSongBack(outer: PayloadRequest, id: string, note: string): Promise<void> {
  return withWaitingSong(outer, id, async (req, order, song) => {
    const summary = `The ${song.kind} was sent back`
    await markSong(req, order, id, { state: 'sent_back', note })
    await addToHistory(req, order, {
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
