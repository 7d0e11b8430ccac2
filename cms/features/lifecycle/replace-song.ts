import type { PayloadRequest } from 'payload'
import { idOf } from '../../domain/values/id-of.ts'
import type { Song } from '../../payload-types.ts'
import { removeSample } from '../giving/song-samples/sample-consent.ts'
import { mailSongReady } from '../giving/downloads/mail-song-ready.ts'
import { markSong, markSongDelivered } from '../making/songs/song-store.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

/** An admin mends a wrong file. It is no version of the song, so the customer and the library lose it. */
export async function replaceSong(
  req: PayloadRequest,
  order: LockedOrder,
  song: Song,
): Promise<void> {
  await markSongDelivered(req, order, song)
  const wrong = idOf(order.song)
  if (wrong) await markSong(req, order, wrong, { state: 'replaced' })
  const mended = await changeOrder(req, order, { song: song.id })
  await removeSample(req, order)

  const summary = 'Song file replaced'
  await addToHistory(req, order, { type: 'replace', summary, actor: 'admin' })
  await recordAudit(req, 'song.replace', `${summary}: order ${order.number}`)
  await mailSongReady(req, mended, { replaces: true })
}
