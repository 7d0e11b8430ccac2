import * as z from 'zod/mini'
import { admins, adminsAndArtists } from '../../../access/rules.ts'
import { MEGABYTE, songTooLarge } from '../../../domain/files/uploads.ts'
import { NOTE_MAX } from '../../../domain/making/song-states.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { uploadEndpoints } from '../../platform/uploads/upload-endpoints.ts'
import { approveSong } from '../approve.ts'
import { sendSongBack } from '../send-back.ts'
import { storeSong } from '../upload.ts'
import { withdrawSong } from '../withdraw-song.ts'

export const songRoutes = [
  ...uploadEndpoints({
    collection: 'songs',
    access: admins,
    uploaders: adminsAndArtists,
    rateLimit: { name: 'song', max: 300, minutes: 10 },
    missingFile: 'Please select an audio file',
    async limit(req) {
      const { maxSongMegabytes } = await readShopSettings(req)
      return { bytes: maxSongMegabytes * MEGABYTE, message: songTooLarge(maxSongMegabytes) }
    },
    create: storeSong,
  }),
  endpoint({
    method: 'post',
    path: '/songs/:id/release',
    access: admins,
    body: z.object({ seen: seenSchema }),
    async handle({ req, body }) {
      await approveSong(req, routeId(req), body.seen)
      return { success: true }
    },
  }),
  endpoint({
    method: 'post',
    path: '/songs/:id/send-back',
    access: admins,
    body: z.object({
      note: labelledText('The note', NOTE_MAX, 'Please tell the artist what to change'),
    }),
    async handle({ req, body }) {
      await sendSongBack(req, routeId(req), body.note)
      return { success: true }
    },
  }),
  endpoint({
    method: 'post',
    path: '/songs/:id/withdraw',
    access: admins,
    body: z.object({
      reason: labelledText('The reason', NOTE_MAX, 'Please say why the file is withdrawn'),
      seen: seenSchema,
    }),
    async handle({ req, body }) {
      await withdrawSong(req, routeId(req), body.reason, body.seen)
      return { success: true }
    },
  }),
]
