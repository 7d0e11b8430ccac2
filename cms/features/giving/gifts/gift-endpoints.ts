import { and, eq, isNull } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { anyone } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { thanksSchema } from '../../../domain/giving/gift-forms.ts'
import { endpoint } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { sendSong } from '../downloads/send-song.ts'
import { sleevePicture } from '../downloads/sleeve-picture.ts'
import type { FoundGift } from './gift-store.ts'
import { gifts } from './gifts-table.ts'
import { isGiver } from './is-giver.ts'
import { sendMessage } from './message-store.ts'
import { giftWithSong, openGift, revealedGift } from './open-gift.ts'
import { sendPlainGift } from './plain-gift.ts'
import { sendThanks } from './send-thanks.ts'
import { photoQuery, sendPhoto } from './show-photos.ts'

async function notePlayed(req: PayloadRequest, { order, isExample }: FoundGift): Promise<void> {
  // The giver who tries their own link is not the moment that they are waiting for.
  if (isExample || isGiver(req, order)) return
  await database(req)
    .update(gifts)
    .set({ firstPlayedAt: new Date() })
    .where(and(eq(gifts.orderId, order.id), isNull(gifts.firstPlayedAt)))
}

/** For whoever holds the link: the token is all the permission there is. */
export const giftEndpoints = [
  endpoint({
    method: 'get',
    path: '/gifts/:token',
    access: anyone,
    handle: ({ req }) => openGift(req),
  }),

  endpoint({
    method: 'get',
    path: '/gifts/:token/plain',
    access: anyone,
    handle: ({ req }) => sendPlainGift(req),
  }),

  endpoint({
    method: 'get',
    path: '/gifts/:token/audio',
    access: anyone,
    async handle({ req }) {
      const found = await giftWithSong(req)
      // The plain page has no script to report a play, and asks for no sound before one.
      if (req.searchParams.has('played')) await notePlayed(req, found)
      return sendSong(req, found.song, { format: 'mp3', disposition: 'inline' })
    },
  }),

  endpoint({
    method: 'get',
    path: '/gifts/:token/download',
    access: anyone,
    async handle({ req }) {
      const { gift, song } = await giftWithSong(req)
      if (!gift.allowDownload) throw new Refusal(403, 'This song is shared for listening only.')
      return sendSong(req, song, { format: 'mp3', disposition: 'attachment' })
    },
  }),

  endpoint({
    method: 'get',
    path: '/gifts/:token/sleeve',
    access: anyone,
    async handle({ req }) {
      const { order, song } = await giftWithSong(req)
      const picture = new Uint8Array(await sleevePicture(order, song))
      return new Response(picture, { headers: { 'content-type': 'image/jpeg' } })
    },
  }),

  endpoint({
    method: 'get',
    path: '/gifts/:token/photo',
    access: anyone,
    query: photoQuery,
    handle: async ({ req, query }) => sendPhoto(req, (await revealedGift(req)).order, query),
  }),

  endpoint({
    method: 'get',
    path: '/gifts/:token/message',
    access: anyone,
    handle: async ({ req }) => sendMessage(req, (await giftWithSong(req)).order),
  }),

  endpoint({
    method: 'post',
    path: '/gifts/:token/played',
    access: anyone,
    rateLimit: { name: 'gift-played', max: 600, minutes: 10 },
    async handle({ req }) {
      await notePlayed(req, await giftWithSong(req))
      return {}
    },
  }),

  endpoint({
    method: 'post',
    path: '/gifts/:token/thanks',
    access: anyone,
    rateLimit: { name: 'gift-thanks', max: 120, minutes: 10 },
    body: thanksSchema,
    async handle({ req, body }) {
      await sendThanks(req, body.text)
      return { sent: true }
    },
  }),
]
