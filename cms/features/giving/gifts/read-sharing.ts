import type { PayloadRequest } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import type { Sharing } from '../../../domain/giving/gift.ts'
import type { Order } from '../../../payload-types.ts'
import { sampleOf } from '../song-samples/sample-consent.ts'
import { isLocked, photoOf, readGift } from './gift-store.ts'
import { readMailing } from './read-mailing.ts'

export async function readSharing(req: PayloadRequest, order: Order): Promise<Sharing> {
  const gift = await readGift(req, order)
  const photo = await photoOf(req, order)
  const isOpen = gift?.token && order.status !== 'cancelled'
  return {
    url: isOpen ? `${settings().shopUrl}/song/${gift.token}` : null,
    dedication: gift?.dedication ?? '',
    signature: gift?.signature ?? '',
    photoUrl: photo && `/api/orders/${order.id}/share/photo?version=${photo.id}`,
    allowDownload: gift?.allowDownload ?? false,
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
