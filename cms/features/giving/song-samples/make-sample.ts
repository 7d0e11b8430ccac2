import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { PayloadRequest } from 'payload'
import { convertToMp3 } from '../../../adapters/audio.ts'
import { inScratchFolder, readStored } from '../../../adapters/storage.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order, Sample } from '../../../payload-types.ts'
import { refuseStaleAction } from '../../making/order-facts/refuse-stale-action.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { addSample } from '../../site/samples/add-sample.ts'
import { STREAMING_KBPS } from '../../site/samples/prepare-audio.ts'
import { artistOfSong } from '../credits/artist-of-song.ts'
import { deliveredSong } from '../downloads/audible-song.ts'
import { sampleOf } from './sample-consent.ts'

async function requireConsent(req: PayloadRequest, order: Order): Promise<void> {
  if (!order.sampleConsentAt || !isDelivered(order)) {
    throw new Refusal(409, 'The customer has not allowed this song to be a sample.')
  }
  if (await sampleOf(req, order)) throw new Refusal(409, 'This song is already in the library.')
}

/** Consent may have been withdrawn, or the file replaced, while it was being converted. */
function claimSong(outer: PayloadRequest, orderId: string, songId: string): Promise<void> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    await requireConsent(req, order)
    if (order.song !== songId)
      throw new Refusal(409, 'The song has just changed. Please try again.')
    const summary = 'Song added to the sample library'
    await addToHistory(req, order, { type: 'sample', summary, actor: 'admin' })
    await recordAudit(req, 'song.sample', `${summary}: order ${order.number}`)
  })
}

/** Publishes the sound, the title and the artist. The story stays with the order. */
export async function makeSample(
  req: PayloadRequest,
  orderId: string,
  choices: { mood: string; title?: string | null; seen?: Seen },
): Promise<Sample> {
  const order = await readOrder(req, orderId)
  await requireConsent(req, order)
  const song = await deliveredSong(req, orderId)
  await refuseStaleAction(req, { ...order, song: song.id }, 'sample', choices.seen)
  return inScratchFolder(async (scratch) => {
    const [upload, bare] = [path.join(scratch, 'upload'), path.join(scratch, 'bare.mp3')]
    await writeFile(upload, readStored({ collection: 'songs', filename: String(song.filename) }))
    // Converted even if it is an MP3, since its tags may name people.
    await convertToMp3(upload, bare, { kbps: STREAMING_KBPS, peak: song.sound?.peak })
    return addSample(req, {
      file: { path: bare },
      scratch,
      data: {
        title: choices.title || song.title,
        mood: choices.mood,
        genre: order.genre,
        occasion: order.occasion,
        artist: await artistOfSong(req, order, song),
      },
      fictional: Boolean(order.fictional),
      source: { order: orderId, claim: (saving) => claimSong(saving, orderId, song.id) },
    })
  })
}
