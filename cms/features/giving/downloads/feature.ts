import * as z from 'zod/mini'
import { admins, anyone, loggedIn, supportDesk } from '../../../access/rules.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { describeSong } from '../../making/songs/describe-song.ts'
import { mailSongReady } from './mail-song-ready.ts'
import { readSong } from '../../making/songs/song-store.ts'
import { actorFor, requireCustomer } from '../../orders/record/order-access.ts'
import { changeOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { audibleSong, deliveredSong } from './audible-song.ts'
import { isValidPreview, PREVIEW_SECONDS, previewLink } from './preview-link.ts'
import { downloadQuery, sendSong } from './send-song.ts'

const namesOrder = z.object({ orderId: z.guid('Order not found') })
const NOT_DELIVERED = 'This order has no delivered song.'

const endpoints = [
  endpoint({
    method: 'get',
    path: '/orders/:id/song',
    access: loggedIn,
    handle: async ({ req }) => describeSong(await deliveredSong(req, routeId(req))),
  }),

  endpoint({
    method: 'get',
    path: '/orders/:id/download',
    access: loggedIn,
    query: downloadQuery,
    async handle({ req, query: { format, play } }) {
      const song = await deliveredSong(req, routeId(req))
      return sendSong(req, song, { format, disposition: play ? 'inline' : 'attachment' })
    },
  }),

  endpoint({
    method: 'get',
    path: '/songs/:id/download',
    access: loggedIn,
    query: downloadQuery,
    async handle({ req, query: { format, play } }) {
      const song = await audibleSong(req, routeId(req))
      return sendSong(req, song, { format, disposition: play ? 'inline' : 'attachment' })
    },
  }),

  endpoint({
    method: 'post',
    path: '/track-download',
    access: loggedIn,
    body: namesOrder,
    handle: ({ req: outer, body }) =>
      withLockedOrder(outer, body.orderId, async (req, order) => {
        actorFor(req, order)
        if (!isDelivered(order)) throw new Refusal(409, NOT_DELIVERED)
        // An admin who checks the file is not the customer receiving it.
        const firstDownload = !order.downloadedAt && order.user === req.user?.id
        if (firstDownload) await changeOrder(req, order, { downloadedAt: new Date().toISOString() })
        return { firstDownload }
      }),
  }),

  endpoint({
    method: 'post',
    path: '/notify-song-ready',
    access: supportDesk,
    rateLimit: { name: 'notify-song-ready', max: 60, minutes: 10 },
    body: namesOrder,
    handle: ({ req: outer, body }) =>
      withLockedOrder(outer, body.orderId, async (req, order) => {
        if (!isDelivered(order)) throw new Refusal(409, NOT_DELIVERED)
        requireCustomer(order)
        return { success: true, mailId: await mailSongReady(req, order) }
      }),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/preview-link',
    access: admins,
    async handle({ req }) {
      const song = await deliveredSong(req, routeId(req))
      await recordAudit(req, 'song.preview', `Preview link made: song ${song.id}`)
      return { url: previewLink(song.id), expiresIn: PREVIEW_SECONDS }
    },
  }),

  endpoint({
    method: 'get',
    path: '/songs/:id/preview',
    access: anyone,
    async handle({ req }) {
      const id = routeId(req)
      if (!isValidPreview(id, Number(req.query.expires), String(req.query.signature))) {
        throw new Refusal(403, 'This preview link is not valid, or has expired.')
      }
      const song = await readSong(req, id)
      if (song.state !== 'delivered') throw new Refusal(410, 'This file is no longer available.')
      return sendSong(req, song, { format: 'mp3', disposition: 'inline' })
    },
  }),
]

/** How a song gets from the shop to whoever may hear it. */
export const downloadsFeature: Feature = { endpoints }
