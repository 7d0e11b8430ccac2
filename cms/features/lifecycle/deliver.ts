import type { PayloadRequest } from 'payload'
import { idOf } from '../../domain/values/id-of.ts'
import type { Order, Song } from '../../payload-types.ts'
import { removeSample } from '../giving/song-samples/sample-consent.ts'
import { earnShare } from '../making/earnings/artist-share.ts'
import { mailSongReady } from '../making/songs/mail-song-ready.ts'
import { markSong } from '../making/songs/song-store.ts'
import { mailCustomer, orderPath } from '../orders/notices/mail-customer.ts'
import { moveOrder } from '../orders/record/move-order.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { settleOpenOffer } from './take-from-artist.ts'

type Deliverer = 'admin' | 'artist'

/** The customer gets it with the song, or at once if they have that already. */
async function deliverInstrumental(
  req: PayloadRequest,
  order: Order,
  { id }: Song,
  actor: Deliverer,
): Promise<void> {
  const earlier = idOf(order.instrumental)
  if (earlier) await markSong(req, earlier, { state: 'replaced' })
  await changeOrder(req, order, { instrumental: id })
  await addToHistory(req, order.id, {
    type: 'instrumental',
    summary: 'Instrumental delivered',
    actor,
    internal: !order.deliveredAt,
  })
  if (order.status !== 'completed') return
  await mailCustomer(req, order, {
    kind: 'instrumental-ready',
    subject: 'Your instrumental is ready',
    heading: 'Your instrumental is ready',
    paragraphs: ['The version of your song without the voice is now with your order.'],
    action: { label: 'Download it', path: orderPath(order) },
    footnote: `Order ${order.number}`,
  })
}

/** The wrong file is no version of the song, so the customer loses it, and the library too. */
async function replaceFile(req: PayloadRequest, order: Order, { id }: Song): Promise<void> {
  const wrong = idOf(order.song)
  if (wrong) await markSong(req, wrong, { state: 'replaced' })
  await changeOrder(req, order, { song: id })
  await removeSample(req, order)
  await addToHistory(req, order.id, {
    type: 'replace',
    summary: 'Song file replaced',
    actor: 'admin',
  })
  await recordAudit(req, 'song.replace', `Song file replaced: order ${order.number}`)
  await mailSongReady(req, order, { replaces: true })
}

/** Completes the locked order, or replaces the file of a completed one. */
export async function deliverSong(
  req: PayloadRequest,
  order: Order,
  song: Song,
  actor: Deliverer,
): Promise<void> {
  // First, so that an artist for whom an admin delivers has accepted by the time of delivery.
  if (song.kind === 'song') await settleOpenOffer(req, order)
  await markSong(req, song.id, { state: 'delivered', deliveredAt: new Date().toISOString() })
  if (song.kind === 'instrumental') return deliverInstrumental(req, order, song, actor)
  if (order.status === 'completed') return replaceFile(req, order, song)

  const changes = { song: song.id }
  const delivered = await moveOrder(req, order.id, { move: 'deliver', actor, changes })
  if (!order.deliveredAt) await earnShare(req, delivered)
  await mailSongReady(req, order)
}
