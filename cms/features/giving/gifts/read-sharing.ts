import type { PayloadRequest } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import type { Sharing } from '../../../domain/giving/gift.ts'
import type { Order } from '../../../payload-types.ts'
import { recordingTrack } from '../../accounts/name-recordings/recording-store.ts'
import { sampleOf } from '../song-samples/sample-consent.ts'
import { isLocked, readGift } from './gift-store.ts'
import { messageOf } from './message-store.ts'
import { photosOf } from './photo-store.ts'
import { readMailing } from './read-mailing.ts'
import { showPhoto } from './show-photos.ts'

export async function readSharing(req: PayloadRequest, order: Order): Promise<Sharing> {
  const gift = await readGift(req, order)
  const photos = await photosOf(req, order)
  const message = await messageOf(req, order)
  const base = `/api/orders/${order.id}/share`
  const isOpen = gift?.token && order.status !== 'cancelled'
  return {
    url: isOpen ? `${settings().shopUrl}/song/${gift.token}` : null,
    dedication: gift?.dedication ?? '',
    signature: gift?.signature ?? '',
    photoUrl: photos[0] ? `${base}/photo?version=${photos[0].id}` : null,
    photos: photos.map((photo) => ({ id: photo.id, ...showPhoto(photo, `${base}/photo`) })),
    message: message && recordingTrack(message, `${base}/message?version=${message.id}`),
    allowDownload: gift?.allowDownload ?? false,
    linkPreview: gift?.linkPreview ?? false,
    example: gift?.example ?? null,
    revealAt: gift?.revealAt?.toISOString() ?? null,
    timeZone: gift?.timeZone ?? 'UTC',
    isLocked: Boolean(gift && isLocked(gift)),
    ...(await readMailing(req, order, gift)),
    firstPlayedAt: gift?.firstPlayedAt?.toISOString() ?? null,
    thanks: gift?.thanks ?? null,
    surprise: Boolean(order.surprise),
    sampleConsent: Boolean(order.sampleConsentAt),
    isSample: Boolean(await sampleOf(req, order)),
  }
}
