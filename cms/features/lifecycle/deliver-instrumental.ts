import type { PayloadRequest } from 'payload'
import { idOf } from '../../domain/values/id-of.ts'
import type { Song } from '../../payload-types.ts'
import { adjustShare } from '../making/earnings/artist-share.ts'
import { markSong, markSongDelivered } from '../making/songs/song-store.ts'
import { instrumentalMail } from '../making/songs/song-ready-mail.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import type { Maker } from '../orders/record/order-access.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'

/** The customer gets the instrumental with the song, or at once if they have that already. */
export async function deliverInstrumental(
  req: PayloadRequest,
  order: LockedOrder,
  file: Song,
  actor: Maker,
): Promise<void> {
  await markSongDelivered(req, order, file)
  const earlier = idOf(order.instrumental)
  if (earlier) await markSong(req, order, earlier, { state: 'replaced' })
  // One that was bought after the song's delivery is earned now.
  await adjustShare(req, await changeOrder(req, order, { instrumental: file.id }))
  await addToHistory(req, order, {
    type: 'instrumental',
    summary: 'Instrumental delivered',
    actor,
    internal: !order.deliveredAt,
  })

  if (order.status !== 'completed') return
  await mailCustomer(req, order, instrumentalMail(order))
}
