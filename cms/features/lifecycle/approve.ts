import type { PayloadRequest } from 'payload'
import type { Seen } from '../../domain/values/seen.ts'
import { refuseStaleAction } from '../making/order-facts/refuse-stale-action.ts'
import { withWaitingSong } from '../making/songs/song-store.ts'
import { mailArtist, studioPath } from '../orders/notices/mail-artist.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { deliverFile } from './deliver.ts'

/** An admin has listened to an artist's file and lets it go out. Staff know this as "Release". */
export function approveSong(outer: PayloadRequest, id: string, seen?: Seen): Promise<void> {
  return withWaitingSong(outer, id, async (req, order, song) => {
    await refuseStaleAction(req, order, 'release', seen)
    await deliverFile(req, order, song, 'admin')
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
