import type { PayloadRequest } from 'payload'
import { loggedIn } from '../../../access/rules.ts'
import type { Certificate } from '../../../domain/giving/certificate.ts'
import type { LyricSheet } from '../../../domain/giving/lyric-sheet.ts'
import { workingTitle } from '../../../domain/making/song-title.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { customerName } from '../../orders/notices/customer-name.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import { creditFor } from '../credits/credit.ts'
import { deliveredSong } from '../downloads/audible-song.ts'

async function readCertificate(req: PayloadRequest, orderId: string): Promise<Certificate> {
  const song = await deliveredSong(req, orderId)
  const order = await readOrder(req, orderId)
  if (order.status === 'cancelled') {
    throw new Refusal(410, 'This order was cancelled, so its licence has ended.')
  }
  return {
    number: order.number,
    title: song.title ?? '',
    occasion: order.occasion,
    theme: order.theme,
    recipientName: order.recipientName,
    artistName: (await creditFor(req, order, song))?.name ?? null,
    customerName: await customerName(req, order),
    deliveredAt: song.deliveredAt ?? song.createdAt,
    timeZone: await timeZoneOf(req, order),
    aiUse: song.aiUse ?? null,
    rights: order.terms.rights,
  }
}

async function readLyricSheet(req: PayloadRequest, orderId: string): Promise<LyricSheet> {
  const song = await deliveredSong(req, orderId)
  const order = await readOrder(req, orderId)
  return {
    songId: song.id,
    title: song.title || workingTitle(order),
    lyrics: song.lyrics || null,
    occasion: order.occasion,
    theme: order.theme,
    recipientName: order.recipientName,
    artistName: (await creditFor(req, order, song))?.name ?? null,
  }
}

export const keepsakesFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/orders/:id/certificate',
      access: loggedIn,
      handle: ({ req }) => readCertificate(req, routeId(req)),
    }),
    endpoint({
      method: 'get',
      path: '/orders/:id/lyric-sheet',
      access: loggedIn,
      handle: ({ req }) => readLyricSheet(req, routeId(req)),
    }),
  ],
}
